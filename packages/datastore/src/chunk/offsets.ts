import { difference } from "../rows/words.js";

/** Offsets up to here can be added to a word, and packed, without rounding. */
const LARGEST_OFFSET = 2 ** 50;

/** `toOffsets` for sorted times. Those of one chunk mostly lie within 2^32 ns, where their low words are enough. */
export function timesToOffsets(words: Int32Array, start: number, count: number, out: Float64Array): boolean {
  const [first, last] = [2 * start, 2 * (start + count - 1)];
  const firstLow = words[first]!;
  if (difference(words[last + 1]!, words[last]!, words[first + 1]!, firstLow) >= 2 ** 32) {
    return toOffsets(words, start, count, true, out);
  }
  for (let i = 0; i < count; i++) out[i] = (words[first + 2 * i]! - firstLow) >>> 0;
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
