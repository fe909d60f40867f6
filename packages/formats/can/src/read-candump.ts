// Reads what candump writes: `(1750000000.000100) can0 123#E204` in a log, or `(…)  can0  123   [2]  E2 04` on a screen.
import {
  type ByteSource,
  DateReader,
  isTimestamp,
  type LoadOptions,
  PjError,
  type Result,
  type SourceView,
} from "@pj/base";
import { TextCache } from "@pj/format-kit";
import { type Bus, FrameWriter, MOST_FRAME_BYTES } from "@pj/format-kit/can";
import { type LineKind, type LineReader, readFrameLines } from "./read-frame-lines.js";

const [SPACE, HASH, OPEN, CLOSE, POINT, UNDERSCORE] = [32, 35, 40, 41, 46, 95];
const ERROR_FLAG = 0x20000000;
/** The value of each hexadecimal digit, and -1 for any other byte. */
const HEX = Int8Array.from({ length: 256 }, (_, byte) =>
  "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()),
);
const NANOSECONDS_OF_DIGITS = [1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1];
const SCREEN_FRAME = /^(?:[RT]X \S \S\s+)?([\dA-F]{3}|[\dA-F]{8})\s+[[{](\d\d?)[\]}]\s*(.*)/i;

/** It scans bytes, since a string for each line would take longer than all the rest. A line end always follows a line. */
class CandumpReader implements LineReader {
  readonly #frames: FrameWriter;
  readonly #dates: DateReader;
  readonly #texts = new TextCache();
  readonly #data = new Uint8Array(MOST_FRAME_BYTES);
  #busName: string | undefined;
  #bus!: Bus;
  #seconds = 0;
  #secondsNs = 0n;
  #time = 0n;
  /** Of the lines in a screen's form, how many there are and how many go back in time. */
  #screen = { count: 0, backCount: 0, time: 0n };

  constructor(frames: FrameWriter, dates: DateReader) {
    this.#frames = frames;
    this.#dates = dates;
  }

  take(bytes: Uint8Array, start: number, end: number): LineKind {
    let at = start;
    while (at < end && bytes[at]! <= SPACE) at++;
    if (at === end || bytes[at] === HASH) return "note";
    at = bytes[at] === OPEN ? this.#readTime(bytes, at + 1, end) : 0;
    if (at === 0) return "damaged";
    while (at < end && bytes[at]! <= SPACE) at++;
    const busStart = at;
    while (bytes[at]! > SPACE) at++;
    const busName = this.#texts.text(bytes, busStart, at);
    if (busName !== this.#busName) this.#bus = this.#frames.bus((this.#busName = busName));
    while (at < end && bytes[at]! <= SPACE) at++;
    const idStart = at;
    let id = 0;
    for (let digit; (digit = HEX[bytes[at]!]!) >= 0; at++) id = (id << 4) | digit;
    const digits = at - idStart;
    if (bytes[at] !== HASH) return this.#takeScreenFrame(this.#texts.text(bytes, idStart, end));
    if (digits === 5 || (bytes[at + 1] === HASH && bytes[at + 2] === HASH)) return "other";
    if (digits === 0 || digits > 8) return "damaged";
    if (id & ERROR_FLAG || (bytes[at + 1]! | 0x20) === 0x72) return "signalless";
    // CAN FD has a second hash, and a digit of flags.
    at += bytes[at + 1] === HASH && HEX[bytes[at + 2]!]! >= 0 ? 3 : 1;
    const data = this.#data;
    let length = 0;
    for (let byte; length < MOST_FRAME_BYTES && (byte = (HEX[bytes[at]!]! << 4) | HEX[bytes[at + 1] ?? 0]!) >= 0;) {
      data[length++] = byte;
      at += bytes[at + 2] === POINT ? 3 : 2;
    }
    if (bytes[at]! > SPACE && bytes[at] !== UNDERSCORE) return "damaged";
    this.#bus.add(this.#time, id, digits > 3, data, 0, length);
    return "frame";
  }

  finish(): void {
    if (this.#screen.backCount > Math.max(2, this.#screen.count / 5))
      throw new PjError(
        "unsupported",
        "the times are the gaps between frames, as from candump -td; record with candump -l",
      );
    this.#frames.finish();
  }

  /** Gives the place after the closing bracket, or 0 if there is no time. */
  #readTime(bytes: Uint8Array, start: number, end: number): number {
    let [at, seconds, fraction] = [start, 0, 0];
    for (let digit; (digit = bytes[at]! - 48) >= 0 && digit <= 9; at++) seconds = 10 * seconds + digit;
    if (bytes[at] !== POINT) return this.#readDate(bytes, start, end);
    const fractionStart = ++at;
    for (let digit; (digit = bytes[at]! - 48) >= 0 && digit <= 9; at++) fraction = 10 * fraction + digit;
    if (bytes[at] !== CLOSE || at - fractionStart > 9 || seconds > 9e9) return 0;
    if (seconds !== this.#seconds) this.#secondsNs = BigInt((this.#seconds = seconds)) * 1_000_000_000n;
    this.#time = this.#secondsNs + BigInt(fraction * NANOSECONDS_OF_DIGITS[at - fractionStart]!);
    return at + 1;
  }

  #readDate(bytes: Uint8Array, start: number, end: number): number {
    const length = bytes.subarray(start, end).indexOf(CLOSE);
    const time = length > 0 ? this.#dates.read(this.#texts.text(bytes, start, start + length)) : undefined;
    if (!isTimestamp(time)) return 0;
    this.#time = time;
    return start + length + 1;
  }

  #takeScreenFrame(text: string): LineKind {
    const [, id, length, rest = ""] = SCREEN_FRAME.exec(text) ?? [];
    if (!id) return "damaged";
    if (Number.parseInt(id, 16) & ERROR_FLAG || rest.startsWith("remote")) return "signalless";
    const cells = rest.split(/\s+/, Number(length));
    if (cells.length < Number(length) || cells.length > MOST_FRAME_BYTES) return "damaged";
    if (!cells.every((cell) => /^[\dA-F]{2}$/i.test(cell))) return "damaged";
    this.#data.set(cells.map((cell) => Number.parseInt(cell, 16)));
    const { count, backCount, time } = this.#screen;
    this.#screen = { count: count + 1, backCount: backCount + Number(this.#time < time), time: this.#time };
    this.#bus.add(this.#time, Number.parseInt(id, 16), id.length > 3, this.#data, 0, cells.length);
    return "frame";
  }
}

/** Reads a candump log. Each interface is a bus. */
export async function readCandump(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const dates = DateReader.create({ timeZone: options.timeZone });
  if (!dates.ok) return dates;
  const reader = new CandumpReader(new FrameWriter(view, options), dates.value);
  return readFrameLines(source, view, options, "a candump log", reader);
}
