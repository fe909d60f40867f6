/** Searches sorted times, by interpolation first and by bisection where that misses. */
import type { Timestamp } from "@pj/base";

const tempInt64 = new BigInt64Array(1);
const tempWords = new Int32Array(tempInt64.buffer);

/** `Number(time)` for a time within int64, several times quicker. */
function toDouble(time: Timestamp): number {
  tempInt64[0] = time;
  return tempWords[1]! * 2 ** 32 + (tempWords[0]! >>> 0);
}

/** Roughly where a time lies between two of `times`, from 0 to 1. */
export function shareOfSpan(times: BigInt64Array, first: number, last: number, time: Timestamp): number {
  const start = toDouble(times[first]!);
  const share = (toDouble(time) - start) / (toDouble(times[last]!) - start);
  return share > 0 ? (share < 1 ? share : 1) : 0;
}

/** The first index from `low` up to `high` whose time is after `time`, or `high`. */
export function firstAfter(times: BigInt64Array, low: number, high: number, time: Timestamp): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle]! <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * `firstAfter` among at least one time, with a guess, not below `low`, of the index at or before `time`. Cameras keep a
 * steady rate, so a guess mostly saves the search, each step of which would miss the cache.
 */
export function firstAfterNear(
  times: BigInt64Array,
  low: number,
  high: number,
  time: Timestamp,
  guess: number,
): number {
  const near = guess < high ? guess | 0 : high - 1;
  if (times[near]! <= time) {
    return near + 1 === high || times[near + 1]! > time ? near + 1 : firstAfter(times, near + 2, high, time);
  }
  return near === low || times[near - 1]! <= time ? near : firstAfter(times, low, near - 1, time);
}
