// Turns a column of stored numbers into doubles.
import type { ValueArray } from "@pj/base";

/** The values as doubles. An array that holds doubles already is not copied. */
export function toDoubles(values: Exclude<ValueArray, string[]>): Float64Array {
  if (values instanceof Float64Array) return values;
  const isWide = values instanceof BigInt64Array || values instanceof BigUint64Array;
  return isWide ? Float64Array.from(values, Number) : new Float64Array(values);
}

/** `value * factor + offset` for each value, in a new array. */
export function scaled(values: Exclude<ValueArray, string[]>, factor: number, offset: number): Float64Array {
  const doubles = values instanceof Float64Array ? values.slice() : toDoubles(values);
  for (let i = 0; i < doubles.length; i++) doubles[i] = doubles[i]! * factor + offset;
  return doubles;
}
