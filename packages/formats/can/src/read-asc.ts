// Reads Vector's ASC logs: a header, and then a line for each event, of which CAN and CAN FD frames are kept.
import {
  type ByteSource,
  DateReader,
  isTimestamp,
  type LoadOptions,
  parseDecimalTime,
  type Result,
  type SourceView,
  type Timestamp,
} from "@pj/base";
import { TextCache } from "@pj/format-kit";
import { FrameWriter, MOST_FRAME_BYTES } from "@pj/format-kit/can";
import { readAscDate } from "./asc-date.js";
import { endOfLine, type LineKind, type LineReader, readFrameLines } from "./read-frame-lines.js";

const HEADER_LINE = /^(?:\/\/|end\s+triggerblock|(?:no )?internal events)/i;
const OTHER_BUS = /^(?:L\d+|Li|Fr|ETH|CANXL|M\d+)$/;
const isDirection = (word = ""): boolean => /^[RT]x$/i.test(word);

class AscReader implements LineReader {
  scannedTo = 0;
  readonly #view: SourceView;
  readonly #frames: FrameWriter;
  readonly #dates: DateReader;
  readonly #texts = new TextCache();
  readonly #data = new Uint8Array(MOST_FRAME_BYTES);
  #radix = 16;
  /** Whether each time counts from the event before, and not from the start of the measurement. */
  #isRelative = false;
  #start: Timestamp = 0n;
  #elapsedNs = 0n;
  #hasEvents = false;

  constructor(view: SourceView, frames: FrameWriter, dates: DateReader) {
    this.#view = view;
    this.#frames = frames;
    this.#dates = dates;
  }

  take(bytes: Uint8Array, start: number, isWhole: boolean): LineKind {
    const words = this.#wordsOf(bytes, start, (this.scannedTo = endOfLine(bytes, start)));
    if (words.length === 0) return "note";
    const ns = /^\d/.test(words[0]!) ? parseDecimalTime(words[0]!.replace(",", "."), "s") : undefined;
    if (ns === undefined) return this.#takeHeader(words);
    const elapsedNs = this.#isRelative ? this.#elapsedNs + ns : ns;
    if (!isTimestamp(this.#start + elapsedNs)) return "damaged";
    [this.#elapsedNs, this.#hasEvents] = [elapsedNs, true];
    // A line with no end may have lost digits of its last byte.
    if (!isWhole && words.at(-1)!.length < (this.#radix === 16 ? 2 : 3)) words.pop();
    if (words[1] === "CANFD") return this.#takeFdFrame(words);
    if (/^\d+$/.test(words[1] ?? "")) return this.#takeFrame(words, isWhole);
    return OTHER_BUS.test(words[1] ?? "") ? "other" : words.length > 1 ? "note" : "damaged";
  }

  finish(): void {
    this.#frames.finish();
  }

  #wordsOf(bytes: Uint8Array, start: number, end: number): string[] {
    const words: string[] = [];
    for (let at = start; at < end; at++) {
      const wordStart = at;
      while (at < end && bytes[at]! > 32) at++;
      if (at > wordStart) words.push(this.#texts.text(bytes, wordStart, at));
    }
    return words;
  }

  #takeHeader(words: readonly string[]): LineKind {
    const line = words.join(" ");
    const isDate = /^date /i.test(line);
    if (/^base /i.test(line)) [this.#radix, this.#isRelative] = [/ dec/i.test(line) ? 10 : 16, /relative/i.test(line)];
    else if (!isDate && !/^begin triggerblock/i.test(line)) return HEADER_LINE.test(line) ? "note" : "damaged";
    // Times run on through later trigger blocks, but start again in a log that was appended.
    else if (isDate || !this.#hasEvents) {
      const start = readAscDate(line, this.#dates);
      if (start === undefined && isDate)
        this.#view.warn("bad-time", `${JSON.stringify(line.slice(0, 60))} cannot be read, so times count from 0`);
      [this.#start, this.#elapsedNs, this.#hasEvents] = [start ?? (isDate ? 0n : this.#start), 0n, false];
    }
    return "note";
  }

  /** `TIME CHANNEL ID Rx d DLC BYTE…`. Where a name stands for the id, the line ends in `ID = DECIMAL`. */
  #takeFrame(words: readonly string[], isWhole: boolean): LineKind {
    const [, channel, id = "", direction, type = "", dlc = ""] = words;
    if (/^errorframe/i.test(id) || (isDirection(direction) && type.toLowerCase() === "r")) return "signalless";
    if (!isDirection(direction)) return direction === undefined && !isWhole ? "damaged" : "note";
    if (type.toLowerCase() !== "d") return "damaged";
    const length = Math.min(8, Number.parseInt(dlc, this.#radix));
    const stated = words.indexOf("ID", 6);
    const isNamed = stated > 0 && Number.isNaN(this.#numberOf(id.replace(/x$/i, ""), this.#radix));
    return this.#add(channel!, isNamed ? (words[stated + 2] ?? "") : id, isNamed ? 10 : this.#radix, words, 6, length);
  }

  /** `TIME CANFD CHANNEL Rx ID [NAME] BRS ESI DLC LENGTH BYTE…`, which classic frames may be written as too. */
  #takeFdFrame(words: readonly string[]): LineKind {
    const [, , channel, direction, id = ""] = words;
    if (/^errorframe/i.test(id)) return "signalless";
    if (!isDirection(direction)) return words.length > 4 ? "note" : "damaged";
    const dlcAt = /^[01]$/.test(words[5] ?? "") ? 7 : 8;
    const length = this.#numberOf(words[dlcAt + 1] ?? "", 10);
    const isRemote =
      length === 0 && (words[dlcAt] !== "0" || (this.#numberOf(words[dlcAt + 4] ?? "0", 16) & 0x10) !== 0);
    return isRemote ? "signalless" : this.#add(channel!, id, this.#radix, words, dlcAt + 2, length);
  }

  #add(
    channel: string,
    idText: string,
    idRadix: number,
    words: readonly string[],
    first: number,
    length: number,
  ): LineKind {
    const isMarked = /x$/i.test(idText);
    const id = this.#numberOf(isMarked ? idText.slice(0, -1) : idText, idRadix);
    if (!(id < 2 ** 32 && length >= 0 && length <= MOST_FRAME_BYTES)) return "damaged";
    for (let i = 0; i < length; i++) {
      const byte = this.#numberOf(words[first + i] ?? "", this.#radix);
      if (!(byte < 256)) return "damaged";
      this.#data[i] = byte;
    }
    this.#frames
      .bus(`CAN${channel}`)
      .add(this.#start + this.#elapsedNs, 0, id, isMarked || id > 0x7ff, this.#data, 0, length);
    return "frame";
  }

  /** NaN unless the whole word is a number. */
  #numberOf(word: string, radix: number): number {
    return (radix === 16 ? /^[\dA-F]+$/i : /^\d+$/).test(word) ? Number.parseInt(word, radix) : NaN;
  }
}

/** Reads an ASC log. Channel 1 is the bus `CAN1`. */
export async function readAsc(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const dates = DateReader.create({ timeZone: options.timeZone });
  if (!dates.ok) return dates;
  return readFrameLines(
    source,
    view,
    options,
    "an ASC log",
    new AscReader(view, new FrameWriter(view, options), dates.value),
  );
}
