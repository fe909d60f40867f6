// Gathers one column of a row group that is to be written, in memory that grows with its values and not with its nulls.
import { type BitView, type ColumnValues, getBit, type PrimitiveType, type Value, type ValueArray } from "@pj/base";
import { joinValues, sliceValues } from "@pj/format-kit/flatten";
import type { ColumnSource } from "hyparquet-writer";

/** The values of consecutive rows from `firstRow` on or, if there are `rows`, of those after it. */
interface Part {
  readonly firstRow: number;
  readonly values: ValueArray | readonly Value[];
  readonly rows?: readonly number[];
}

/** The set bits from `start` up to `end`, counted from `start`. */
function setBitsIn(bits: BitView, start: number, end: number): number[] {
  const rows: number[] = [];
  for (let row = start; row < end; row++) {
    const position = bits.bitOffset + row;
    if (bits.bytes[position >>> 3] === 0) row += 7 - (position & 7);
    else if (getBit(bits, row)) rows.push(row - start);
  }
  return rows;
}

function hasNegativeZero(cells: ArrayLike<Value | null>): boolean {
  for (let i = 0; i < cells.length; i++) if (Object.is(cells[i], -0)) return true;
  return false;
}

/** The rows of one column that wait for their row group to be full. */
export class HeldColumn {
  rowCount = 0;
  valueCount = 0;
  readonly #type: PrimitiveType;
  readonly #parts: Part[] = [];

  constructor(type: PrimitiveType) {
    this.#type = type;
  }

  /** Appends rows `start` up to `end`. */
  add({ values, validity }: ColumnValues, start: number, end: number): this {
    const firstRow = this.rowCount;
    const rows = validity && setBitsIn(validity, start, end);
    const count = rows?.length ?? end - start;
    if (!rows || count === end - start) this.#parts.push({ firstRow, values: sliceValues(values, start, end) });
    else if (count > 0) this.#parts.push({ firstRow, rows, values: rows.map((row) => values[start + row]!) });
    this.rowCount += end - start;
    this.valueCount += count;
    return this;
  }

  /** Visits the values in the order of their rows. */
  forEach(visit: (value: Value, row: number) => void): void {
    for (const { firstRow, values, rows } of this.#parts) {
      for (let i = 0; i < values.length; i++)
        visit(this.#type === "bool" ? values[i] !== 0 : values[i]!, firstRow + (rows ? rows[i]! : i));
    }
  }

  /** The column as hyparquet-writer takes it. */
  toSource(name: string): ColumnSource {
    const data = this.#cells();
    // The writer's dictionaries take -0 for 0.
    const encoding = this.#type.startsWith("float") && hasNegativeZero(data) ? ("PLAIN" as const) : undefined;
    return { name, data: data as unknown[], encoding };
  }

  /** hyparquet-writer takes nulls, bools and uint32 only in plain arrays, which are several times slower than typed ones. */
  #cells(): ValueArray | (Value | null)[] {
    if (this.#type !== "bool" && this.#type !== "uint32" && this.valueCount === this.rowCount)
      return joinValues(
        this.#type,
        this.#parts.map(({ values }) => values as ValueArray),
      );
    const cells = Array<Value | null>(this.rowCount).fill(null);
    this.forEach((value, row) => (cells[row] = value));
    return cells;
  }
}
