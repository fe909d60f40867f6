/** Bit-packs integers, for the encodings that store small codes. `read-bits.ts` has the layout. */
import { Address, type Scratch } from "../kernels/scratch.js";
import type { ByteWriter } from "./byte-writer.js";
import { packedBytes } from "./read-bits.js";

/** The bits needed for the integers from 0 to `largest`; Infinity if that is more than 32. */
export function bitWidth(largest: number): number {
  return largest < 2 ** 32 ? 32 - Math.clz32(largest) : Infinity;
}

/** Writes `codes[i] - base` in `width` bits each. `codes` must be a region of `scratch`. */
export function writeBits(
  out: ByteWriter,
  scratch: Scratch,
  codes: Float64Array,
  count: number,
  base: number,
  width: number,
): void {
  if (width === 0) return;
  scratch.kernels.packBits(codes.byteOffset, count, base, width, Address.packed);
  out.append(scratch.packed.subarray(0, packedBytes(count, width)));
}
