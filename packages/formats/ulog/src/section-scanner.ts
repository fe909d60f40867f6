// The loop over a log's records.
import type { ReportView } from "@pj/base";
import type { Piece } from "@pj/format-kit";
import { Framing } from "./framing.js";
import type { LogContents } from "./log-contents.js";
import { HEADER_BYTES, ID_BYTES, RECORD } from "./records.js";

/** Walks the records of one section of a log, piece by piece, and finds its way back to them after damage. */
export class SectionScanner {
  /** Where in the file the next record, or the search for one, starts. */
  byteOffset: number;
  /** Whether the last piece had no damage and no definitions, so that later ones do not depend on it. */
  wasPlain = true;
  readonly #contents: LogContents;
  readonly #report: ReportView;
  #damage: { readonly byteOffset: number; readonly isCutRecord: boolean } | undefined;
  readonly #unreadableWarnings = new Map<number, string>();

  constructor(contents: LogContents, report: ReportView, byteStart: number) {
    this.#contents = contents;
    this.#report = report;
    this.byteOffset = byteStart;
  }

  /** Reads the records that start in the first `ownBytes` of a piece. */
  scan({ bytes, byteOffset }: Piece, ownBytes: number): void {
    const framing = new Framing(bytes, this.#contents.subscriptions);
    const end = Math.min(ownBytes, bytes.length);
    let at = this.byteOffset - byteOffset;
    this.wasPlain = !this.#damage;
    while (at < end) {
      if (this.#damage) {
        at = framing.findRecord(at, end) ?? end;
        if (at < end) this.#warnSkipped(byteOffset + at);
      }
      at = this.#scanMessages(framing, at, end);
      if (at < end) at = this.#scanRecord(framing, at, byteOffset);
    }
    this.byteOffset = byteOffset + at;
  }

  /** Reports damage that lasts to the end. A record cut short by an appended section is how the format works. */
  finish(byteEnd: number, isLast: boolean): void {
    if (!this.#damage?.isCutRecord) this.#warnSkipped(byteEnd);
    else if (isLast) {
      const message = `the file ends inside the record at byte ${this.#damage.byteOffset}; all before it was read`;
      this.#report.warn("truncated", message);
    }
  }

  // Nearly all of a log is data followed by data, for which one look at each header is enough.
  #scanMessages(framing: Framing, start: number, end: number): number {
    const [{ view }, contents] = [framing, this.#contents];
    let at = start | 0;
    for (let topic = framing.topicAt(at); topic !== undefined && at < end;) {
      const next = (at + HEADER_BYTES + view.getUint16(at, true)) | 0;
      const nextTopic = framing.topicAt(next);
      if (nextTopic === undefined) break;
      if (!topic.isPassedOver) contents.addMessage(topic, view, (at + HEADER_BYTES + ID_BYTES) | 0);
      at = next;
      topic = nextTopic;
    }
    return at;
  }

  #scanRecord(framing: Framing, at: number, pieceOffset: number): number {
    const { bytes, view } = framing;
    const [type, bodyAt, end] = [bytes[at + 2]!, at + HEADER_BYTES, framing.endOf(at)];
    const isSound = framing.isSound(at);
    if (!isSound || type === RECORD.format || type === RECORD.subscribe) this.wasPlain = false;
    if (isSound) {
      const topic = framing.topicAt(at);
      if (topic) this.#contents.addMessage(topic, view, bodyAt + ID_BYTES);
      else this.#contents.addRecord(type, bytes.subarray(bodyAt, end), pieceOffset + at);
    } else if (!framing.isRecord(at) && framing.isUnreadable(at)) {
      this.#warnUnreadable(type, bytes[bodyAt]! | (bytes[bodyAt + 1]! << 8), pieceOffset + at);
    } else {
      this.#damage = { byteOffset: pieceOffset + at, isCutRecord: end > bytes.length && framing.isRecord(at) };
      return at + 1;
    }
    return end;
  }

  #warnSkipped(byteEnd: number): void {
    if (!this.#damage) return;
    const start = this.#damage.byteOffset;
    this.#report.warn("corrupt", `the log is damaged at byte ${start}; ${byteEnd - start} bytes were skipped`);
    this.#damage = undefined;
  }

  // The message gives the place of the first of its kind, so that the others add up under it.
  #warnUnreadable(type: number, id: number, byteOffset: number): void {
    const isData = type === RECORD.data;
    const key = isData ? id : -type;
    let message = this.#unreadableWarnings.get(key);
    if (message === undefined) {
      const what = isData
        ? `data for id ${id} fits no format`
        : `record type "${String.fromCharCode(type)}" is unknown`;
      this.#unreadableWarnings.set(key, (message = `${what} and was skipped, first at byte ${byteOffset}`));
    }
    this.#report.warn(isData ? "corrupt" : "unsupported", message);
  }
}
