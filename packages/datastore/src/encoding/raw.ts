/** The encodings that store floats as they are, for noise that nothing compresses. */
import type { Encoding } from "./encoding.js";

// Below this many values, a loop is cheaper than making a typed array to copy from.
const FEW_VALUES = 64;

/** Each value in 8 bytes, aligned, so that a reader can borrow them with no copy. */
export const rawFloat64: Encoding = {
  plan: ({ scratch, count }) => ({
    byteLength: count * 8,
    write: (out) => out.append(scratch.rawPrefix.of(count * 8)),
  }),
  at: (view, byteOffset, index) => view.getFloat64(byteOffset + index * 8, true),
  decode(view, byteOffset, start, end, out, outStart) {
    if (end - start > FEW_VALUES) out.set(new Float64Array(view.buffer, byteOffset + start * 8, end - start), outStart);
    else for (let i = start; i < end; i++) out[outStart++] = view.getFloat64(byteOffset + i * 8, true);
  },
};

/** Each value in 4 bytes. */
export const rawFloat32: Encoding = {
  plan({ scratch: { values }, count, isFloat32 }) {
    if (!isFloat32) return undefined;
    return {
      byteLength: count * 4,
      write(out) {
        const byteOffset = out.reserve(count * 4);
        const { view } = out;
        for (let i = 0; i < count; i++) view.setFloat32(byteOffset + i * 4, values[i]!, true);
      },
    };
  },
  at: (view, byteOffset, index) => view.getFloat32(byteOffset + index * 4, true),
  decode(view, byteOffset, start, end, out, outStart) {
    for (let i = start; i < end; i++) out[outStart++] = view.getFloat32(byteOffset + i * 4, true);
  },
};
