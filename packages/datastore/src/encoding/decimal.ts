/** The encoding of floats with few decimal digits, such as those parsed from text. */
import { decimalDigits, LARGEST_DIGITS } from "../kernels/js-kernels.js";
import { Address } from "../kernels/scratch.js";
import type { Encoding, Profile } from "./encoding.js";
import { packed, planPacked } from "./packed.js";
import { countBelow } from "./sorted-indexes.js";

// exponent: u8, isFloat32: u8, exceptionCount: u32, the exceptions' indexes as u16 and values as f64, then the digits
// as `packed`. An exception is a value with no such digits: NaN, −0, or one with more decimals.
const IS_FLOAT32 = 1;
const EXCEPTION_COUNT = 2;
const EXCEPTIONS = 6;
const EXCEPTION_BYTES = 10;

// Parsed, because `10 ** n` need not be exact.
const FACTORS = Array.from({ length: 19 }, (_, exponent) => Number(`1e${exponent}`));
/** The span of digits that fits in so many bits. Packing stops at 32, but a line can take a few more off. */
const SPANS = Array.from({ length: 41 }, (_, bits) => 2 ** bits);
/** Reading decimals takes a division, so they must come to no more than this share of the best plan so far. */
const LARGEST_SHARE = 0.8;
/** The exponent is guessed from this many values, of which a few may be exceptions. */
const SAMPLE_SIZE = 32;
const MOST_SAMPLE_MISSES = 3;

/** The fewest decimals that suit a sample of the values, among those that could still beat the best plan. */
function guessExponent({ scratch, count, min, max, isFloat32 }: Profile, bytesToBeat: number): number | undefined {
  const largestSpan = SPANS[Math.min(SPANS.length - 1, Math.ceil((LARGEST_SHARE * 8 * bytesToBeat) / count))]!;
  const largestFactor = Math.min(largestSpan / (max - min), LARGEST_DIGITS / Math.max(-min, max));
  let mostDecimals = -1;
  while (mostDecimals < FACTORS.length - 1 && FACTORS[mostDecimals + 1]! <= largestFactor) mostDecimals++;
  if (mostDecimals < 0) return undefined;
  const fits = (index: number, decimals: number): boolean =>
    !Number.isNaN(decimalDigits(scratch.values[index]!, FACTORS[decimals]!, isFloat32));
  let exponent: number | undefined;
  let misses = 0;
  for (let i = 0; i < count; i += Math.ceil(count / SAMPLE_SIZE)) {
    if (exponent !== undefined && fits(i, exponent)) continue;
    // Asking for the most decimals first rejects noise with one division.
    if (fits(i, mostDecimals)) for (exponent ??= 0; !fits(i, exponent);) exponent++;
    else if (++misses > MOST_SAMPLE_MISSES) return undefined;
  }
  return exponent;
}

/** Lists the places that hold NaN, and fills each with a neighbour's digits, which widen nothing. */
function takeExceptions(digits: Float64Array, count: number): number[] {
  const indexes: number[] = [];
  let neighbour = digits.subarray(0, count).find((candidate) => !Number.isNaN(candidate)) ?? 0;
  for (let i = 0; i < count; i++) {
    if (Number.isNaN(digits[i])) indexes.push(i);
    else neighbour = digits[i]!;
    digits[i] = neighbour;
  }
  return indexes;
}

const oneValue = new Float64Array(1);

/** Floats that began as short decimal text, as the integers of their digits: the ALP scheme. */
export const decimal: Encoding = {
  plan(profile, bytesToBeat) {
    const { scratch, count, isFloat32 } = profile;
    const exponent = profile.allIntegers ? undefined : guessExponent(profile, bytesToBeat);
    if (exponent === undefined) return undefined;
    const { values, codes, kernels } = scratch;
    const allExact = kernels.toDecimal(Address.values, count, FACTORS[exponent]!, Number(isFloat32), Address.codes);
    const exceptions = allExact ? [] : takeExceptions(codes, count);
    const digits = planPacked(scratch, codes, count);
    if (!digits) return undefined;
    const headBytes = EXCEPTIONS + exceptions.length * EXCEPTION_BYTES;
    return {
      byteLength: headBytes + digits.byteLength,
      write(out) {
        const byteOffset = out.reserve(headBytes);
        out.view.setUint8(byteOffset, exponent);
        out.view.setUint8(byteOffset + IS_FLOAT32, Number(isFloat32));
        out.view.setUint32(byteOffset + EXCEPTION_COUNT, exceptions.length, true);
        for (const [n, index] of exceptions.entries()) {
          out.view.setUint16(byteOffset + EXCEPTIONS + n * 2, index, true);
          out.view.setFloat64(byteOffset + EXCEPTIONS + exceptions.length * 2 + n * 8, values[index]!, true);
        }
        digits.write(out);
      },
    };
  },
  at(view, byteOffset, index) {
    decimal.decode(view, byteOffset, index, index + 1, oneValue, 0);
    return oneValue[0]!;
  },
  decode(view, byteOffset, start, end, out, outStart) {
    const factor = FACTORS[view.getUint8(byteOffset)]!;
    const isFloat32 = view.getUint8(byteOffset + IS_FLOAT32) === 1;
    const exceptionCount = view.getUint32(byteOffset + EXCEPTION_COUNT, true);
    const indexes = byteOffset + EXCEPTIONS;
    packed.decode(view, indexes + exceptionCount * EXCEPTION_BYTES, start, end, out, outStart);
    for (let i = outStart; i < outStart + end - start; i++) {
      out[i] = isFloat32 ? Math.fround(out[i]! / factor) : out[i]! / factor;
    }
    for (let n = countBelow(view, indexes, exceptionCount, start); n < exceptionCount; n++) {
      const index = view.getUint16(indexes + n * 2, true);
      if (index >= end) break;
      out[outStart + index - start] = view.getFloat64(indexes + exceptionCount * 2 + n * 8, true);
    }
  },
};
