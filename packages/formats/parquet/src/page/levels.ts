// Reads and counts repetition and definition levels. Those of most pages are all the same, and share one array.
import { ByteCursor } from "@pj/format-kit";
import { readHybrid } from "./bit-packing.js";

const MOST_SHARED_LEVELS = 1 << 20;
const HIGHEST_SHARED_LEVEL = 2;

/** By level, an array with nothing else. Nobody writes to levels. */
const uniform: (Uint8Array | undefined)[] = [];

/** The levels of a page, which go up to `highest`. */
export function readLevels(bytes: Uint8Array, highest: number, count: number): Uint8Array {
  if (highest > HIGHEST_SHARED_LEVEL || count > MOST_SHARED_LEVELS || !isAllHighest(bytes, highest, count))
    return readHybrid(new ByteCursor(bytes), 32 - Math.clz32(highest), new Uint8Array(count));
  if ((uniform[highest]?.length ?? -1) < count) uniform[highest] = new Uint8Array(2 * count).fill(highest);
  return uniform[highest]!.subarray(0, count);
}

/** Whether the levels are one run of the highest: twice its length, and then the level. */
function isAllHighest(bytes: Uint8Array, highest: number, count: number): boolean {
  if (highest === 0 || count === 0) return true;
  const reader = new ByteCursor(bytes);
  return reader.varint() === 2 * count && bytes[reader.offset] === highest;
}

/** How many of the levels are `level`. */
export function countOf(levels: Uint8Array, level: number): number {
  if (levels.buffer === uniform[level]?.buffer) return levels.length;
  let count = 0;
  for (let i = 0; i < levels.length; i++) if (levels[i] === level) count++;
  return count;
}
