import { is64BitInteger } from "@pj/base";
import { Address, sharedScratch } from "../kernels/scratch.js";
import type { ColumnBuffer } from "./column-buffer.js";
import type { RowBuffer } from "./row-buffer.js";
import { difference, searchWordsAhead, wordsOf } from "./words.js";

/**
 * How to sort by moving only the late items: those at `from` are taken out, and put back at `to`. All others keep their
 * order, and slide in whole runs. Late rows are usually few, so this is far cheaper than moving every row on its own.
 */
interface Moves {
  /** Rising. */
  readonly taken: readonly number[];
  /** The same indexes, in the order that they go back in. */
  readonly from: readonly number[];
  /** Rising. */
  readonly to: readonly number[];
}

/** So many times pass through the scratch memory at once, which keeps them in the nearest cache. */
const STRETCH_ROWS = 2048;

/** The rows whose time is before that of some earlier row. It may stop once it has found `enough`. */
function findLateRows({ timeWords, rowCount }: RowBuffer, enough: number): number[] {
  const { kernels, valueWords, codes } = sharedScratch();
  const late: number[] = [];
  valueWords.set(timeWords.subarray(0, 2));
  for (let row = 0; row < rowCount && late.length < enough; row += STRETCH_ROWS) {
    const count = Math.min(STRETCH_ROWS, rowCount - row);
    valueWords.set(timeWords.subarray(2 * row, 2 * (row + count)), 2);
    const lateCount = kernels.findLate(Address.values, count, Address.codes);
    for (let n = 0; n < lateCount; n++) late.push(row + (codes[n]! | 0));
  }
  return late;
}

/** Whether no time is before an earlier one. */
export function isSorted(rows: RowBuffer): boolean {
  return findLateRows(rows, 1).length === 0;
}

interface Slidable {
  copyWithin(target: number, start: number, end: number): unknown;
}

function slide(items: Slidable, start: number, end: number, by: number): void {
  // In reversed or shuffled rows nearly every run is empty, and the call is what costs.
  if (start < end) items.copyWithin(start + by, start, end);
}

/** Closes the gaps that the taken items leave. */
function closeGaps(items: Slidable, count: number, taken: readonly number[]): void {
  for (let n = 0; n < taken.length; n++) slide(items, taken[n]! + 1, taken[n + 1] ?? count, -n - 1);
}

/** Opens a gap at each of `to`, in items whose gaps have been closed. */
function openGaps(items: Slidable, count: number, to: readonly number[]): void {
  for (let n = to.length - 1; n >= 0; n--) slide(items, to[n]! - n, (to[n + 1] ?? count) - n - 1, n + 1);
}

function applyMoves<T>(items: Slidable & { [index: number]: T }, count: number, { taken, from, to }: Moves): void {
  const held = from.map((index) => items[index]!);
  closeGaps(items, count, taken);
  openGaps(items, count, to);
  for (let n = 0; n < to.length; n++) items[to[n]!] = held[n]!;
}

/** Sorts the times, and gives the moves that did it. Of equal stamps, the one that was on time came first. */
function sortTimes({ times, timeWords: words, rowCount }: RowBuffer, taken: readonly number[]): Moves {
  const from = taken.toSorted((a, b) => difference(words[2 * a + 1]!, words[2 * a]!, words[2 * b + 1]!, words[2 * b]!));
  const held = new BigInt64Array(from.length);
  // A late row is before some other row, so one more nanosecond still fits.
  const after = new BigInt64Array(from.length);
  for (let n = 0; n < from.length; n++) after[n] = (held[n] = times[from[n]!]!) + 1n;
  closeGaps(times, rowCount, taken);
  const afterWords = wordsOf(after);
  const onTimeCount = rowCount - taken.length;
  let place = 0;
  const to = from.map(
    (_, n) => n + (place = searchWordsAhead(words, place, onTimeCount, afterWords[2 * n + 1]!, afterWords[2 * n]!)),
  );
  openGaps(times, rowCount, to);
  for (let n = 0; n < to.length; n++) times[to[n]!] = held[n]!;
  return { taken, from, to };
}

function moveValues(column: ColumnBuffer, moves: Moves): void {
  if (column.type === "string") applyMoves(column.texts, column.count, moves);
  else if (is64BitInteger(column.type)) applyMoves(column.bigints, column.count, moves);
  else applyMoves(column.doubles, column.count, moves);
}

/** Where each row has gone, negated and less one for a late row. */
function newRowsOf(rowCount: number, { from, to }: Moves): Int32Array {
  const newRows = new Int32Array(rowCount);
  for (let n = 0; n < from.length; n++) newRows[from[n]!] = ~to[n]!;
  for (let row = 0, next = 0, n = 0; row < rowCount; row++) {
    if (newRows[row]! < 0) continue;
    for (; to[n] === next; n++) next++;
    newRows[row] = next++;
  }
  return newRows;
}

/** Gives the values of a column with nulls their new rows, and sorts them by those in the same way. */
function moveSparseValues(column: ColumnBuffer, newRows: Int32Array): void {
  const rows = column.listRows().subarray(0, column.count);
  const taken: number[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = newRows[rows[i]!]!;
    if (row < 0) taken.push(i);
    rows[i] = row < 0 ? ~row : row;
  }
  if (taken.length === 0) return;
  const from = taken.toSorted((a, b) => rows[a]! - rows[b]!);
  const lateRows = from.map((index) => rows[index]!);
  rows.sort();
  moveValues(column, { taken, from, to: lateRows.map((row) => column.rank(row)) });
}

/** Sorts rows by time, in place. Stable, so equal stamps keep arrival order. */
export function sortRows(rows: RowBuffer): void {
  const late = findLateRows(rows, Infinity);
  if (late.length === 0) return;
  const moves = sortTimes(rows, late);
  let newRows: Int32Array | undefined;
  for (const column of rows.columns) {
    if (column.count === rows.rowCount) moveValues(column, moves);
    else if (column.count > 0) moveSparseValues(column, (newRows ??= newRowsOf(rows.rowCount, moves)));
  }
}
