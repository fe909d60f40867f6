/** The kernels in plain JavaScript: the fallback, and what the WebAssembly ones are tested against. */
import { packedBytes, readBits } from "../encoding/read-bits.js";
import { difference, isBefore, storeSum } from "../rows/words.js";
import { FLOAT_BLOCK_BITS, FLOAT_HEADER_BYTES, GROUP_BYTES, type Kernels, ZONE_VALUES } from "./kernels.js";

/** Adding this leaves no bits for a fraction, so adding and subtracting it rounds as the SIMD kernels do. */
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
  const floats = new Float32Array(memory);

  function packCodes(count: number, width: number, packed: number, codeAt: (index: number) => number): void {
    bytes.fill(0, packed, packed + packedBytes(count, width));
    for (let i = 0; i < count; i++) {
      const code = codeAt(i);
      const bit = (i >>> 2) * width;
      const word = packed / 4 + (bit >>> 5) * 4 + (i & 3);
      const shift = bit & 31;
      words[word]! |= code << shift;
      if (shift + width > 32) words[word + 4]! |= code >>> (32 - shift);
    }
  }

  return {
    scan(values, zoneCount, zones, results) {
      let runCount = 1;
      let [min, max] = [Infinity, -Infinity];
      let allFinite = true;
      let allIntegers = true;
      for (let zone = 0, i = values / 8; zone < zoneCount; zone++) {
        let low = Infinity;
        let high = -Infinity;
        for (const end = i + ZONE_VALUES; i < end; i++) {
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
        doubles[zones / 8 + 2 * zone] = low;
        doubles[zones / 8 + 2 * zone + 1] = -high;
      }
      doubles.set([runCount, Number(allFinite), Number(allIntegers), min, -max], results / 8);
    },

    buildZoneMap(values, zones, zoneCount, map) {
      const gaps = map + Math.ceil(zoneCount / 32) * GROUP_BYTES;
      for (let first = 0; first < zoneCount; first += 32, map += GROUP_BYTES) {
        const bounds = doubles.subarray(zones / 8 + 2 * first, zones / 8 + 2 * Math.min(first + 32, zoneCount));
        const keys = [0, 1].map((side) => Math.min(...bounds.filter((_, i) => i % 2 === side)));
        for (const [side, key] of keys.entries()) {
          const at = key < Infinity ? doubles.indexOf(side ? -key : key, values / 8 + first * ZONE_VALUES) : values / 8;
          view.setFloat64(map + 8 * side, key, true);
          view.setUint16(map + 16 + 2 * side, at - values / 8, true);
        }
        const scale = Math.min(253 / Math.abs(keys[0]! * 0.5 + keys[1]! * 0.5), Number.MAX_VALUE);
        for (let i = 0; i < bounds.length; i++) {
          bytes[gaps + 2 * first + i] = Math.min(255, (bounds[i]! * 0.5 - keys[i % 2]! * 0.5) * scale);
        }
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
      packCodes(count, width, packed, (i) => doubles[values / 8 + i]! - base);
    },

    packFloats(values, count, patterns, packed) {
      const blockValues = 1 << FLOAT_BLOCK_BITS;
      const firstCode = packed + Math.ceil(count / blockValues) * FLOAT_HEADER_BYTES;
      let codeBytes = 0;
      for (let first = 0; first < count; first += blockValues, packed += FLOAT_HEADER_BYTES) {
        // The last value is repeated to fill the four lanes.
        const block = new Uint32Array(memory, patterns, Math.min(blockValues, (count - first + 3) & ~3));
        for (let i = 0; i < block.length; i++) {
          floats[patterns / 4 + i] = doubles[values / 8 + Math.min(first + i, count - 1)]!;
          block[i] = (block[i]! << 1) | (block[i]! >>> 31);
        }
        const base = Math.min(...block);
        const shift = block.every((pattern) => ((pattern ^ base) & 1) === 0) ? 1 : 0;
        const width = 32 - Math.clz32((Math.max(...block) - base) >>> shift);
        words.set([base, width | (shift << 8) | (codeBytes << 12)], packed / 4);
        packCodes(block.length, width, firstCode + codeBytes, (i) => (block[i]! - base) >>> shift);
        codeBytes += packedBytes(block.length, width);
      }
      return codeBytes;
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
