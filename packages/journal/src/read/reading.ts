// Reads messages in order across segments, and deals with gaps and damage.
import { type LogEntry, type LogReadOptions, minBigInt, PjError, type Timestamp, unwrap } from "@pj/base";
import { expired } from "@pj/base/log-rules";
import { segmentName, segmentsAmong } from "../folder/names.js";
import type { Crc32, ReadableFolder } from "../ports.js";
import { readSummary } from "../segment/outline.js";
import type { Extent } from "./bounds.js";
import { SegmentReader } from "./segment-reader.js";

/** How to read. */
export interface ReadingOptions extends LogReadOptions {
  /** Lets reading go on when retention overtakes it, and hears how many messages that has cost. */
  readonly onRemoved?: (count: number) => void;
}

/** One pass through a journal. It changes nothing, and fails by throwing. */
export class Reading {
  /** The offset to deliver next. */
  next: bigint;
  readonly #folder: ReadableFolder;
  readonly #id: string;
  readonly #crc32: Crc32;
  readonly #options: ReadingOptions;
  /** With no offset to start at, any that is the first left will do. */
  #isStartOpen: boolean;
  #fromTime: Timestamp | undefined;
  #segment: SegmentReader | undefined;

  constructor(folder: ReadableFolder, id: string, crc32: Crc32, options: ReadingOptions) {
    this.#folder = folder;
    this.#id = id;
    this.#crc32 = crc32;
    this.#options = options;
    this.next = options.fromOffset ?? 0n;
    this.#isStartOpen = options.fromOffset === undefined;
    this.#fromTime = options.fromTime;
  }

  /** Gives the entries up to the durable end of an extent. It can go on with a later extent. */
  async *through({ segments: listed, first, durable }: Extent): AsyncGenerator<LogEntry[]> {
    let segments = listed;
    this.#skipTo(first);
    while (this.next < durable) {
      const index = segments.findLastIndex((offset) => offset <= this.next);
      const [start, following = durable] = [segments[index]!, segments[index + 1]];
      const end = minBigInt(following, durable);
      try {
        const isReached = yield* this.#readSegment(start, end);
        if (isReached) continue;
        // A listing that is older than the mark lacks the newest segments.
        const stop = this.#segment!.scanner.nextOffset;
        if (stop > start && (await this.#folder.open(segmentName(stop))))
          segments = segments.toSpliced(index + 1, 0, stop);
        else await this.#reportLoss(this.#segment!.scanner.byteOffset, end);
      } catch (thrown) {
        if (await this.#folder.open(segmentName(start))) throw thrown;
        // Retention has overtaken this reading.
        segments = segmentsAmong(await this.#folder.list()).filter((offset) => offset > start);
        if (segments.length === 0) throw thrown;
        this.#skipTo(segments[0]!);
      }
    }
    this.#isStartOpen = false;
  }

  #skipTo(first: bigint): void {
    if (this.next >= first) return;
    const { onRemoved = () => unwrap(expired(this.next, first, this.#options.cursor)) } = this.#options;
    if (!this.#isStartOpen) onRemoved(Number(first - this.next));
    this.next = first;
  }

  /** Tells whether the segment reaches `end`. */
  async *#readSegment(firstOffset: bigint, end: bigint): AsyncGenerator<LogEntry[], boolean> {
    const name = segmentName(firstOffset);
    const file = await this.#folder.open(name);
    if (!file) throw new PjError("read-failed", `${name} has been removed; open the journal again`);
    if (this.#segment?.firstOffset === firstOffset) this.#segment.refresh(file);
    else this.#segment = new SegmentReader(file, { id: this.#id, firstOffset }, this.#crc32);
    const segment = this.#segment;
    if (this.#fromTime !== undefined && ((await readSummary(file))?.endTime ?? this.#fromTime) < this.#fromTime)
      this.next = end;

    while (this.next < end) {
      const { byteOffset } = segment.scanner;
      const chunk = await segment.next();
      if (!chunk) return false;
      if (chunk.firstOffset > this.next) await this.#reportLoss(byteOffset, chunk.firstOffset);
      if (chunk.endOffset <= this.next) continue;
      const entries = this.#fromStart(segment.entriesOf(chunk).slice(Number(this.next - chunk.firstOffset)));
      // Only after damage can a chunk lie past the end, and it is not durable yet.
      if (chunk.firstOffset >= end) return this.#restartAt(end);
      this.next = chunk.endOffset;
      this.#isStartOpen = false;
      if (entries.length > 0) yield entries;
    }
    return true;
  }

  #restartAt(offset: bigint): true {
    this.#segment = undefined;
    this.next = offset;
    return true;
  }

  #fromStart(entries: LogEntry[]): LogEntry[] {
    const fromTime = this.#fromTime;
    if (fromTime === undefined) return entries;
    const start = entries.findIndex(({ time }) => time >= fromTime);
    if (start < 0) return [];
    this.#fromTime = undefined;
    return entries.slice(start);
  }

  async #reportLoss(byteOffset: number, end: bigint): Promise<void> {
    const { firstOffset, scanner } = this.#segment!;
    const isCut = scanner.nextOffset < end && (await scanner.isCutShort());
    const code = isCut ? "truncated" : "corrupt";
    const where = `${segmentName(firstOffset)}, ${isCut ? "which is cut short near" : "at"} byte ${byteOffset}`;
    const message = `the messages at offsets ${this.next} to ${end - 1n} are damaged or missing (${where})`;
    if (!this.#options.onDamage) throw new PjError(code, `${message}; read from offset ${end} to go past them`);
    this.#options.onDamage({ code, message, count: 1 });
    this.next = end;
  }
}
