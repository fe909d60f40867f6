import { demand } from "../decoding/faults.js";

/** The most that a Zstandard block holds, compressed or not. */
export const BLOCK_BYTES: number = 128 << 10;

/** The margin on both sides of a block, which lets every read of bits be one 32-bit load. */
export const MARGIN_BYTES = 16;

/** The `count` bits, at most 25, from `position` up. Zstandard's streams are read from their last bit to their first. */
export function bitsAt(block: DataView, position: number, count: number): number {
  return (block.getInt32(position >> 3, true) >> (position & 7)) & ((1 << count) - 1);
}

/** Where reading starts in a stream that ends at byte `end`: at the highest set bit of its last byte. */
export function topBit(block: DataView, end: number): number {
  const last = block.getUint8(end - 1);
  demand(last !== 0, "a bit stream has no end mark");
  return (end - 1) * 8 + log2(last);
}

/** The logarithm to base 2, rounded down. */
export function log2(value: number): number {
  return 31 - Math.clz32(value);
}
