// Reads a ground station's telemetry log: each frame after the time of its arrival, in microseconds (uint64, big-endian).
import { type ByteSource, fail, type Result, type SourceView, type Timestamp, unwrap } from "@pj/base";
import { type ByteWindow, openTopic, readRecords, type RecordFormat } from "@pj/format-kit";
import { MessageFeed } from "@pj/format-kit/container";
import { Channels } from "./channels.js";
import { frameLength, hidesFrame, MOST_FRAME_BYTES, verify, whyRefused } from "./frame.js";
import type { Definition } from "./messages/definitions.js";
import { SIDE_TOPICS, type WriteSide } from "./side-topics.js";

const STAMP_BYTES = 8;
/** In the year 2112. */
const LAST_STAMP_US = 2 ** 52;
/** No checksum covers a stamp, so just after damage one that is this far from the last is not believed. */
const MOST_JUMP_US = 3600e6;

class TlogRecords implements RecordFormat {
  readonly headerBytes = STAMP_BYTES + MOST_FRAME_BYTES;
  frameCount = 0;
  readonly #view: SourceView;
  readonly #feeds: Channels<MessageFeed>;
  readonly #sides = new Map<string, WriteSide>();
  #verified: { at: number; definition: Definition | undefined } = { at: -1, definition: undefined };
  /** As early versions of QGroundControl wrote their stamps. The first one tells. */
  #isLittleEndian = false;
  #lastEnd = 0;
  #lastUs: number | undefined;

  constructor(view: SourceView) {
    this.#view = view;
    this.#feeds = new Channels((channel) => new MessageFeed(view, channel));
    for (const [name, side] of SIDE_TOPICS)
      this.#sides.set(
        name,
        side.open(view, () => (view.wantsTopic(side.topic) ? openTopic(view, side.topic) : undefined)),
      );
  }

  endOf(file: ByteWindow, at: number): number | undefined {
    const start = at + STAMP_BYTES;
    if (start >= file.size) return Infinity;
    const length = frameLength(file.bytes(start, start + 3), 0);
    return length > 0 ? start + length : undefined;
  }

  isVerified(file: ByteWindow, at: number): boolean {
    return this.#definitionAt(file, at) !== undefined;
  }

  canResumeAt(file: ByteWindow, at: number): boolean {
    return this.isVerified(file, at);
  }

  take(file: ByteWindow, at: number, end: number): boolean | Promise<true> {
    const [payload, definition] = [file.bytes(at + STAMP_BYTES, end), this.#definitionAt(file, at)];
    if (!definition) {
      if (hidesFrame(file.bytes(at + STAMP_BYTES, end + MOST_FRAME_BYTES), payload.length)) return false;
      this.#view.warn(...whyRefused(payload));
      this.#lastEnd = end;
      return true;
    }
    const message = { time: this.#timeAt(file, at), payload };
    this.#lastEnd = end;
    this.frameCount++;
    const writeSide = this.#sides.get(definition.name);
    const written = writeSide?.(message);
    if (written?.ok === false && written.error.code === "limit") unwrap(written);
    else if (written?.ok === false) this.#view.warn("bad-message", written.error.message);
    const feed = this.#feeds.of(payload, definition);
    return !feed.isWanted || feed.push(message);
  }

  #definitionAt(file: ByteWindow, at: number): Definition | undefined {
    if (at !== this.#verified.at) {
      const end = this.endOf(file, at) ?? Infinity;
      this.#verified = { at, definition: end <= file.size ? verify(file.bytes(at + STAMP_BYTES, end)) : undefined };
    }
    return this.#verified.definition;
  }

  #timeAt(file: ByteWindow, at: number): Timestamp {
    let us = 0;
    for (let i = 0; i < STAMP_BYTES; i++) us = 256 * us + file.uint8(at + i);
    if (this.#lastUs === undefined) this.#isLittleEndian = us >= LAST_STAMP_US;
    if (this.#isLittleEndian) us = file.size64(at);
    const lastUs = this.#lastUs;
    if (us >= LAST_STAMP_US || (at !== this.#lastEnd && Math.abs(us - (lastUs ?? us)) > MOST_JUMP_US))
      this.#view.warn("bad-time", "the stamp of a message is damaged, so it takes the time of the one before");
    else this.#lastUs = us;
    return BigInt(this.#lastUs ?? 0) * 1000n;
  }
}

/** Reads a log in pieces. */
export async function readTlog(source: ByteSource, view: SourceView): Promise<Result> {
  const records = new TlogRecords(view);
  const read = await readRecords(source, view, records);
  if (!read.ok || records.frameCount > 0) return read;
  return fail("corrupt", "not readable as a telemetry log: it holds no whole MAVLink message of a known dialect");
}
