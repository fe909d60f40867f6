import type { ReportView } from "@pj/base";
import type { TablePlan } from "./plan-table.js";
import type { RowTokenizer } from "./row-tokenizer.js";

type Fault = "cut" | "quote" | "short" | "long";

/** Deals with rows that do not have the shape of the table, and counts them. */
export class RowFaults {
  readonly #seen = new Map<Fault, { count: number; byteOffset: number }>();

  /** Takes from a row the cells that cannot be trusted, and tells whether any field is left. */
  mend(cells: RowTokenizer, { names, time, layout }: TablePlan, start: number, next: number): boolean {
    const hasStrayQuote = cells.strayQuoteAt >= 0;
    const isShort = cells.count < (layout.header?.width ?? names.length);
    // Where other rows are short too, a short last one is no sign of a cut.
    if (next > cells.window.end && (hasStrayQuote || (isShort && !this.#seen.has("short")))) {
      this.#count("cut", cells, start);
      do cells.count--;
      while (hasStrayQuote && cells.count > 0 && cells.starts[cells.count]! > cells.strayQuoteAt);
      const timeCells = time?.cells ?? [];
      return cells.count > timeCells.length && timeCells.every((cell) => cell < cells.count);
    }
    if (hasStrayQuote) this.#count("quote", cells, cells.strayQuoteAt);
    else if (isShort) this.#count("short", cells, start);
    else if (!cells.isEmptyFrom(names.length)) this.#count("long", cells, start);
    return true;
  }

  /** Gives a warning for each kind of fault, with the place of the first. */
  warn(report: ReportView, width: number): void {
    for (const [fault, { count, byteOffset }] of this.#seen) {
      const at = `at byte ${byteOffset}`;
      const warnings: Record<Fault, [string, string]> = {
        cut: ["truncated", `the file ends inside the row ${at}; only its whole cells were read`],
        quote: ["corrupt", `the quote ${at} is never closed, so it was read as text`],
        short: ["short-row", `rows such as the one ${at} have fewer than ${width} cells; the last ones are null`],
        long: ["bad-cell", `rows such as the one ${at} have more than ${width} cells; the extra ones were left out`],
      };
      report.warn(...warnings[fault], count);
    }
  }

  #count(fault: Fault, cells: RowTokenizer, position: number): void {
    const seen = this.#seen.get(fault);
    if (seen) seen.count++;
    else this.#seen.set(fault, { count: 1, byteOffset: cells.window.byteOffsetOf(position) });
  }
}
