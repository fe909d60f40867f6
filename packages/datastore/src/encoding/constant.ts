/** The encoding of a column that never changes. Layout: the value, as f64. */
import type { Encoding } from "./encoding.js";

/** One value for all. */
export const constant: Encoding = {
  plan({ scratch, runCount }) {
    if (runCount > 1) return undefined;
    return {
      byteLength: 8,
      write(out) {
        const byteOffset = out.reserve(8);
        out.view.setFloat64(byteOffset, scratch.values[0]!, true);
      },
    };
  },
  at: (view, byteOffset) => view.getFloat64(byteOffset, true),
  decode(view, byteOffset, start, end, out, outStart) {
    out.fill(view.getFloat64(byteOffset, true), outStart, outStart + end - start);
  },
  runEnd: () => Infinity,
};
