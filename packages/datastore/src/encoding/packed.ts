/** The encoding of integers: a straight line, and what each value has over it in as few bits as will do. */
import { Address, type Scratch, sharedScratch } from "../kernels/scratch.js";
import { bitWidth, writeBits } from "./bits.js";
import type { Encoding, Plan } from "./encoding.js";
import { packedBytes, readBits } from "./read-bits.js";

// base: f64, step: f64, width: u8, then the residuals' bits.
const STEP = 8;
const WIDTH = 16;
const BITS = 17;

/** With fewer values than this, the copies in and out of the scratch memory cost more than the kernel saves. */
const FEWEST_KERNEL_VALUES = 96;

/** Up to here, sums and differences of two integers are exact. */
const LARGEST_INTEGER = 2 ** 51;

/**
 * Writes `integers[i] - floor(i * step)` to `scratch.residuals`, and gives their smallest and the width of the rest.
 */
function measureResiduals(scratch: Scratch, integers: Float64Array, count: number, step: number): [number, number] {
  const { kernels, results } = scratch;
  kernels.subtractLine(integers.byteOffset, count, step, Address.residuals, Address.results);
  return [results[0]!, bitWidth(results[1]! - results[0]!)];
}

/** Plans `packed` for any integers in a region of the scratch memory. `range` saves a pass where it is known. */
export function planPacked(
  scratch: Scratch,
  integers: Float64Array,
  count: number,
  range?: { readonly min: number; readonly max: number },
): Plan | undefined {
  let [base, width] = range
    ? [range.min, bitWidth(range.max - range.min)]
    : measureResiduals(scratch, integers, count, 0);
  let step = 0;
  let residuals = integers;
  const rise = integers[count - 1]! - integers[0]!;
  // A line can only help values that end far from where they began.
  if (width > 1 && bitWidth(Math.abs(rise)) >= width - 1) {
    const [lineBase, lineWidth] = measureResiduals(scratch, integers, count, rise / (count - 1));
    if (lineWidth < width)
      [base, width, step, residuals] = [lineBase, lineWidth, rise / (count - 1), scratch.residuals];
  }
  if (width > 32) return undefined;
  return {
    byteLength: BITS + packedBytes(count, width),
    write(out) {
      const byteOffset = out.reserve(BITS);
      out.view.setFloat64(byteOffset, base, true);
      out.view.setFloat64(byteOffset + STEP, step, true);
      out.view.setUint8(byteOffset + WIDTH, width);
      writeBits(out, scratch, residuals, count, base, width);
    },
  };
}

/** Decodes the values from `start` to `end` into `scratch.values`, and gives the place of the first there. */
export function unpackToScratch(
  scratch: Scratch,
  view: DataView,
  byteOffset: number,
  start: number,
  end: number,
): number {
  const base = view.getFloat64(byteOffset, true);
  const step = view.getFloat64(byteOffset + STEP, true);
  const width = view.getUint8(byteOffset + WIDTH);
  const skipped = (((start >>> 2) * width) >>> 5) * 16;
  scratch.packed.set(
    new Uint8Array(view.buffer, byteOffset + BITS + skipped, packedBytes(end, width) - skipped),
    skipped,
  );
  scratch.kernels.unpackLine(Address.packed, start & ~3, end, base, step, width, Address.values);
  return start & 3;
}

/**
 * How many of `count` rising values lie below `limit`. The line alone settles all but the values that are close to the
 * limit, so most searches read no residual. Steps that double from the first guess keep the worst case logarithmic.
 */
export function countPackedBelow(view: DataView, byteOffset: number, count: number, limit: number): number {
  const base = view.getFloat64(byteOffset, true);
  const step = view.getFloat64(byteOffset + STEP, true);
  const width = view.getUint8(byteOffset + WIDTH);
  const largestResidual = width === 0 ? 0 : -1 >>> -width;
  if (limit <= base) return 0;
  let start = 0;
  let end = count;
  const guess = (limit - base) / step;
  let index = guess < count ? guess | 0 : count - 1;
  for (let stride = step > 0 ? 1 : count; start < end; stride = stride < count ? 2 * stride : stride) {
    if (index < start || index >= end) index = (start + end) >> 1;
    const room = limit - (base + Math.floor(index * step));
    if (room > largestResidual || (room > 0 && room > readBits(view, byteOffset + BITS, index, width))) {
      start = index + 1;
      index += stride;
    } else {
      end = index;
      index -= stride;
    }
  }
  return start;
}

/** Reads a byte of a value's residual, which brings it into the cache. */
export function prefetchPacked(view: DataView, byteOffset: number, index: number): number {
  return view.getUint8(byteOffset + WIDTH + ((index * view.getUint8(byteOffset + WIDTH)) >>> 3));
}

/**
 * Integers as `base + floor(i * step) + residual`, with the residuals bit-packed. With no step this is frame of
 * reference, which takes one bit for a bool. With one it suits timestamps and counters.
 */
export const packed: Encoding = {
  plan(profile) {
    if (!profile.allIntegers || Math.max(-profile.min, profile.max) > LARGEST_INTEGER) return undefined;
    return planPacked(profile.scratch, profile.scratch.values, profile.count, profile);
  },
  at(view, byteOffset, index) {
    const line = view.getFloat64(byteOffset, true) + Math.floor(index * view.getFloat64(byteOffset + STEP, true));
    return line + readBits(view, byteOffset + BITS, index, view.getUint8(byteOffset + WIDTH));
  },
  decode(view, byteOffset, start, end, out, outStart) {
    if (end - start < FEWEST_KERNEL_VALUES) {
      for (let i = start; i < end; i++) out[outStart++] = packed.at(view, byteOffset, i);
      return;
    }
    const scratch = sharedScratch();
    const first = unpackToScratch(scratch, view, byteOffset, start, end);
    out.set(scratch.values.subarray(first, first + end - start), outStart);
  },
};
