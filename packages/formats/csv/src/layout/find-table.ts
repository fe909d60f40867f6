// Sorts the first rows of a file into notes, a header, units and data.
import { isTimeName, unitOfName } from "@pj/format-kit/time";
import { KnownNames } from "./known-names.js";
import type { CellKind, SampleRow } from "./sample-rows.js";

/** The first rows of a file, by the part that each plays. */
export interface TableParts {
  readonly notes: readonly SampleRow[];
  readonly header: SampleRow | undefined;
  readonly units: SampleRow | undefined;
  readonly data: readonly SampleRow[];
  /** How many cells most rows of data have, up to the last that is not empty. */
  readonly width: number;
  /** The columns that hold mostly numbers, bools or dates. */
  readonly valueColumns: readonly number[];
}

/** A header may have a row of units, of types and of rules below it. */
const MOST_ROWS_BELOW_HEADER = 3;

/** The most frequent of some numbers; of equals, the largest. */
export function mode(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || b - a)[0]?.[0] ?? 0;
}

function countKind(row: SampleRow, columns: readonly number[], kind: CellKind): number {
  return columns.filter((column) => row.kinds[column] === kind).length;
}

function hasMostlyValues(row: SampleRow, columns: readonly number[]): boolean {
  return countKind(row, columns, "value") > countKind(row, columns, "word");
}

/** Whether a row between the header and the first sure row of data is data too, if bad, and not units or a rule. */
function isDoubtfulData(row: SampleRow, valueColumns: readonly number[], keyColumn: number): boolean {
  if (row.isComment || row.cells.every((cell) => /^[-–—:]*$/.test(cell))) return false;
  if (row.kinds[keyColumn] === "value" || countKind(row, valueColumns, "word") === 0) return true;
  const others = valueColumns.filter((column) => column !== keyColumn);
  return hasMostlyValues(row, others) && unitOfName(row.cells[keyColumn] ?? "") === undefined;
}

/** The column in which a row has a name for time with a value close below it, or -1. */
function timeNameColumn(rows: readonly SampleRow[], index: number): number {
  const below = rows.slice(index + 1, index + 2 + MOST_ROWS_BELOW_HEADER).filter((row) => !row.isComment);
  const { cells, kinds } = rows[index]!;
  // A word beside a value is a note, such as `gain,4`, and ends the search.
  const firstFilled = (i: number): SampleRow | undefined =>
    below.find((row) => row.kinds[i] !== "blank" && row.kinds.includes("value"));
  return cells.findIndex((cell, i) => kinds[i] === "word" && isTimeName(cell) && firstFilled(i)?.kinds[i] === "value");
}

/** How much a row looks like the header, or 0 if it cannot be. */
function headerScore(row: SampleRow, width: number, valueColumns: readonly number[]): number {
  const filled = row.cells.filter(Boolean).length;
  const words = row.kinds.filter((kind) => kind === "word").length;
  const namesTime = valueColumns.some((column) => isTimeName(row.cells[column] ?? ""));
  const fits = row.isComment ? row.width >= width && row.cells.length <= width + 1 : row.cells.length * 2 > width;
  if (!fits || (!namesTime && filled === 1 && width > 2)) return 0;
  // Channels may be named by number, as in `x,1,2`, but `gain,4` is a note.
  if (!namesTime && words * 2 <= filled) return words > 0 && filled === width && width > 2 ? 0.1 : 0;
  const units = row.cells.filter((cell) => /^(?:[([].*[)\]]|[mnuµ]?s|sec|%|°.?|.{1,4}\/s.{0,2})$/.test(cell)).length;
  const shares = (Math.min(words, width) - units - Math.max(0, row.width - width) / 4) / width;
  return Math.max(0.1, 2 + (namesTime ? 4 : 0) + shares - (row.isComment ? 1.5 : 0));
}

function findHeader(above: readonly SampleRow[], width: number, valueColumns: readonly number[]): number {
  const scores = above.map((row) => headerScore(row, width, valueColumns));
  const best = Math.max(0, ...scores);
  // Notes come before the header, but units come right after it: so the first row of the last run of equals.
  let index = best > 0 ? scores.lastIndexOf(best) : -1;
  while (index > 0 && scores[index - 1] === best && above[index - 1]!.end === above[index]!.start) index--;
  return index;
}

