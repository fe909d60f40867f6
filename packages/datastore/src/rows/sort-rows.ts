/** Sorts a row buffer by time, at a cost that follows the number of late rows. */
import { is64BitInteger, wordsOf } from "@pj/base";
import { Address, sharedScratch } from "../kernels/scratch.js";
import type { ColumnBuffer } from "./column-buffer.js";
import type { RowBuffer } from "./row-buffer.js";
import { difference, searchWordsAhead } from "./words.js";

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

/** Slides the items that were on time to their places, from the end. As late ones move back, these only move on. */
function slideOnTime(items: Slidable, count: number, { taken, to }: Moves): void {
  let [sourceEnd, targetEnd] = [count, count];
  for (let t = taken.length - 1, n = to.length - 1; n >= 0;) {
    const lastTaken = t < 0 ? -1 : taken[t]!;
    const run = Math.min(sourceEnd - lastTaken, targetEnd - to[n]!) - 1;
    // In reversed or shuffled rows nearly every run is empty, and the call is what costs.
    if (run > 0 && targetEnd > sourceEnd) items.copyWithin(targetEnd - run, sourceEnd - run, sourceEnd);
    sourceEnd -= run;
    targetEnd -= run;
    if (t >= 0 && sourceEnd - 1 === lastTaken) {
      sourceEnd--;
      t--;
    } else {
      targetEnd--;
      n--;
    }
  }
}

function applyMoves<T>(items: Slidable & { [index: number]: T }, count: number, moves: Moves): void {
  const held = moves.from.map((index) => items[index]!);
  slideOnTime(items, count, moves);
  for (let n = 0; n < held.length; n++) items[moves.to[n]!] = held[n]!;
}

/** Some rows in time order, equal times in their own order. */
function byTime(words: Int32Array, rows: readonly number[]): number[] {
  const apart = (a: number, b: number): number =>
    difference(words[2 * a + 1]!, words[2 * a]!, words[2 * b + 1]!, words[2 * b]!);
  // A sort with no callback is several times quicker. It can be used where a time and a place fit one double together.
  const keys = new Float64Array(rows.length);
  for (let n = 0; n < keys.length; n++) {
    keys[n] = apart(rows[n]!, rows[0]!) * keys.length + n;
    if (Math.abs(keys[n]!) >= 2 ** 51) return rows.toSorted(apart);
  }
  keys.sort();
  return rows.map((_, n) => rows[keys[n]! - Math.floor(keys[n]! / keys.length) * keys.length]!);
}

/** Sorts the times, and gives the moves that did it. Of equal stamps, the one that was on time came first. */
function sortTimes({ times, timeWords: words, rowCount }: RowBuffer, taken: readonly number[]): Moves {
  const from = byTime(words, taken);
  const held = new BigInt64Array(from.length);
  for (let n = 0; n < from.length; n++) held[n] = times[from[n]!]!;
  // With each late time replaced by the one before it, the times are in order, and can be searched where they are.
  for (const row of taken) times[row] = times[row - 1]!;
  const heldWords = wordsOf(held);
  const to: number[] = [];
  for (let n = 0, place = 0, takenBefore = 0; n < from.length; n++) {
    const nextLow = (heldWords[2 * n]! + 1) | 0;
    place = searchWordsAhead(words, place, rowCount, heldWords[2 * n + 1]! + (nextLow === 0 ? 1 : 0), nextLow);
    while (takenBefore < taken.length && taken[takenBefore]! < place) takenBefore++;
    to.push(place - takenBefore + n);
  }
  const moves = { taken, from, to };
  slideOnTime(times, rowCount, moves);
  for (let n = 0; n < to.length; n++) times[to[n]!] = held[n]!;
  return moves;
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
