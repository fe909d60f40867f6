/** A validity bitmap in Arrow's bit order, padded to whole words. */

function popCount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bytes that the bitmap of a chunk takes. */
export function validityBytes(rowCount: number): number {
  return Math.ceil(rowCount / 32) * 4;
}

/** Marks one run of rows, which is not empty, in a bitmap of zeros. */
export function markRows(bytes: Uint8Array, byteOffset: number, rowStart: number, rowEnd: number): void {
  const [first, last] = [byteOffset + (rowStart >>> 3), byteOffset + ((rowEnd - 1) >>> 3)];
  for (let at = first; at <= last; at++) bytes[at] = 0xff;
  bytes[first]! &= 0xff << (rowStart & 7);
  bytes[last]! &= 0xff >>> (-rowEnd & 7);
}

/** How many rows before `row` have a value. */
export function rankOfRow(view: DataView, byteOffset: number, row: number): number {
  let rank = 0;
  for (; row >= 32; row -= 32, byteOffset += 4) rank += popCount(view.getInt32(byteOffset, true));
  return rank + popCount(view.getInt32(byteOffset, true) & ~(-1 << row));
}

/** Writes the rows of the values from `start` to `end`. */
export function readValidRows(
  view: DataView,
  byteOffset: number,
  start: number,
  end: number,
  out: Int32Array,
  outStart: number,
): void {
  for (let index = 0, firstRow = 0; index < end; firstRow += 32, byteOffset += 4) {
    let word = view.getInt32(byteOffset, true);
    const after = index + popCount(word);
    for (; after > start && word !== 0 && index < end; word &= word - 1, index++) {
      if (index >= start) out[outStart++] = firstRow + 31 - Math.clz32(word & -word);
    }
    index = after;
  }
}
