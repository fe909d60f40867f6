import { bitWidth, writeBits } from "./bits.js";
import type { Encoding } from "./encoding.js";
import { packedBytes, readBits } from "./read-bits.js";

// base: i32, width: u8, then the bits.
const WIDTH = 4;
const BITS = 5;

/** Saving fewer bits than this leaves is not worth the slower reads. */
const WIDEST = 28;

const float = new Float32Array(1);
const pattern = new Int32Array(float.buffer);

function patternOf(value: number): number {
  float[0] = value;
  return pattern[0]!;
}

/** Frame of reference over the bit patterns of float32s of one sign, which share their top bits when they are close. */
export const floatBits: Encoding = {
  plan({ scratch, count, min, max, isFloat32, allFinite }) {
    if (!isFloat32 || !allFinite || (min <= 0 && max >= 0)) return undefined;
    const base = Math.min(patternOf(min), patternOf(max));
    const width = bitWidth(Math.abs(patternOf(max) - patternOf(min)));
    if (width > WIDEST) return undefined;
    return {
      byteLength: BITS + packedBytes(count, width),
      write(out) {
        const { values, codes } = scratch;
        const byteOffset = out.reserve(BITS);
        out.view.setInt32(byteOffset, base, true);
        out.view.setUint8(byteOffset + WIDTH, width);
        for (let i = 0; i < count; i++) codes[i] = patternOf(values[i]!);
        writeBits(out, scratch, codes, count, base, width);
      },
    };
  },
  at(view, byteOffset, index) {
    const code = readBits(view, byteOffset + BITS, index, view.getUint8(byteOffset + WIDTH));
    pattern[0] = view.getInt32(byteOffset, true) + code;
    return float[0]!;
  },
  decode(view, byteOffset, start, end, out, outStart) {
    for (let i = start; i < end; i++) out[outStart++] = floatBits.at(view, byteOffset, i);
  },
};
