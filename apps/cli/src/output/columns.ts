// Lays tables out for a terminal.
import { printable } from "@pj/base";
import { styled } from "./style.js";

/** A column is no wider than this, so that one long cell does not push all others out of sight. */
const WIDEST = 60;

/** Lines of cells that line up. A heading that ends in `>` is right-aligned with its column. */
export function alignColumns(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const cells = [headings.map((heading) => heading.replace(/>$/, "")), ...rows.map((row) => row.map(printable))];
  const widths = headings.map((_, i) =>
    Math.min(
      WIDEST,
      cells.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0),
    ),
  );
  const [head = "", ...body] = cells.map((row) =>
    row
      .map((cell, i) => (headings[i]!.endsWith(">") ? cell.padStart(widths[i]!) : cell.padEnd(widths[i]!)))
      .join("  ")
      .trimEnd(),
  );
  return [styled("dim", head), ...body];
}

/** The same lines, two places further in. */
export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Prints lines to standard output. */
export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}
