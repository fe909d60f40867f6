import { is64BitInteger } from "@pj/base";
import type { ColumnBuffer } from "./column-buffer.js";
import type { RowBuffer } from "./row-buffer.js";
import { wordsOf } from "./words.js";

function isSorted({ times, rowCount }: RowBuffer): boolean {
  // V8 compares two elements of such an array as machine integers.
  for (let row = 1; row < rowCount; row++) if (times[row]! < times[row - 1]!) return false;
  return true;
}

/** The rows in time order, equal stamps in arrival order. Only the late rows are sorted, as they are usually few. */
function timeOrder({ times, rowCount }: RowBuffer): Int32Array {
  const order = new Int32Array(rowCount);
  const late: number[] = [];
  let onTime = 1;
  for (let row = 1; row < rowCount; row++) {
    if (times[row]! < times[order[onTime - 1]!]!) late.push(row);
    else order[onTime++] = row;
  }
  late.sort((a, b) => (times[a]! < times[b]! ? -1 : times[a]! > times[b]! ? 1 : 0));
  // Merged from the back, in place. Of equal stamps, the one that was on time came first.
  for (let next = rowCount - 1; late.length > 0; next--) {
    const takesOnTime = onTime > 0 && times[order[onTime - 1]!]! > times[late[late.length - 1]!]!;
    order[next] = takesOnTime ? order[--onTime]! : late.pop()!;
  }
  return order;
}

function gatherWords(words: Int32Array, order: Int32Array, spare: Float64Array): void {
  const old = new Int32Array(spare.buffer);
  old.set(words.subarray(0, 2 * order.length));
  for (let i = 0; i < order.length; i++) {
    words[2 * i] = old[2 * order[i]!]!;
    words[2 * i + 1] = old[2 * order[i]! + 1]!;
  }
}

function gatherValues(column: ColumnBuffer, order: Int32Array, spare: Float64Array): void {
  const { doubles, texts } = column;
  if (column.type === "string") column.texts = Array.from(order, (index) => texts[index]!);
  else if (is64BitInteger(column.type)) gatherWords(wordsOf(column.bigints), order, spare);
  else {
    spare.set(doubles.subarray(0, order.length));
    for (let i = 0; i < order.length; i++) doubles[i] = spare[order[i]!]!;
  }
}

/** Moves a column with nulls to its new rows, and gives the order that its values must take. */
function renumberRows(
  column: ColumnBuffer,
  order: Int32Array,
  newRowOf: Int32Array,
  indexOfRow: Int32Array,
): Int32Array {
  const rows = column.listRows().subarray(0, column.count);
  for (let i = 0; i < rows.length; i++) {
    indexOfRow[rows[i]!] = i;
    rows[i] = newRowOf[rows[i]!]!;
  }
  return rows.sort().map((row) => indexOfRow[order[row]!]!);
}

/** Sorts rows by time, in place. Stable, so equal stamps keep arrival order. */
export function sortRows(rows: RowBuffer): void {
  if (isSorted(rows)) return;
  const order = timeOrder(rows);
  const spare = new Float64Array(order.length);
  const indexOfRow = new Int32Array(order.length);
  const newRowOf = new Int32Array(order.length);
  for (let row = 0; row < order.length; row++) newRowOf[order[row]!] = row;
  gatherWords(rows.timeWords, order, spare);
  for (const column of rows.columns) {
    if (column.count === order.length) gatherValues(column, order, spare);
    else if (column.count > 0) gatherValues(column, renumberRows(column, order, newRowOf, indexOfRow), spare);
  }
}
