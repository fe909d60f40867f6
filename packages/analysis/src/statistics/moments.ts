// The plain statistics of samples that are no single range of a series, and so have no index to answer from.
import type { Statistics } from "@pj/runtime";

/** Doubles, or exact 64-bit integers. */
export type NumberArray = Float64Array | BigInt64Array | BigUint64Array;

/** The finite values of some stretches, each given as a first index and the index past its last. */
export function finiteIn(values: NumberArray, stretches: readonly number[]): NumberArray {
  let most = 0;
  for (let i = 0; i < stretches.length; i += 2) most += stretches[i + 1]! - stretches[i]!;
  const kept = new (values.constructor as new (length: number) => NumberArray)(most);
  let count = 0;
  for (let i = 0; i < stretches.length; i += 2) {
    for (let row = stretches[i]!, end = stretches[i + 1]!; row < end; row++) {
      const value = values[row]!;
      if (typeof value === "bigint" || Number.isFinite(value)) kept[count++] = value;
    }
  }
  return kept.subarray(0, count);
}

/** The nearest doubles, which are the same array if it holds doubles. */
export function toDoubles(values: NumberArray): Float64Array {
  return values instanceof Float64Array ? values : Float64Array.from(values as BigInt64Array, Number);
}

/** With no values it gives nothing. Unless all are finite, the mean is not, and the rest means nothing. */
export function momentsOf(values: NumberArray): Statistics | undefined {
  const count = values.length;
  if (count === 0) return undefined;
  let min = values[0]!;
  let max = min;
  for (let i = 1; i < count; i++) {
    if (values[i]! < min) min = values[i]!;
    if (values[i]! > max) max = values[i]!;
  }
  // In units of a power of two near the largest value, which is exact, no sum or square overflows.
  const unit = 2 ** Math.min(1023, Math.floor(Math.log2(Math.max(-Number(min), Number(max)) || 1)));
  const doubles = toDoubles(values);
  const first = doubles[0]! / unit;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) sum += doubles[i]! / unit - first;
  const mean = first + sum / count;
  for (let i = 0; i < count; i++) {
    const deviation = doubles[i]! / unit - mean;
    squares += deviation * deviation;
  }
  const stddev = Math.sqrt(squares / count);
  return { count, min, max, mean: mean * unit, stddev: stddev * unit, rms: Math.hypot(mean, stddev) * unit };
}
