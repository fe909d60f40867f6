// The buffer that every decompressor writes to, which holds it to a limit.
import { PjError, viewOf } from "@pj/base";

/** Short copies move four bytes at a time, and may write this far past their end. */
const SLACK_BYTES = 4;

/** Up to here a loop beats the call of a built-in. */
const SHORT_COPY_BYTES = 64;

const NO_BYTES = new Uint8Array();
const NO_VIEW = viewOf(NO_BYTES);

/** What a decoder has produced. It grows only as data really arrives, and never past `mostBytes`. */
export class Output {
  bytes: Uint8Array = NO_BYTES;
  view: DataView = NO_VIEW;
  length = 0;
  readonly #firstBytes: number;
  readonly #mostBytes: number;

  constructor(firstBytes: number, mostBytes: number) {
    this.#firstBytes = firstBytes;
    this.#mostBytes = mostBytes;
  }

  /** Throws unless the output may be this long. */
  checkRoom(totalBytes: number): void {
    if (totalBytes > this.#mostBytes) throw new PjError("overflow", "it holds more than it says");
  }

  /** Takes these bytes as the whole output, from a decoder that has made its own buffer. */
  adopt(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.length = bytes.length;
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    if (this.length + count + SLACK_BYTES > this.bytes.length) this.#grow(this.length + count);
  }

  fill(byte: number, count: number): void {
    this.reserve(count);
    this.bytes.fill(byte, this.length, (this.length += count));
  }

  /** Appends a range of `from`, which the caller has checked. `view` is a view of `from`. */
  append(from: Uint8Array, view: DataView, start: number, count: number): void {
    this.reserve(count);
    const at = this.length;
    if (count <= SHORT_COPY_BYTES && start + count + SLACK_BYTES <= from.length) {
      for (let i = 0; i < count; i += 4) this.view.setInt32(at + i, view.getInt32(start + i, true), true);
    } else this.bytes.set(from.subarray(start, start + count), at);
    this.length = at + count;
  }

  /** Appends what lies `distance` bytes back, which the caller has checked. The copy may overlap itself. */
  repeat(distance: number, count: number): void {
    this.reserve(count);
    const { bytes, view, length: at } = this;
    const from = at - distance;
    if (count > SHORT_COPY_BYTES) {
      for (let done = 0; done < count; done += done + distance) {
        bytes.copyWithin(at + done, from, from + Math.min(done + distance, count - done));
      }
    } else if (distance >= 4) {
      for (let i = 0; i < count; i += 4) view.setInt32(at + i, view.getInt32(from + i, true), true);
    } else for (let i = 0; i < count; i++) bytes[at + i] = bytes[from + i]!;
    this.length = at + count;
  }

  /** All that was produced from `start` on. */
  since(start: number): Uint8Array {
    return this.bytes.subarray(start, this.length);
  }

  #grow(neededBytes: number): void {
    this.checkRoom(neededBytes);
    const wantedBytes = Math.max(neededBytes, this.#firstBytes, this.bytes.length * 4);
    const grown = new Uint8Array(Math.min(wantedBytes, this.#mostBytes) + SLACK_BYTES);
    grown.set(this.since(0));
    this.bytes = grown;
    this.view = viewOf(grown);
  }
}

/** Throws as a `DataView` does if `end` is past the input. */
export function checkWithin(input: Uint8Array, end: number): void {
  if (end > input.length) throw new RangeError("past the end of the input");
}
