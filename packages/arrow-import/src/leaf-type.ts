// Maps Arrow's types to those of fields.
import type { PrimitiveType } from "@pj/base";
import type { LeafColumn } from "@pj/format-kit/flatten";
import { DataType, DateUnit, Precision } from "apache-arrow";

/** What an Arrow type without children becomes. */
export type LeafType = Pick<LeafColumn, "type" | "unit" | "isTimestamp">;

/** In the order of Arrow's `TimeUnit`. */
const UNITS = ["s", "ms", "us", "ns"] as const;

/** Gives `undefined` for a nested type, and for one that no field can hold. */
export function leafTypeOf(type: DataType): LeafType | undefined {
  if (DataType.isInt(type)) {
    const name = `${type.isSigned ? "int" : "uint"}${type.bitWidth}`;
    return [8, 16, 32, 64].includes(type.bitWidth) ? { type: name as PrimitiveType } : undefined;
  }
  if (DataType.isFloat(type)) {
    if (type.precision === Precision.DOUBLE) return { type: "float64" };
    return type.precision in Precision ? { type: "float32" } : undefined;
  }
  if (DataType.isDecimal(type)) return [32, 64, 128, 256].includes(type.bitWidth) ? { type: "float64" } : undefined;
  if (DataType.isBool(type)) return { type: "bool" };
  if (DataType.isUtf8(type) || DataType.isLargeUtf8(type) || DataType.isUtf8View(type)) return { type: "string" };
  if (DataType.isDate(type)) return { type: "int64", unit: type.unit === DateUnit.DAY ? "d" : "ms" };
  if (DataType.isTimestamp(type) || DataType.isTime(type) || DataType.isDuration(type)) {
    const unit = UNITS[type.unit];
    return unit && { type: "int64", unit, isTimestamp: DataType.isTimestamp(type) };
  }
  return undefined;
}

/** Whether a type's entries are runs of its one child's. */
export function isListLike(type: DataType): boolean {
  return DataType.isList(type) || DataType.isLargeList(type) || DataType.isFixedSizeList(type) || DataType.isMap(type);
}

/** Whether a type's entries are byte strings. */
export function isBinary(type: DataType): boolean {
  return (
    DataType.isBinary(type) ||
    DataType.isLargeBinary(type) ||
    DataType.isBinaryView(type) ||
    (DataType.isFixedSizeBinary(type) && type.byteWidth > 0)
  );
}
