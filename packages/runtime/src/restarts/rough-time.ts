// Times as doubles of nanoseconds, which is exact enough to judge a clock by. `Number(bigint)` is several times slower.

import { type Timestamp, wordsOf } from "@pj/base";

const scratch = new BigInt64Array(1);
const scratchWords = wordsOf(scratch);

/** One time of such a column. */
export function roughTimeAt(words: Int32Array, row: number): number {
  return words[2 * row + 1]! * 2 ** 32 + (words[2 * row]! >>> 0);
}

/** One time on its own. */
export function roughTime(time: Timestamp): number {
  scratch[0] = time;
  return roughTimeAt(scratchWords, 0);
}
