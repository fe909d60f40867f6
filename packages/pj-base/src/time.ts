/** Nanoseconds, within int64. */
export type Timestamp = bigint;

/** The earliest time that can be stored. */
export const MIN_TIMESTAMP: Timestamp = -(2n ** 63n);

/** The latest time that can be stored. */
export const MAX_TIMESTAMP: Timestamp = 2n ** 63n - 1n;

/** All values from `min` to `max`, both included. With `min` above `max` it holds nothing. */
export interface Range<T> {
  readonly min: T;
  readonly max: T;
}

/** Every time that can be stored. */
export const ALL_TIME: Range<Timestamp> = Object.freeze({ min: MIN_TIMESTAMP, max: MAX_TIMESTAMP });

/** One value at one time. */
export interface Sample<T = number | bigint> {
  readonly time: Timestamp;
  readonly value: T;
}

/** Whether a value is a `bigint` within int64. */
export function isTimestamp(value: unknown): value is Timestamp {
  return typeof value === "bigint" && BigInt.asIntN(64, value) === value;
}
