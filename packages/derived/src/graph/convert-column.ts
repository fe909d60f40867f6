// Fits what a transform gave to the type of its output.
import { checkValue, createValueArray, is64BitInteger, isArrayOfType, unwrap } from "@pj/base";
import type { FieldSpec, TransformOutput, TransformValue, ValueArray } from "@pj/base";
import { toDoubles } from "../samples.js";

function toBools(values: Float64Array): Uint8Array {
  const bools = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) bools[i] = values[i] ? 1 : 0;
  return bools;
}

/** What a transform gave for an output, in the array that its field takes. Throws if a value does not fit. */
export function convertColumn(
  field: FieldSpec,
  values: ArrayLike<TransformValue>,
  report: Pick<TransformOutput, "warn">,
): ValueArray {
  const { type } = field;
  if (type !== "string" && isArrayOfType(type, values as unknown)) return values as ValueArray;
  if (type === "bool" && values instanceof Float64Array) return toBools(values);
  const column = createValueArray(type, values.length);
  for (let i = 0; i < values.length; i++) {
    let value = values[i]!;
    if (type === "bool" && typeof value !== "string") {
      column[i] = value ? 1 : 0;
      continue;
    }
    if (typeof value === "bigint" && type !== "string" && !is64BitInteger(type)) value = toDoubles([value], report)[0]!;
    else if (is64BitInteger(type) && Number.isInteger(value)) value = BigInt(value);
    if (type !== "float64" || typeof value !== "number") unwrap(checkValue(field, value));
    column[i] = value;
  }
  return column;
}
