/** The encoding of a column that seldom changes. */
import type { Encoding } from "./encoding.js";
import { floatBytes, readFloat, writeFloat } from "./floats.js";
import { countBelow } from "./sorted-indexes.js";

// runCount: u32, byteWidth: u8, each run's last index as u16, then each run's value.
const BYTE_WIDTH = 4;
const LAST_INDEXES = 5;

function runHolding(view: DataView, byteOffset: number, index: number): number {
  return countBelow(view, byteOffset + LAST_INDEXES, view.getUint32(byteOffset, true), index);
}

function valueOfRun(view: DataView, byteOffset: number, run: number): number {
  const byteWidth = view.getUint8(byteOffset + BYTE_WIDTH);
  return readFloat(view, byteOffset + LAST_INDEXES + view.getUint32(byteOffset, true) * 2 + run * byteWidth, byteWidth);
}

function endOfRun(view: DataView, byteOffset: number, run: number): number {
  return view.getUint16(byteOffset + LAST_INDEXES + run * 2, true) + 1;
}

/** One value for each stretch of equal ones. */
export const runLength: Encoding = {
  plan(profile, bytesToBeat) {
    const { count, runCount } = profile;
    const byteWidth = floatBytes(profile);
    const byteLength = LAST_INDEXES + runCount * (2 + byteWidth);
    if (byteLength >= bytesToBeat) return undefined;
    return {
      byteLength,
      write(out) {
        const { values, valueWords: words } = profile.scratch;
        // Runs were counted by bits, so they must be found by bits: NaNs differ, and so do 0 and −0.
        const byteOffset = out.reserve(byteLength);
        const { view } = out;
        const firstValue = byteOffset + LAST_INDEXES + runCount * 2;
        view.setUint32(byteOffset, runCount, true);
        view.setUint8(byteOffset + BYTE_WIDTH, byteWidth);
        for (let i = 0, run = 0; i < count; i++) {
          if (i + 1 < count && words[2 * i + 1] === words[2 * i + 3] && words[2 * i] === words[2 * i + 2]) continue;
          view.setUint16(byteOffset + LAST_INDEXES + run * 2, i, true);
          writeFloat(view, firstValue + run++ * byteWidth, byteWidth, values[i]!);
        }
      },
    };
  },
  at: (view, byteOffset, index) => valueOfRun(view, byteOffset, runHolding(view, byteOffset, index)),
  decode(view, byteOffset, start, end, out, outStart) {
    for (let i = start, run = runHolding(view, byteOffset, start); i < end; run++) {
      const value = valueOfRun(view, byteOffset, run);
      for (const stop = Math.min(end, endOfRun(view, byteOffset, run)); i < stop; i++) out[outStart++] = value;
    }
  },
  runEnd: (view, byteOffset, index) => endOfRun(view, byteOffset, runHolding(view, byteOffset, index)),
};
