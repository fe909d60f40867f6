/** The encoding of float32 values whose neighbours are of like size. */
import { FLOAT_BLOCK_BITS, FLOAT_HEADER_BYTES } from "../kernels/kernels.js";
import { Address } from "../kernels/scratch.js";
import type { Encoding } from "./encoding.js";
import { readBits } from "./read-bits.js";

// Layout: blockCount: u32 | a header for each block of 128 values | the blocks' bit-packed codes.
// A header is base: u32, width: u8, shift: u8, and where the block's codes start, in units of 16 bytes, as u16.
//
// A value's pattern is its bits, rotated so that the sign comes last. Noise around zero then costs one bit for the
// sign, and not the whole range between positive and negative patterns. `pattern = base + (code << shift)`, where the
// shift is 1 in a block of one sign, which needs no bit for it.
const HEADERS = 4;
const WIDTH = 4;
const SHIFT = 5;
const START = 6;

/** Wider codes save too few bits to be worth the slower reads. */
const MOST_BYTES_PER_VALUE = 30 / 8;

/** So few bytes are beaten only by values that hardly move, so the pass over them is not worth making. */
const FEWEST_BYTES_PER_VALUE = 0.25;

const floats = new Float32Array(1 << FLOAT_BLOCK_BITS);
const floatWords = new Int32Array(floats.buffer);
const oneValue = new Float64Array(1);

/** Frame of reference over the bit patterns of float32s, which share their top bits when they are close. */
export const floatBits: Encoding = {
  plan({ scratch, count, isFloat32, allFinite, allIntegers }, bytesToBeat) {
    if (!isFloat32 || !allFinite || allIntegers || bytesToBeat < FEWEST_BYTES_PER_VALUE * count) return undefined;
    const blockCount = Math.ceil(count / (1 << FLOAT_BLOCK_BITS));
    // No other encoding writes to `scratch.packed` while it plans, so the result can wait there.
    const codeBytes = scratch.kernels.packFloats(Address.values, count, Address.residuals, Address.packed);
    if (codeBytes > MOST_BYTES_PER_VALUE * count) return undefined;
    const packedBytes = blockCount * FLOAT_HEADER_BYTES + codeBytes;
    return {
      byteLength: HEADERS + packedBytes,
      write(out) {
        const byteOffset = out.reserve(HEADERS);
        out.view.setUint32(byteOffset, blockCount, true);
        out.append(scratch.packed.subarray(0, packedBytes));
      },
    };
  },
  at(view, byteOffset, index) {
    floatBits.decode(view, byteOffset, index, index + 1, oneValue, 0);
    return oneValue[0]!;
  },
  decode(view, byteOffset, start, end, out, outStart) {
    const firstCode = byteOffset + HEADERS + view.getInt32(byteOffset, true) * FLOAT_HEADER_BYTES;
    for (let i = start; i < end;) {
      const block = i >> FLOAT_BLOCK_BITS;
      const header = byteOffset + HEADERS + block * FLOAT_HEADER_BYTES;
      const base = view.getInt32(header, true);
      const width = view.getUint8(header + WIDTH);
      const shift = view.getUint8(header + SHIFT);
      const codes = firstCode + 16 * view.getUint16(header + START, true);
      const first = block << FLOAT_BLOCK_BITS;
      const stop = Math.min(end - first, 1 << FLOAT_BLOCK_BITS);
      for (let place = i - first; place < stop; place++) {
        const pattern = (base + (readBits(view, codes, place, width) << shift)) | 0;
        floatWords[place] = (pattern >>> 1) | (pattern << 31);
      }
      // A loop of its own, so that no value is read back while its store is still under way.
      for (let place = i - first; place < stop; place++) out[outStart++] = floats[place]!;
      i = first + stop;
    }
  },
};
