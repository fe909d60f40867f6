// The first rows of a file as text, which its layout is judged by.
import { parseDateParts } from "@pj/base";
import { TextCache, type TextWindow } from "@pj/format-kit";
import { meansNoValue, parseValue } from "../cells/cell-value.js";
import { Notation } from "../cells/notation.js";
import { RowTokenizer } from "../row-tokenizer.js";

/** A `value` is a number, a bool or a date. A `blank` is empty, or stands in for a missing value. */
export type CellKind = "value" | "word" | "blank";

/** One of the first rows of a file. */
export interface SampleRow {
  /** Its first byte in the window, and the one after its line end. */
  readonly start: number;
  readonly end: number;
  readonly cells: readonly string[];
  readonly kinds: readonly CellKind[];
  /** The number of its cells up to the last that is not empty. */
  readonly width: number;
  readonly isComment: boolean;
}

const ENOUGH_DATA_ROWS = 64;
const MOST_ROWS = 1000;
const MOST_COMMENTS = 20_000;
const MOST_CELLS = 100_000;

/** What trimmed text is. */
export function kindOf(text: string): CellKind {
  if (text === "" || meansNoValue(text)) return "blank";
  return parseValue(text, new Notation()) !== undefined || parseDateParts(text) ? "value" : "word";
}

/** Whether a row that starts with this cell is a comment. */
export function startsComment(cell: string): boolean {
  return /^(?:#|%|\/\/)/.test(cell) && !meansNoValue(cell);
}

/** The row that a tokenizer has just read, from `start` to `end`. */
export function sampleRow(tokenizer: RowTokenizer, start: number, end: number): SampleRow {
  const cells = Array.from({ length: tokenizer.count }, (_, i) => tokenizer.text(i));
  const isComment = !tokenizer.isQuoted(0) && startsComment(cells[0]!);
  // In `# time x y`, the mark belongs to no name.
  if (isComment && tokenizer.delimiter === " " && /^[#%/]+$/.test(cells[0]!)) cells.shift();
  else if (isComment) cells[0] = cells[0]!.replace(/^[#%/]+ +/, "");
  const kinds = cells.map((cell) => kindOf(cell.trim()));
  return { start, end, cells, kinds, width: cells.findLastIndex(Boolean) + 1, isComment };
}

/** Reads the rows that are not blank from `start` on, until there are enough to show the table. */
export function sampleRows(window: TextWindow, start: number, delimiter: string): SampleRow[] {
  const tokenizer = new RowTokenizer(window, delimiter);
  const rows: SampleRow[] = [];
  let dataRows = 0;
  let comments = 0;
  let cellCount = 0;
  for (let at = start, end; at < window.end && (end = tokenizer.next(at)) >= 0; at = end) {
    if (tokenizer.isEmptyFrom(0)) continue;
    const row = sampleRow(tokenizer, at, end);
    const { cells, kinds, isComment } = row;
    rows.push(row);
    if (!isComment && kinds[0] === "value") dataRows++;
    if (isComment && comments++ < MOST_COMMENTS) continue;
    cellCount += cells.length;
    if (
      dataRows === ENOUGH_DATA_ROWS ||
      rows.length >= MOST_ROWS + Math.min(comments, MOST_COMMENTS) ||
      (cellCount > MOST_CELLS && dataRows > 1)
    )
      break;
  }
  if (delimiter !== " ") return rows;
  // The very last row may be cut short.
  const lastRows = rows.filter((row) => row.kinds.includes("value")).slice(-2);
  const width = Math.max(0, ...lastRows.map((row) => row.cells.length));
  return rows.map((row) => rejoinNames(row, width, window));
}

/** Between spaces, a header may have more words than the table has columns: `Time (s)  Air speed`. */
export function rejoinNames(row: SampleRow, width: number, window: TextWindow): SampleRow {
  if (row.width <= width || row.kinds.includes("value")) return row;
  const line = new TextCache().text(window.bytes, row.start, Math.min(row.end, window.end));
  const bare = (row.isComment ? line.replace(/^\s*[#%/]+ /, "") : line).trim();
  const cells = [/\s{2,}|\t/, /\s(?![\s([])/].map((gap) => bare.split(gap)).find(({ length }) => length === width);
  return cells ? { ...row, cells: cells.map((cell) => cell.trim()), kinds: cells.map(() => "word"), width } : row;
}
