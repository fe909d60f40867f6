/** The fast path for rows that have a value for each of the same fields. */
import type { FieldHandle, Timestamp } from "@pj/base";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import type { BoundFields } from "./bound-fields.js";
import { asStored } from "./store-row.js";

/** Not a power of two, so that the columns of a row do not compete for one set of the cache. */
const BLOCK_ROWS = 1032;
const MOST_COLUMNS = 256;

const NO_VALUES = new Float64Array(0);
const NO_TIMES = new BigInt64Array(0);

/**
 * Copies a row into its columns. V8 unrolls no loop, and the turns of this one would cost more than the copies. Each
 * `| 0` spares a check for overflow.
 */
function transposeRow(values: Float64Array, width: number, block: Float64Array, row: number): void {
  let i = width & 1;
  let at = (row + Math.imul(i, BLOCK_ROWS)) | 0;
  if (i === 1) block[row] = values[0]!;
  if (width & 2) {
    block[at] = values[i]!;
    block[(at + BLOCK_ROWS) | 0] = values[(i + 1) | 0]!;
    i += 2;
    at = (at + 2 * BLOCK_ROWS) | 0;
  }
  for (; i < width; i = (i + 4) | 0, at = (at + 4 * BLOCK_ROWS) | 0) {
    block[at] = values[i]!;
    block[(at + BLOCK_ROWS) | 0] = values[(i + 1) | 0]!;
    block[(at + 2 * BLOCK_ROWS) | 0] = values[(i + 2) | 0]!;
    block[(at + 3 * BLOCK_ROWS) | 0] = values[(i + 3) | 0]!;
  }
}

/**
 * Gathers a run of rows that have a value for each of the same fields. Such values need no bookkeeping of their own,
 * and those of float64 no check, so a row is one small loop, and the columns get them later in bulk.
 */
export class RowBlock {
  #columns: readonly ColumnBuffer[] = [];
  #frozenFields: readonly FieldHandle[] = [];
  #width = 0;
  #times = NO_TIMES;
  /** A stretch of `BLOCK_ROWS` for each column. */
  #values = NO_VALUES;
  /** For each column, nothing if it is float64, and else a list, which holds its values if they are texts or bigints. */
  #others: ((string | bigint)[] | undefined)[] = [];
  #isAllFloat64 = true;
  #count = 0;
  #room = 0;

  /** Starts a run of at most `room` rows, if these columns suit one. */
  open(rows: RowBuffer, { columns, frozenHandles }: BoundFields, room: number): void {
    if (columns.length > MOST_COLUMNS) return;
    if (this.#times === NO_TIMES || this.#values.length < columns.length * BLOCK_ROWS) {
      // A slow topic never gets a block, so that one at most doubles what its stage holds.
      if (rows.rowCount < BLOCK_ROWS) return;
      this.#times = new BigInt64Array(BLOCK_ROWS);
      this.#values = new Float64Array(columns.length * BLOCK_ROWS);
    }
    if (columns !== this.#columns) {
      this.#others = columns.map(({ type }) => (type === "float64" ? undefined : []));
      this.#isAllFloat64 = this.#others.every((list) => list === undefined);
    }
    this.#columns = columns;
    this.#frozenFields = frozenHandles ?? [];
    this.#width = columns.length;
    this.#room = Math.min(BLOCK_ROWS, room);
  }

  get hasRoom(): boolean {
    return this.#count < this.#room;
  }

  get isFull(): boolean {
    return this.#count === BLOCK_ROWS;
  }

  /** Whether these are the fields of the run, judged by the identity of a frozen array alone. */
  isFor(fields: readonly FieldHandle[]): boolean {
    return fields === this.#frozenFields;
  }

  /** Gives `false`, and adds nothing, for a row that is not plainly right. There must be room. */
  add(time: Timestamp, values: ArrayLike<unknown>): boolean {
    if (typeof time !== "bigint" || BigInt.asIntN(64, time) !== time) return false;
    const row = this.#count;
    const width = this.#width;
    // Separate loops, as one that has seen other kinds of array boxes every double that it reads.
    if (!this.#isAllFloat64) {
      if (!this.#addMixed(values)) return false;
    } else if (values instanceof Float64Array) {
      if (values.length !== width) return false;
      transposeRow(values, width, this.#values, row);
    } else if (!this.#addNumbers(values)) return false;
    this.#times[row] = time;
    this.#count = row + 1;
    return true;
  }

  /** Ends the run, and appends its rows. This must come before anything else reads or writes `rows`. */
  close(rows: RowBuffer): void {
    const count = this.#count;
    this.#count = this.#room = 0;
    if (count === 0) return;
    const firstRow = rows.appendTimes(this.#times.subarray(0, count));
    for (let i = 0; i < this.#width; i++) {
      const column = this.#columns[i]!;
      const index = column.addRun(firstRow, count);
      const others = this.#others[i];
      if (column.type === "string")
        for (let row = 0; row < count; row++) column.texts[index + row] = others![row] as string;
      else if (others?.length)
        for (let row = 0; row < count; row++) column.bigints[index + row] = others[row] as bigint;
      else column.doubles.set(this.#values.subarray(i * BLOCK_ROWS, i * BLOCK_ROWS + count), index);
    }
  }

  #addMixed(values: ArrayLike<unknown>): boolean {
    if (values.length !== this.#width) return false;
    const block = this.#values;
    const others = this.#others;
    for (let i = 0, at = this.#count; i < others.length; i++, at = (at + BLOCK_ROWS) | 0) {
      const value = values[i];
      const list = others[i];
      if (list === undefined) {
        if (typeof value !== "number") return false;
        block[at] = value;
        continue;
      }
      const stored = asStored(this.#columns[i]!, value);
      if (stored === undefined) return false;
      if (typeof stored === "number") block[at] = stored;
      else list[this.#count] = stored;
    }
    return true;
  }

  #addNumbers(values: ArrayLike<unknown>): boolean {
    if (values.length !== this.#width) return false;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (typeof value !== "number") return false;
      this.#values[this.#count + i * BLOCK_ROWS] = value;
    }
    return true;
  }
}