/** The first table of some rows. It ends where another header has other columns, as those would blur its own. */
export function findTable(rows: readonly SampleRow[], delimiter: string): TableParts {
  const table = findParts(rows);
  const named = rows.find((row, i) => !row.kinds.includes("value") && timeNameColumn(rows, i) >= 0);
  const header = named ?? table.header;
  if (!header) return table;
  const known = new KnownNames(header, delimiter);
  const below = rows.slice(rows.indexOf(header) + 1);
  const hasValues = (row: SampleRow): boolean => !row.isComment && row.kinds.includes("value");
  const dataAt = below.findIndex(hasValues);
  const otherAt = below.findIndex((row, i) => {
    if (row.cells.join() === header.cells.join() ? i > dataAt : !row.kinds.includes("word")) return false;
    // Right below a header there may be units, which can share some of its names, as in `s,rpm,deg`.
    if (
      i < dataAt &&
      !(known.isMostlyKnown(row) && header.cells.every((name) => !isTimeName(name) || row.cells.includes(name)))
    )
      return false;
    const data = hasValues(row) ? undefined : below.slice(i + 1).find(hasValues);
    return !hasValues(row) && (known.score(row, data) > 0 || known.headsOtherTable(row, data));
  });
  if (otherAt < 0 || dataAt < 0) return table;
  // A header with no rows names nothing.
  if (otherAt < dataAt) return findTable([...rows.slice(0, rows.indexOf(header)), ...below.slice(otherAt)], delimiter);
  const isData = (row: SampleRow): boolean => hasValues(row) && row.cells.length * 2 > header.width;
  const last = below.slice(0, otherAt).findLast((row) => isData(row) && row.kinds[0] === below[dataAt]!.kinds[0]);
  return findParts(rows.slice(0, rows.indexOf(last ?? below[dataAt]!) + 1));
}

/** Tells notes, the header and units from data, by where the columns begin to hold values. */
function findParts(rows: readonly SampleRow[]): TableParts {
  const named = rows.findIndex((_, i) => timeNameColumn(rows, i) >= 0);
  const body = rows.slice(named + 1).filter((row) => !row.isComment && row.kinds.includes("value"));
  const typical = named >= 0 ? body : body.slice(body.length >> 1);
  const width = mode(typical.map((row) => row.width));
  const valueColumns = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const kinds = typical.map((row) => row.kinds[column]);
    return kinds.filter((kind) => kind === "value").length > kinds.filter((kind) => kind === "word").length;
  });
  const isData = (row: SampleRow): boolean =>
    !row.isComment && row.kinds[valueColumns[0]!] !== "word" && hasMostlyValues(row, valueColumns);
  const firstData = rows.findIndex(
    (row, i) => i > named && isData(row) && (named >= 0 || row.cells.length * 2 > width),
  );
  if (firstData < 0) return findTableOfWords(rows, named);

  const above = rows.slice(0, firstData);
  const headerAt = findHeader(above, width, valueColumns);
  const keyColumn = valueColumns.find((column) => isTimeName(above[headerAt]?.cells[column] ?? "")) ?? valueColumns[0]!;
  const early = above.findIndex((row, i) => i > headerAt && isDoubtfulData(row, valueColumns, keyColumn));
  const dataAt = headerAt >= 0 && early >= 0 ? early : firstData;
  const header = above[headerAt];
  const units = header && above.slice(headerAt + 1, dataAt).find((row) => row.cells.length * 2 > width);
  const notes = above.slice(0, dataAt).filter((row) => row !== header && row !== units);
  return { notes, header, units, data: rows.slice(dataAt).filter((row) => !row.isComment), width, valueColumns };
}

/** With no column of values to go by, the header is the first row that is as wide as most. */
function findTableOfWords(rows: readonly SampleRow[], named: number): TableParts {
  const width = mode(rows.filter((row) => !row.isComment).map((row) => row.cells.length));
  const headerAt =
    named >= 0
      ? named
      : Math.max(
          0,
          rows.findIndex((row) => !row.isComment && row.cells.length >= width),
        );
  const data = rows.slice(headerAt + 1);
  return { notes: rows.slice(0, headerAt), header: rows[headerAt], units: undefined, data, width: 0, valueColumns: [] };
}
