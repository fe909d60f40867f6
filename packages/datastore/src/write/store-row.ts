/** Checks a row's values against their types and stores them, in one pass. */
import type { ColumnBuffer } from "../rows/column-buffer.js";

function asStoredNumber(column: ColumnBuffer, value: number): number | undefined {
  switch (column.type) {
    case "float32":
      return Number.isFinite(Math.fround(value)) || !Number.isFinite(value) ? Math.fround(value) : undefined;
    // Each of these shifts gives the value back only if it fits. Adding 0 turns −0 into 0.
    case "int32":
      return (value | 0) === value ? value + 0 : undefined;
    case "uint32":
      return value >>> 0 === value ? value + 0 : undefined;
    case "int16":
      return (value << 16) >> 16 === value ? value + 0 : undefined;
    case "uint16":
      return (value & 0xffff) === value ? value + 0 : undefined;
    case "int8":
      return (value << 24) >> 24 === value ? value + 0 : undefined;
    case "uint8":
      return (value & 0xff) === value ? value + 0 : undefined;
    default:
      return undefined;
  }
}

/** A value as its column holds it, a bool as 0 or 1. Gives nothing for one that `checkValue` would refuse, and for null. */
export function asStored(column: ColumnBuffer, value: unknown): number | string | bigint | undefined {
  const { type } = column;
  if (typeof value === "number") return type === "float64" ? value : asStoredNumber(column, value);
  if (typeof value === "string") return type === "string" ? value : undefined;
  if (typeof value === "boolean") return type === "bool" ? Number(value) : undefined;
  if (typeof value !== "bigint") return undefined;
  const fits =
    type === "int64" ? BigInt.asIntN(64, value) === value : type === "uint64" && BigInt.asUintN(64, value) === value;
  return fits ? value : undefined;
}

function storeNumber(column: ColumnBuffer, row: number, value: number): boolean {
  if (column.type !== "float64") {
    const stored = asStoredNumber(column, value);
    if (stored === undefined) return false;
    value = stored;
  }
  const index = column.add(row);
  column.doubles[index] = value;
  return true;
}

function storeOther(column: ColumnBuffer, row: number, value: unknown): boolean {
  const stored = asStored(column, value);
  if (stored === undefined) return false;
  const index = column.add(row);
  if (typeof stored === "number") column.doubles[index] = stored;
  else if (typeof stored === "string") column.texts[index] = stored;
  else column.bigints[index] = stored;
  return true;
}

/** Stores a value in each column, up to the first that `checkValue` would refuse. Gives how many it got past. */
export function storeRow(columns: readonly ColumnBuffer[], row: number, values: ArrayLike<unknown>): number {
  for (let i = 0; i < columns.length; i++) {
    const value = values[i];
    const isStored =
      typeof value === "number"
        ? storeNumber(columns[i]!, row, value)
        : value === null || storeOther(columns[i]!, row, value);
    if (!isStored) return i;
  }
  return columns.length;
}
