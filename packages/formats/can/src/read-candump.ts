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
import { endOfLine, type LineKind, type LineReader, readFrameLines } from "./read-frame-lines.js";

const TAB = 9;
const SPACE = 32;
const HASH = 35;
const OPEN = 40;
const CLOSE = 41;
const POINT = 46;
const UNDERSCORE = 95;
const REMOTE = 0x72;
const ERROR_FLAG = 0x20000000;
/** The value of each hexadecimal digit, and -1 for any other byte. */
const HEX = Int8Array.from({ length: 256 }, (_, byte) =>
  "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()),
);
const NANOSECONDS_OF_DIGITS = [1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1];
const SCREEN_FRAME = /^(?:[RT]X \S \S\s+)?([\dA-F]{3}|[\dA-F]{8})\s+[[{](\d\d?)[\]}]\s*(.*)/i;

function skipBlanks(bytes: Uint8Array, at: number): number {
  while (bytes[at] === SPACE || bytes[at] === TAB) at++;
  return at;
}

/** It scans bytes, since a string for each line would take longer than all the rest. */
class CandumpReader implements LineReader {
  scannedTo = 0;
  readonly #frames: FrameWriter;
  readonly #dates: DateReader;
  readonly #texts = new TextCache();
  readonly #data = new Uint8Array(MOST_FRAME_BYTES);
  #busName: Uint8Array = Uint8Array.of(SPACE);
  #bus!: Bus;
  #seconds = 0;
  /** The time of a frame is the sum of these two. */
  #time = 0n;
  #laterNs = 0;
  /** Of the lines in a screen's form, how many there are and how many go back in time. */
  #screen = { count: 0, backCount: 0, time: 0n };

  constructor(frames: FrameWriter, dates: DateReader) {
    this.#frames = frames;
    this.#dates = dates;
  }

  take(bytes: Uint8Array, start: number): LineKind {
    let at = skipBlanks(bytes, (this.scannedTo = start));
    if (bytes[at] !== OPEN) return bytes[at] === HASH || at === endOfLine(bytes, at) ? "note" : "damaged";
    at = this.#readTime(bytes, at + 1);
    if (at === 0) return "damaged";
    const idStart = (at = skipBlanks(bytes, this.#readBus(bytes, skipBlanks(bytes, at))));
    let id = 0;
    for (let digit; (digit = HEX[bytes[at]!]!) >= 0; at++) id = (id << 4) | digit;
    const digits = at - idStart;
    if (bytes[at] !== HASH) return this.#takeScreenFrame(this.#texts.text(bytes, idStart, endOfLine(bytes, at)));
    const next = bytes[++at]!;
    if (digits === 5 || (next === HASH && bytes[at + 1] === HASH)) return "other";
    if (digits === 0 || digits > 8) return "damaged";
    if (id & ERROR_FLAG || (next | 0x20) === REMOTE) return "signalless";
    // CAN FD has a second hash, and a digit of flags.
    if (next === HASH && HEX[bytes[at + 1]!]! >= 0) at += 2;
    const data = this.#data;
    let length = 0;
    for (let high; (high = HEX[bytes[at]!]!) >= 0 || bytes[at] === POINT; at++) {
      if (high < 0) continue;
      const low = HEX[bytes[++at]!]!;
      if (low < 0 || length === MOST_FRAME_BYTES) return "damaged";
      data[length++] = (high << 4) | low;
    }
    if (bytes[at]! > SPACE && bytes[at] !== UNDERSCORE) return "damaged";
    this.scannedTo = at;
    this.#bus.add(this.#time, this.#laterNs, id, digits > 3, data, 0, length);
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
  #readTime(bytes: Uint8Array, start: number): number {
    let at = start;
    let seconds = 0;
    for (let digit; (digit = bytes[at]! - 48) >>> 0 <= 9; at++) seconds = 10 * seconds + digit;
    if (bytes[at] !== POINT) return this.#readDate(bytes, start);
    const fractionStart = ++at;
    let fraction = 0;
    for (let digit; (digit = bytes[at]! - 48) >>> 0 <= 9; at++) fraction = (10 * fraction + digit) | 0;
    if (bytes[at] !== CLOSE || at - fractionStart > 9 || seconds > 9e9) return 0;
    if (seconds !== this.#seconds) this.#time = BigInt((this.#seconds = seconds)) * 1_000_000_000n;
    this.#laterNs = fraction * NANOSECONDS_OF_DIGITS[at - fractionStart]!;
    return at + 1;
  }

  #readDate(bytes: Uint8Array, start: number): number {
    const length = bytes.subarray(start, endOfLine(bytes, start)).indexOf(CLOSE);
    const time = length > 0 ? this.#dates.read(this.#texts.text(bytes, start, start + length)) : undefined;
    if (!isTimestamp(time)) return 0;
    [this.#time, this.#laterNs, this.#seconds] = [time, 0, NaN];
    return start + length + 1;
  }

  /** Gives the place after the name, which is mostly that of the line before. */
  #readBus(bytes: Uint8Array, start: number): number {
    const known = this.#busName;
    let at = start;
    while (at - start < known.length && bytes[at] === known[at - start]) at++;
    if (at - start === known.length && bytes[at]! <= SPACE) return at;
    while (bytes[at]! > SPACE) at++;
    this.#busName = bytes.slice(start, at);
    this.#bus = this.#frames.bus(this.#texts.text(bytes, start, at));
    return at;
  }

  #takeScreenFrame(text: string): LineKind {
    const [, id, length, rest = ""] = SCREEN_FRAME.exec(text) ?? [];
    if (!id) return "damaged";
    if (Number.parseInt(id, 16) & ERROR_FLAG || rest.startsWith("remote")) return "signalless";
    const cells = rest.split(/\s+/, Number(length));
    if (cells.length < Number(length) || cells.length > MOST_FRAME_BYTES) return "damaged";
    if (!cells.every((cell) => /^[\dA-F]{2}$/i.test(cell))) return "damaged";
    this.#data.set(cells.map((cell) => Number.parseInt(cell, 16)));
    const now = this.#time + BigInt(this.#laterNs);
    const { count, backCount, time } = this.#screen;
    this.#screen = { count: count + 1, backCount: backCount + Number(now < time), time: now };
    this.#bus.add(now, 0, Number.parseInt(id, 16), id.length > 3, this.#data, 0, cells.length);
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
