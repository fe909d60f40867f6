/**
 * Arithmetic on a bigint allocates, so hot paths treat a 64-bit integer as two signed 32-bit words, the low one first.
 */
import { wordsOf } from "@pj/base";

/** What one step of the high word is worth. */
export const WORD: number = 2 ** 32;

/** `a - b`. Its sign is always right, and it is exact below 2^53. */
export function difference(highA: number, lowA: number, highB: number, lowB: number): number {
  return (highA - highB) * 2 ** 32 + ((lowA >>> 0) - (lowB >>> 0));
}

/** `a < b`. */
export function isBefore(highA: number, lowA: number, highB: number, lowB: number): boolean {
  return highA === highB ? lowA >>> 0 < lowB >>> 0 : highA < highB;
}

/** Stores `high * 2^32 + low` as the 64-bit integer at `index`. `low` may be any integer below 2^53. */
export function storeSum(words: Int32Array, index: number, high: number, low: number): void {
  words[2 * index] = low;
  words[2 * index + 1] = (high + (Math.floor(low * 2 ** -32) | 0)) | 0;
}

/** One 64-bit integer, and its words: the way between the two forms. Read it straight after writing it. */
export const tempInt64: BigInt64Array = new BigInt64Array(1);
export const tempWords: Int32Array = wordsOf(tempInt64);

/** How many of the sorted times from `start` to `end` lie before a time, plus `start`. */
export function searchWords(words: ArrayLike<number>, start: number, end: number, high: number, low: number): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (isBefore(words[2 * middle + 1]!, words[2 * middle]!, high, low)) start = middle + 1;
    else end = middle;
  }
  return start;
}

/** `searchWords` for a time that is likely to lie near `start`. */
export function searchWordsAhead(words: Int32Array, start: number, end: number, high: number, low: number): number {
  let ahead = start + 64;
  for (let stride = 128; ahead < end && isBefore(words[2 * ahead + 1]!, words[2 * ahead]!, high, low); stride *= 2) {
    start = ahead + 1;
    ahead += stride;
  }
  return searchWords(words, start, Math.min(end, ahead), high, low);
}
