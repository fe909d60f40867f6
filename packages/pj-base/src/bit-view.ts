/** Bits in Arrow's order, the lowest bit of each byte first, starting `bitOffset` bits into `bytes`. */
export interface BitView {
  readonly bytes: Uint8Array;
  readonly bitOffset: number;
}

/** A view of `bitCount` fresh bits, all clear. */
export function createBits(bitCount: number): BitView {
  return { bytes: new Uint8Array(Math.ceil(bitCount / 8)), bitOffset: 0 };
}

/** Whether a bit is set. */
export function getBit(bits: BitView, index: number): boolean {
  const position = bits.bitOffset + index;
  return ((bits.bytes[position >>> 3]! >> (position & 7)) & 1) === 1;
}

/** Whether a row of a column with this validity has a value. With no validity, every row has. */
export function isValid(validity: BitView | undefined, row: number): boolean {
  return !validity || getBit(validity, row);
}

/** Sets a bit. */
export function setBit(bits: BitView, index: number): void {
  const position = bits.bitOffset + index;
  bits.bytes[position >>> 3]! |= 1 << (position & 7);
}
