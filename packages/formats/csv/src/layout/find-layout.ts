// Chooses a file's delimiter, from its first rows.
import { ok, type Result } from "@pj/base";
import type { TextWindow } from "@pj/format-kit";
import { isTimeName } from "@pj/format-kit/time";
import { findTable, mode, type TableParts } from "./find-table.js";
import { sampleRows } from "./sample-rows.js";

/** How a file is laid out. */
export interface Layout extends TableParts {
  readonly delimiter: string;
  /** Where the first row of data lies in the window. */
  readonly dataStart: number;
}

/** In order of preference, with what it counts against each that it is also common within text. */
const DELIMITERS: readonly (readonly [string, number])[] = [
  [",", 0],
  ["\t", 0],
  [";", 0],
  ["|", 0.05],
  [" ", 0.3],
];
const SINGLE_COLUMN_PENALTY = 0.35;
const MOST_SAMPLE_BYTES = 16 << 20;

/** Whether spaces have cut through `2025-06-01 12:00:00,1`, which would also make a name for time of `Time sent`. */
function splitsDates(delimiter: string, data: Layout["data"]): boolean {
  return (
    delimiter === " " &&
    data.some((row) => row.cells.some((cell, i) => row.kinds[i] === "word" && /^\d+:\d+.*[,;|]/.test(cell)))
  );
}

/** The right delimiter gives rows of equal length, a header of that length that names time, and cells that are values. */
function score({ header, data, delimiter, valueColumns }: Layout): number {
  const rows = data.length > 0 ? data : header ? [header] : [];
  const length = mode(rows.map((row) => row.cells.length));
  if (length < 2 && delimiter !== "," && (header?.width ?? 0) < 2) return -Infinity;
  const evenShare = rows.filter((row) => row.cells.length === length).length / rows.length;
  const kinds = data.flatMap((row) => row.kinds).filter((kind) => kind !== "blank");
  const valueShare = kinds.filter((kind) => kind === "value").length / Math.max(1, kinds.length);
  const headerFits = header && [header.cells.length, header.width].some((n) => n === length || n === rows[0]!.width);
  const isSingle = Math.max(length, header?.width ?? 0) < 2;
  const namesTime = valueColumns.some((column) => isTimeName(header?.cells[column] ?? ""));
  const headerShare = (!header ? 0 : headerFits ? 1 : 0.3) + (namesTime && !splitsDates(delimiter, data) ? 1 : 0);
  // A single column is even, and fits its header, by default: only its values speak for it.
  return isSingle
    ? (valueShare > 0.5 ? 2 + headerShare : 0) - SINGLE_COLUMN_PENALTY
    : evenShare + valueShare + headerShare;
}

function layoutWith(window: TextWindow, start: number, delimiter: string): Layout {
  const rows = sampleRows(window, start, delimiter);
  const table = findTable(rows, delimiter);
  return { ...table, delimiter, dataStart: table.data[0]?.start ?? Math.min(rows.at(-1)?.end ?? start, window.end) };
}

function bestLayout(window: TextWindow): Layout {
  const text = window.bytes.subarray(0, window.end);
  const declared = /^"?sep=([\t ,;:|^~!@$&*])"?[,;\t]*[\r\n]/i.exec(String.fromCharCode(...text.subarray(0, 256)));
  if (declared) return layoutWith(window, declared[0].length, declared[1]!);
  const occurs = (delimiter: string): boolean => delimiter === "," || text.indexOf(delimiter.charCodeAt(0)) >= 0;
  const scored = DELIMITERS.filter(([delimiter]) => occurs(delimiter)).map(([delimiter, penalty]) => {
    const layout = layoutWith(window, 0, delimiter);
    return { layout, points: score(layout) - penalty };
  });
  return scored.reduce((best, next) => (next.points > best.points ? next : best)).layout;
}

/** Finds the delimiter, the header and the first row of data. The window stays at the start, and grows if it must. */
export async function findLayout(window: TextWindow): Promise<Result<Layout>> {
  for (;;) {
    const layout = bestLayout(window);
    const isEnough = layout.data.length >= (window.end < MOST_SAMPLE_BYTES ? 8 : 1);
    if (window.isLast || isEnough) return ok(layout);
    const advanced = await window.advance(0);
    if (!advanced.ok) return advanced;
  }
}
