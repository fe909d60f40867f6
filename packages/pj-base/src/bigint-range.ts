// What `Math` does for numbers, for times and other bigints, and for ranges of them.
import type { Range } from "./time.js";

/** The smaller of two. For a list, pass it to `reduce`. */
export function minBigInt(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

/** The larger of two. */
export function maxBigInt(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** The value within a range that is nearest to this one. */
export function clampTo({ min, max }: Range<bigint>, value: bigint): bigint {
  return value < min ? min : minBigInt(value, max);
}

/** What two ranges share. If that is nothing, its `min` is above its `max`. */
export function overlap(a: Range<bigint>, b: Range<bigint>): Range<bigint> {
  return { min: maxBigInt(a.min, b.min), max: minBigInt(a.max, b.max) };
}

/** The smallest range that holds all of some ranges, if there are any. */
export function hull(ranges: readonly (Range<bigint> | undefined)[]): Range<bigint> | undefined {
  return ranges.reduce(
    (a, b) => (a && b ? { min: minBigInt(a.min, b.min), max: maxBigInt(a.max, b.max) } : (a ?? b)),
    undefined,
  );
}

/** The quotient, rounded down also below 0, where `/` rounds up. The divisor is above 0. */
export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}
