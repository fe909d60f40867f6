// Tells ULog's records from damage.
import { viewOf } from "@pj/base";
import type { LoggedTopic } from "./logged-topic.js";
import { SHAPES } from "./record-shapes.js";
import { HEADER_BYTES, ID_BYTES, RECORD } from "./records.js";
import type { Subscriptions } from "./subscriptions.js";

/** How far past the start of a record a `Framing` may look: three records of the largest size, and a run of unreadable ones. */
export const LOOK_AHEAD_BYTES: number = 320 << 10;

const MOST_UNREADABLE_BYTES = 10_000;
const MOST_UNREADABLE_RECORDS = 8;
/** Messages are full of shorter runs of zeros, one of which may come to lie after a record when bytes are missing. */
const LEAST_WIPED_BYTES = 32;

/**
 * Tells records from damage in one piece of a log. ULog has no checksums, so the evidence is a record's own shape, and
 * that another follows it: damage that begins inside a record nearly always takes the next header too.
 */
export class Framing {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly #subscriptions: Subscriptions;
  readonly #lastDataStart: number = 0;

  /** `bytes` end where their section does, or `LOOK_AHEAD_BYTES` past the last place that will be asked about. */
  constructor(bytes: Uint8Array, subscriptions: Subscriptions) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.#subscriptions = subscriptions;
    this.#lastDataStart = (bytes.length - HEADER_BYTES - ID_BYTES) | 0;
  }

  /** Where the record at `at` ends, by its header. That is past the bytes if it is cut off. */
  endOf(at: number): number {
    return at + HEADER_BYTES + (at + HEADER_BYTES <= this.bytes.length ? this.view.getUint16(at, true) : 0);
  }

  /** The topic, if a data record of the right size starts at `at`. */
  topicAt(at: number): LoggedTopic | undefined {
    const { view } = this;
    if (at > this.#lastDataStart || view.getUint8((at + 2) | 0) !== RECORD.data) return undefined;
    return this.#subscriptions.match(view.getUint16((at + HEADER_BYTES) | 0, true), view.getUint16(at, true));
  }

  /** Whether a record of a known type starts at `at`, as far as there are bytes to tell. */
  isRecord(at: number): boolean {
    const bodyAt = at + HEADER_BYTES;
    if (bodyAt > this.bytes.length) return at <= this.bytes.length;
    const type = this.bytes[at + 2]!;
    if (type === RECORD.data) return bodyAt + ID_BYTES > this.bytes.length || this.topicAt(at) !== undefined;
    const end = this.endOf(at);
    return SHAPES.get(type)?.(this.bytes.subarray(bodyAt, end), end - bodyAt) ?? false;
  }

  /** Whether the record at `at` is whole, and can be believed. */
  isSound(at: number): boolean {
    const end = this.endOf(at);
    if (end > this.bytes.length || !this.isRecord(at)) return false;
    return this.#needsNoSuccessor(at) || this.isRecord(end) || this.isUnreadable(end) || this.#damageStartsAt(end);
  }

  /** Whether a record that cannot be read lies at `at` in good order: one of a future type, or data with no format. */
  isUnreadable(at: number): boolean {
    let next = at;
    let isAllData = true;
    for (let count = 0; count < MOST_UNREADABLE_RECORDS && (count === 0 || !this.isRecord(next)); count++) {
      const end = this.endOf(next);
      const type = this.bytes[next + 2]!;
      if (end > this.bytes.length || end - next > MOST_UNREADABLE_BYTES || !isUnreadType(type)) return false;
      isAllData &&= type === RECORD.data;
      next = end;
    }
    return (isAllData || this.isRecord(next)) && this.findRecord(at + 1, this.endOf(at)) === undefined;
  }

  /** The first place from `start` on, and before `end`, at which reading can go on after damage. */
  findRecord(start: number, end: number): number | undefined {
    for (let at = start; at < end; at++) {
      const type = this.bytes[at + 2]!;
      if (!(type >= RECORD.subscribe && type <= RECORD.sync)) continue;
      const next = this.endOf(at);
      if (next > this.bytes.length || !this.isRecord(at)) continue;
      if (type === RECORD.sync || this.isRecord(next) || (type === RECORD.subscribe && this.#usesId(next, at)))
        return at;
    }
    return undefined;
  }

  // All later data depends on formats and subscriptions, and damage to one shows when the data does not fit it.
  #needsNoSuccessor(at: number): boolean {
    const type = this.bytes[at + 2];
    return type === RECORD.format || type === RECORD.subscribe || type === RECORD.sync;
  }

  #usesId(dataAt: number, subscriptionAt: number): boolean {
    const { bytes } = this;
    const isSameId = bytes[dataAt + 3] === bytes[subscriptionAt + 4] && bytes[dataAt + 4] === bytes[subscriptionAt + 5];
    return bytes[dataAt + 2] === RECORD.data && isSameId;
  }

  /** Whether there are signs that damage begins at `at` and not before. */
  #damageStartsAt(at: number): boolean {
    const { bytes } = this;
    if (at + HEADER_BYTES + ID_BYTES > bytes.length) return false;
    // A stretch that was wiped to one value, which the byte before it does not have.
    const isWiped = bytes.subarray(at, at + LEAST_WIPED_BYTES).every((byte) => byte === bytes[at]);
    if (isWiped) return bytes[at - 1] !== bytes[at];
    // A data record of which only the type, or only the size, is wrong.
    const id = this.view.getUint16(at + HEADER_BYTES, true);
    if (this.#subscriptions.match(id, this.view.getUint16(at, true))) return this.isRecord(this.endOf(at));
    const format = bytes[at + 2] === RECORD.data ? this.#subscriptions.topicOf(id)?.format : undefined;
    const messageAt = at + HEADER_BYTES + ID_BYTES;
    return !!format && (this.isRecord(messageAt + format.leastBytes) || this.isRecord(messageAt + format.bytes));
  }
}

function isUnreadType(type: number): boolean {
  const lower = type | 0x20;
  return lower >= 0x61 && lower <= 0x7a && !SHAPES.has(type);
}
