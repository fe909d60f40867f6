// What the readers of text logs share: walking the lines, and counting those that give no frame.
import {
  type ByteSource,
  fail,
  type LoadOptions,
  OK,
  type ReportView,
  type Result,
  type SourceView,
  unwrap,
} from "@pj/base";
import { failureOf, TextWindow } from "@pj/format-kit";

/** What a line has turned out to be. `signalless` is a remote frame or an error frame, and `other` no frame of CAN. */
export type LineKind = "frame" | "signalless" | "other" | "note" | "damaged";

/** Reads the lines of one format. */
export interface LineReader {
  /** How far `take` has looked, within its line. The search for the line's end goes on from there. */
  readonly scannedTo: number;
  /** A line end always follows the line at `start`. One that is not whole ends the file, and may have been cut off. */
  take(bytes: Uint8Array, start: number, isWhole: boolean): LineKind;
  finish(): void;
}

const isLineEnd = (byte: number): boolean => byte === 10 || byte === 13;

/** Where the line ends that `at` lies in. */
export function endOfLine(bytes: Uint8Array, at: number): number {
  while (!isLineEnd(bytes[at]!)) at++;
  return at;
}

class LineCounts {
  readonly #counts: Record<LineKind, number> = { frame: 0, signalless: 0, other: 0, note: 0, damaged: 0 };
  readonly #reader: LineReader;
  readonly #report: ReportView;
  #firstDamaged = "";

  constructor(reader: LineReader, report: ReportView) {
    this.#reader = reader;
    this.#report = report;
  }

  /** Reads the lines that start from `start` up to `end`. */
  walk(bytes: Uint8Array, start: number, end: number, isWhole: boolean): void {
    const [reader, counts] = [this.#reader, this.#counts];
    for (let at = start; at < end; at++) {
      if (isLineEnd(bytes[at]!)) continue;
      const kind = reader.take(bytes, at, isWhole);
      const lineEnd = endOfLine(bytes, reader.scannedTo);
      if (kind === "frame") counts.frame++;
      else if (kind !== "damaged") counts[kind]++;
      else if (!isWhole) this.#report.warn("truncated", "the file ends inside a line; all before it was read");
      else if (counts.damaged++ === 0)
        this.#firstDamaged = new TextDecoder().decode(bytes.subarray(at, Math.min(lineEnd, at + 60)));
      at = lineEnd;
    }
  }

  finish(format: string): Result {
    const { frame, signalless, other, damaged } = this.#counts;
    const report = this.#report;
    const example = `the first starts ${JSON.stringify(this.#firstDamaged)}`;
    if (damaged > 0 && frame + signalless === 0)
      return fail("corrupt", `not readable as ${format}: no line is a frame; ${example}`);
    if (damaged > 0) report.warn("corrupt", `lines that are no frame are left out; ${example}`, damaged);
    if (signalless > 0)
      report.warn("unsupported", "remote frames and error frames hold no data, and are left out", signalless);
    if (other > 0) report.warn("unsupported", "frames of other buses than CAN and CAN FD are left out", other);
    this.#reader.finish();
    return OK;
  }
}

/** Hands each line to a reader. `format` names the format in messages. */
export async function readFrameLines(
  source: ByteSource,
  view: SourceView,
  options: LoadOptions,
  format: string,
  reader: LineReader,
): Promise<Result> {
  const lines = new LineCounts(reader, view);
  try {
    const window = unwrap(await TextWindow.open(source, options.textEncoding));
    for (;;) {
      const { bytes, end, isLast } = window;
      const wholeEnd = bytes.subarray(0, end).findLastIndex(isLineEnd) + 1;
      lines.walk(bytes, 0, wholeEnd, true);
      if (isLast) lines.walk(bytes, wholeEnd, end, false);
      view.progress(isLast ? source.size : window.byteOffsetOf(wholeEnd), source.size);
      if (isLast) return lines.finish(format);
      unwrap(await window.advance(wholeEnd));
    }
  } catch (thrown) {
    return failureOf(thrown);
  }
}
