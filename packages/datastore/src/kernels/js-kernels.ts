import { packedBytes, readBits } from "../encoding/read-bits.js";
import { difference, isBefore, storeSum } from "../rows/words.js";
import { type Kernels, LEAF_VALUES } from "./kernels.js";

const ROUNDER = 1.5 * 2 ** 52;

/** The largest integer that can stand for a decimal. */
export const LARGEST_DIGITS: number = 2 ** 50;

/** The integer that stands for `value` at a decimal scale, or NaN if there is none. */
export function decimalDigits(value: number, factor: number, isFloat32: boolean): number {
  const rounded = value * factor + ROUNDER - ROUNDER;
  const back = isFloat32 ? Math.fround(rounded / factor) : rounded / factor;
  return Object.is(back, value) && Math.abs(rounded) <= LARGEST_DIGITS ? rounded : NaN;
}

/** The kernels for where WebAssembly SIMD is missing or forbidden. They lead to the same bytes. */
export function createJsKernels(memory: ArrayBuffer): Kernels {
  const doubles = new Float64Array(memory);
  const words = new Int32Array(memory);
  const bytes = new Uint8Array(memory);
  const view = new DataView(memory);
  return {
    scan(values, leafCount, leaves, results) {
      let runCount = 1;
      let [min, max] = [Infinity, -Infinity];
      let allFinite = true;
      let allIntegers = true;
      for (let leaf = 0, i = values / 8; leaf < leafCount; leaf++) {
        let low = Infinity;
        let high = -Infinity;
        for (const end = i + LEAF_VALUES; i < end; i++) {
          const value = doubles[i]!;
          if (words[2 * i] !== words[2 * i + 2] || words[2 * i + 1] !== words[2 * i + 3]) runCount++;
          allIntegers &&= Number.isInteger(value) && !Object.is(value, -0);
          if (Number.isFinite(value)) {
            if (value < low) low = value + 0;
            if (value > high) high = value + 0;
          } else allFinite = false;
        }
        min = Math.min(min, low);
        max = Math.max(max, high);
        doubles[leaves / 8 + 2 * leaf] = low;
        doubles[leaves / 8 + 2 * leaf + 1] = -high;
      }
      doubles.set([runCount, Number(allFinite), Number(allIntegers), min, -max], results / 8);
    },

    findPlace: (values, _leaves, _side, extreme) => doubles.indexOf(extreme, values / 8) - values / 8,

    gradeLeaves(leaves, leafCount, min, max, scale, packed) {
      for (let leaf = 0, at = leaves / 8; leaf < leafCount; leaf++, at += 2) {
        const minGrade = Math.min(0xffff, (doubles[at]! * 0.5 - min * 0.5) * scale);
        const maxGrade = Math.min(0xffff, (doubles[at + 1]! * 0.5 + max * 0.5) * scale);
        words[packed / 4 + leaf] = minGrade | (maxGrade << 16);
      }
    },

    subtractLine(values, count, step, residuals, results) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = 0; i < count; i++) {
        const residual = doubles[values / 8 + i]! - Math.floor(i * step);
        doubles[residuals / 8 + i] = residual;
        if (residual < low) low = residual;
        if (residual > high) high = residual;
      }
      doubles.set([low, high], results / 8);
    },

    toDecimal(values, count, factor, isFloat32, digits) {
      let allExact = 1;
      for (let i = 0; i < count; i++) {
        const rounded = decimalDigits(doubles[values / 8 + i]!, factor, isFloat32 === 1);
        doubles[digits / 8 + i] = rounded;
        if (Number.isNaN(rounded)) allExact = 0;
      }
      return allExact;
    },

    packBits(values, count, base, width, packed) {
      bytes.fill(0, packed, packed + packedBytes(count, width));
      for (let i = 0; i < count; i++) {
        const code = doubles[values / 8 + i]! - base;
        const bit = (i >>> 2) * width;
        const word = packed / 4 + (bit >>> 5) * 4 + (i & 3);
        const shift = bit & 31;
        words[word]! |= code << shift;
        if (shift + width > 32) words[word + 4]! |= code >>> (32 - shift);
      }
    },

    unpackLine(packed, start, end, base, step, width, values) {
      for (let i = start; i < end; i++) {
        doubles[values / 8 + i - start] = base + Math.floor(i * step) + readBits(view, packed, i, width);
      }
    },

    findLate(times, count, places) {
      let lateCount = 0;
      let latest = times / 4;
      for (let i = 0, at = latest + 2; i < count; i++, at += 2) {
        if (isBefore(words[at + 1]!, words[at]!, words[latest + 1]!, words[latest]!))
          doubles[places / 8 + lateCount++] = i;
        else latest = at;
      }
      words.copyWithin(times / 4, latest, latest + 2);
      return lateCount;
    },

    timesToOffsets(times, count) {
      const [high, low] = [words[times / 4 + 1]!, words[times / 4]!];
      for (let i = times / 8; i < times / 8 + count; i++)
        doubles[i] = difference(words[2 * i + 1]!, words[2 * i]!, high, low);
    },

    ticksToTimes(ticks, count, tickNs, high, low) {
      for (let i = ticks / 8; i < ticks / 8 + count; i++) storeSum(words, i, high, (low >>> 0) + doubles[i]! * tickNs);
    },
  };
}
