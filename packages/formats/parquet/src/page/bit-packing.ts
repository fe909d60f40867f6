// Parquet's encodings of small integers.
import { assertValid, type ByteCursor } from "@pj/format-kit";

/** Reads `width` bits, 32 at most, lowest first. Bits past the end of `bytes` are 0. */
export function bitsAt(bytes: Uint8Array, bitOffset: number, width: number): number {
  const at = Math.floor(bitOffset / 8);
  const shift = bitOffset & 7;
  let bits = (bytes[at] ?? 0) >>> shift;
  for (let have = 8 - shift, i = at + 1; have < width; have += 8) bits |= (bytes[i++] ?? 0) << have;
  return width === 32 ? bits >>> 0 : bits & (2 ** width - 1);
}

/** Fills `into` from the encoding of levels, bools and dictionary indexes: runs of one value, and bit-packed groups of 8. */
export function readHybrid<T extends Uint8Array | Int32Array>(reader: ByteCursor, width: number, into: T): T {
  assertValid(width <= 32, "a page has values of more than 32 bits");
  for (let filled = 0; width > 0 && filled < into.length;) {
    const header = reader.varint();
    const isRun = header % 2 === 0;
    const stated = Math.floor(header / 2);
    const count = Math.min(isRun ? stated : stated * 8, into.length - filled);
    // The last group may lack its padding.
    const bytes = reader.take(Math.ceil(((isRun ? 1 : count) * width) / 8));
    if (isRun) into.fill(bitsAt(bytes, 0, width), filled, filled + count);
    else for (let i = 0; i < count; i++) into[filled + i] = bitsAt(bytes, i * width, width);
    filled += count;
  }
  return into;
}
