// The arrays that transforms and joins pass to each other.
import { is64BitInteger } from "@pj/base";
import type { PrimitiveType, TransformArray, TransformBatch, TransformOutput, TransformValue } from "@pj/base";

/** One series in time order. */
export interface Samples {
  readonly times: BigInt64Array;
  readonly values: TransformArray;
}

/** A {@link TransformArray} that can be filled. */
export type WritableArray = Float64Array | BigInt64Array | BigUint64Array | string[];

/** The array in which a transform sees values of a type. */
function createArray(type: PrimitiveType, length: number): WritableArray {
  if (type === "string") return Array.from({ length }, () => "");
  if (!is64BitInteger(type)) return new Float64Array(length);
  return type === "int64" ? new BigInt64Array(length) : new BigUint64Array(length);
}

/** Part of an array, shared with it where that is possible. */
export function sliceArray(values: TransformArray, start: number, end: number): TransformArray {
  return "subarray" in values ? values.subarray(start, end) : values.slice(start, end);
}

/** Copies values into an array of the same kind. */
function copyInto(target: WritableArray, source: TransformArray, offset: number): void {
  if (Array.isArray(target)) for (let i = 0; i < source.length; i++) target[offset + i] = source[i] as string;
  else target.set(source as never, offset);
}

/** A copy of some series of one type, end to end. */
export function concatSamples(type: PrimitiveType, parts: readonly Samples[]): Samples {
  const times = new BigInt64Array(parts.reduce((sum, part) => sum + part.times.length, 0));
  const values = createArray(type, times.length);
  let offset = 0;
  for (const part of parts) {
    times.set(part.times, offset);
    copyInto(values, part.values, offset);
    offset += part.times.length;
  }
  return { times, values };
}

/** The values at the given indexes. */
export function gather(values: TransformArray, indexes: Int32Array): TransformArray {
  if (!("subarray" in values)) return Array.from(indexes, (index) => values[index]!);
  if (values instanceof Float64Array) {
    const doubles = new Float64Array(indexes.length);
    for (let i = 0; i < indexes.length; i++) doubles[i] = values[indexes[i]!]!;
    return doubles;
  }
  const integers =
    values instanceof BigInt64Array ? new BigInt64Array(indexes.length) : new BigUint64Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) integers[i] = values[indexes[i]!]!;
  return integers;
}

/** One sample as a batch, so that a transform needs only its batch form. */
export function batchOfOne(time: bigint, values: readonly TransformValue[]): TransformBatch {
  const columns = values.map((value) => {
    if (typeof value === "bigint") return value < 0n ? BigInt64Array.of(value) : BigUint64Array.of(value);
    return typeof value === "number" ? Float64Array.of(value) : [value];
  });
  return { times: BigInt64Array.of(time), columns };
}

/** Numbers as doubles. Each 64-bit integer that this rounds is counted as `precision-lost`. */
export function toDoubles(
  values: TransformArray | readonly bigint[],
  report: Pick<TransformOutput, "warn">,
): Float64Array {
  if (values instanceof Float64Array) return values;
  const doubles = new Float64Array(values.length);
  let rounded = 0;
  for (let i = 0; i < values.length; i++) {
    const double = (doubles[i] = Number(values[i]));
    if (!Number.isSafeInteger(double) && (!Number.isFinite(double) || BigInt(double) !== values[i])) rounded++;
  }
  if (rounded > 0) {
    const message = "a 64-bit integer was rounded to a double; to keep it exact, first subtract a nearby integer";
    report.warn("precision-lost", message, rounded);
  }
  return doubles;
}
