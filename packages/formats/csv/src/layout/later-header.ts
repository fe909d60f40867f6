/** Finds a header below the first, as where a logger has started again or two files were joined. */
import type { RowTokenizer } from "../row-tokenizer.js";
import type { KnownNames } from "./known-names.js";
import { rejoinNames, type SampleRow, sampleRow } from "./sample-rows.js";

/** A header, with the rows around it that are no data. */
export interface LaterHeader {
  readonly notes: readonly SampleRow[];
  readonly header: SampleRow;
  readonly units: SampleRow | undefined;
  /** Where the rows that it names begin in the window. */
  readonly dataStart: number;
}

/** How far from a row of words a header is looked for. */
const MOST_ROWS = 1000;

/** Whether a row has values, and is not a name with its value, such as `gain,4` or `rate,100,Hz`. */
function isData({ kinds, isComment }: SampleRow, keyCell: number): boolean {
  const count = (kind: string): number => kinds.filter((each) => each === kind).length;
  if (isComment || count("value") === 0) return false;
  return kinds[0] !== "word" || count("value") > count("word") || (keyCell > 0 && kinds[keyCell] === "value");
}

/** Whether a row has words over values, as units do, and is neither a comment nor data that is missing its numbers. */
function isBelowHeader(row: SampleRow): boolean {
  return row.isComment || !row.kinds.includes("value");
}

function followsBlankLine(bytes: Uint8Array, start: number): boolean {
  return /\n\r?\n$|\r\r$/.test(String.fromCharCode(...bytes.subarray(Math.max(0, start - 3), start)));
}

/** The header among some rows that are followed by `data`, and the rows that go with it. */
function pickHeader(
  rows: readonly SampleRow[],
  data: SampleRow | undefined,
  known: KnownNames,
): LaterHeader | undefined {
  const scores = rows.map(() => 0);
  for (let i = rows.length - 1, next = data; i >= 0; i--) {
    scores[i] = known.score(rows[i]!, next);
    if (!isBelowHeader(rows[i]!)) next = rows[i];
  }
  const best = Math.max(0, ...scores);
  if (best === 0) return undefined;
  const at = scores.indexOf(best);
  const header = rows[at]!;
  const below = rows.slice(at + 1);
  const end = below.findIndex((row, i) => !isBelowHeader(row) || (scores[at + 1 + i]! > 0 && known.isMostlyKnown(row)));
  const extras = end < 0 ? below : below.slice(0, end);
  const units = extras.find((row) => row.cells.length * 2 > header.width && row.kinds.includes("word"));
  const notes = [...rows.slice(0, at), ...extras.filter((row) => row !== units)];
  return { notes, header, units, dataStart: (extras.at(-1) ?? header).end };
}

/**
 * Looks at the rows from `start` up to the next row of data, whose key cell is a value. Gives their header, or else the
 * position up to which there is none, or `undefined` if the window ends too soon to tell.
 */
export function findLaterHeader(
  cells: RowTokenizer,
  start: number,
  keyCell: number,
  known: KnownNames,
): LaterHeader | number | undefined {
  const { window } = cells;
  const rows: SampleRow[] = [];
  let data: SampleRow | undefined;
  let at = start;
  while (!data && rows.length < MOST_ROWS) {
    const end = at < window.end ? cells.next(at) : -1;
    if (end < 0 && !window.isLast) return undefined;
    if (end < 0) break;
    const row = cells.isEmptyFrom(0) ? undefined : sampleRow(cells, at, end);
    if (row && isData(row, keyCell) && known.score(row, undefined) === 0) data = row;
    else if (row) rows.push(row);
    at = end;
  }
  const joined = data && cells.delimiter === " " ? rows.map((row) => rejoinNames(row, data.width, window)) : rows;
  // With no known name, only a blank line above sets a header apart from a message between rows.
  const last = rows.at(-1);
  const isOther = last && known.headsOtherTable(last, data) && followsBlankLine(window.bytes, last.start);
  const other = isOther ? { notes: rows.slice(0, -1), header: last, units: undefined, dataStart: last.end } : at;
  return pickHeader(joined, data, known) ?? other;
}
