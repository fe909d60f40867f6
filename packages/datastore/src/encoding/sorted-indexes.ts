/** Searches the lists of indexes that run-length and decimal columns keep. */

/** How many of `count` rising 16-bit numbers, stored at `byteOffset`, are below `index`. */
export function countBelow(view: DataView, byteOffset: number, count: number, index: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (view.getUint16(byteOffset + middle * 2, true) < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
