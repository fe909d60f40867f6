/** Turns 64-bit integers into distances from the first one, which fit doubles and so suit every encoding. */
import { Address, type Scratch } from "../kernels/scratch.js";
import { difference } from "../rows/words.js";

/** Offsets up to here can be added to a word, and packed, without rounding. */
const LARGEST_OFFSET = 2 ** 50;

/** `toOffsets` into `scratch.values`, for sorted times. */
export function timesToOffsets(words: Int32Array, start: number, count: number, scratch: Scratch): boolean {
  const [first, end] = [2 * start, 2 * (start + count)];
  if (difference(words[end - 1]!, words[end - 2]!, words[first + 1]!, words[first]!) >= LARGEST_OFFSET) return false;
  scratch.valueWords.set(words.subarray(first, end));
  scratch.kernels.timesToOffsets(Address.values, count);
  return true;
}

/** Writes 64-bit integers as their distances from the first one. Gives `false` if some are too far apart for that. */
export function toOffsets(
  words: Int32Array,
  start: number,
  count: number,
  signed: boolean,
  out: Float64Array,
): boolean {
  // Flipping the top bit turns the order of unsigned integers into that of signed ones.
  const flip = signed ? 0 : 1 << 31;
  const firstHigh = words[2 * start + 1]! ^ flip;
  const firstLow = words[2 * start]!;
  for (let i = 0; i < count; i++) {
    const offset = difference(words[2 * (start + i) + 1]! ^ flip, words[2 * (start + i)]!, firstHigh, firstLow);
    if (Math.abs(offset) > LARGEST_OFFSET) return false;
    out[i] = offset;
  }
  return true;
}
