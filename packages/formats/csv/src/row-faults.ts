// Saves what it can of rows that are cut off, too short or too long.
import { type ReportView, WarningLog, warnOfAll } from "@pj/base";
import { warnOfBadText } from "@pj/format-kit";
import type { RowTokenizer } from "./row-tokenizer.js";
import type { Section } from "./sections.js";

type Fault = "cut" | "joined" | "quote" | "short" | "long";

/** The code and the message for each kind of fault, given where it is and how wide the table. */
const WARNINGS: Record<Fault, (at: string, width: number) => [code: string, message: string]> = {
  cut: (at) => ["truncated", `the file ends inside the row ${at}; only its whole cells were read`],
  joined: (at) => ["truncated", `a header starts inside the row ${at}; only its whole cells were read`],
  quote: (at) => ["corrupt", `the quote ${at} is never closed, so it was read as text`],
  short: (at, width) => [
    "short-row",
    `rows such as the one ${at} have fewer than ${width} cells; the last ones are null`,
  ],
  long: (at, width) => [
    "bad-cell",
    `rows such as the one ${at} have more than ${width} cells; the extra ones were left out`,
  ],
};

function hasFields({ count }: RowTokenizer, timeCells: readonly number[]): boolean {
  return count > timeCells.length && timeCells.every((cell) => cell < count);
}

/** Deals with rows that do not have the shape of the table, and counts them. */
export class RowFaults {
  /** How many characters of the rows were not valid text. */
  replacedCount = 0;
  readonly #warnings = new WarningLog();
  /** Each kind is told with the place of its first, so that the others add up under it. */
  readonly #seen = new Map<Fault, [code: string, message: string]>();

  /** Takes from a row the cells that cannot be trusted, and tells whether any field is left. `isCut` says so of its last. */
  repair(
    cells: RowTokenizer,
    { width, leastWidth, timeCells }: Section,
    start: number,
    next: number,
    isCut: boolean,
  ): boolean {
    const hasStrayQuote = cells.strayQuoteAt >= 0;
    const isShort = cells.count < leastWidth;
    // Where other rows are short too, a short last one is no sign of a cut.
    if (next > cells.window.end && (isCut || hasStrayQuote || (isShort && !this.#seen.has("short")))) {
      this.#count("cut", cells, start, width);
      do cells.count--;
      while (hasStrayQuote && cells.count > 0 && cells.starts[cells.count]! > cells.strayQuoteAt);
      return hasFields(cells, timeCells);
    }
    if (hasStrayQuote) this.#count("quote", cells, cells.strayQuoteAt, width);
    else if (isShort) this.#count("short", cells, start, width);
    else if (!cells.isEmptyFrom(width)) this.#count("long", cells, start, width);
    return true;
  }

  /** Ends a row before the cell in which a header has broken into it, and tells whether any field is left. */
  cutAt(cells: RowTokenizer, { width, timeCells }: Section, start: number, cell: number): boolean {
    this.#count("joined", cells, start, width);
    cells.count = cell;
    return hasFields(cells, timeCells);
  }

  /** Gives a warning for each kind of fault, with the place of the first. */
  warn(report: ReportView): void {
    warnOfBadText(report, this.replacedCount);
    warnOfAll(report, this.#warnings.list());
  }

  #count(fault: Fault, cells: RowTokenizer, position: number, width: number): void {
    if (!this.#seen.has(fault))
      this.#seen.set(fault, WARNINGS[fault](`at byte ${cells.window.byteOffsetOf(position)}`, width));
    this.#warnings.add(...this.#seen.get(fault)!);
  }
}
