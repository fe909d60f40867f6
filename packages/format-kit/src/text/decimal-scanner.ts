// Parses decimal numbers straight from bytes: as the nearest double, or exactly as an int64 such as a time.

const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const SMALL_POWERS_OF_TEN = Int32Array.from(POWERS_OF_TEN.subarray(0, 10));
const TWO_TO_32 = 4_294_967_296;
const TWO_TO_53 = 9_007_199_254_740_992;
/** Below 2^63 by far more than the error of `#digits`. */
const SAFE_INT64 = 9.2e18;
const MOST_DIGITS = 1e19;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const LOWER_E = 101;
const ASCII = new TextDecoder();

/** The error of the rounded product of two doubles, by Dekker's splitting. */
function productError(a: number, b: number, product: number): number {
  const aHigh = 134_217_729 * a - (134_217_729 * a - a);
  const bHigh = 134_217_729 * b - (134_217_729 * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** Reads decimal numbers from bytes, with no string or bigint. The fields describe the last number that was read. */
export class DecimalScanner {
  /** Correctly rounded. */
  value = 0;
  /** Whether it was written with neither a point nor an exponent. */
  isInteger = false;
  /** How many digits follow the point, or -1 if there is no point. */
  decimals = 0;
  // The number is ±digits × 10^exponent. Past 2^53 the double is a little off, and the low word tells by how much.
  #digits = 0;
  #lowWord = 0;
  #exponent = 0;

  /** Reads the number at `start`, whose decimal mark is the byte `point`. Gives its end, or -1 if there is none. */
  scan(bytes: Uint8Array, start: number, point: number): number {
    const sign = bytes[start]!;
    const first = sign === MINUS || sign === PLUS ? start + 1 : start;
    let at = first | 0;
    let digits = 0;
    let lowWord = 0;
    let pointAt = -1;
    // Up to nine digits at a time are gathered in 32-bit arithmetic, which is far quicker than a double's.
    for (;;) {
      const groupStart = at;
      const groupLimit = (at + 9) | 0;
      let group = 0;
      for (let digit; at < groupLimit && (digit = bytes[at]! ^ ZERO) < 10; at = (at + 1) | 0) {
        group = (Math.imul(group, 10) + digit) | 0;
      }
      const scale = SMALL_POWERS_OF_TEN[at - groupStart]!;
      digits = digits * scale + group;
      lowWord = (Math.imul(lowWord, scale) + group) | 0;
      if (at === groupLimit) continue;
      if (bytes[at] !== point || pointAt >= 0) break;
      pointAt = at++;
    }
    if (at - first === (pointAt < 0 ? 0 : 1)) return -1;
    const decimals = pointAt < 0 ? 0 : at - pointAt - 1;
    this.#digits = digits;
    this.#lowWord = lowWord;
    this.#exponent = 0 - decimals;
    this.decimals = pointAt < 0 ? -1 : decimals;
    this.isInteger = pointAt < 0;
    const hasExponent = (bytes[at]! | 0x20) === LOWER_E;
    if (hasExponent) at = this.#scanExponent(bytes, at);
    // Both sides are exact, so the one division rounds correctly.
    const isShort = !hasExponent && digits < TWO_TO_53 && decimals <= 22;
    const size = isShort ? digits / POWERS_OF_TEN[decimals]! : this.#longSize(bytes, first, at);
    this.value = sign === MINUS ? -size : size;
    return at;
  }

  /**
   * A quicker `scan` for a number of nine digits at most, with no exponent and no plus. It sets only `value`, and gives -1
   * for any other. Each `| 0` spares a check for overflow.
   */
  scanShort(bytes: Uint8Array, start: number, point: number): number {
    const isNegative = bytes[start] === MINUS;
    const first = (isNegative ? start + 1 : start) | 0;
    let [at, digits, digit, decimals] = [first, 0, 0, 0];
    for (; (digit = bytes[at]! ^ ZERO) < 10; at = (at + 1) | 0) digits = (Math.imul(digits, 10) + digit) | 0;
    const wholeDigits = (at - first) | 0;
    if ((digit ^ ZERO) === point) {
      const afterPoint = (at = (at + 1) | 0);
      for (; (digit = bytes[at]! ^ ZERO) < 10; at = (at + 1) | 0) digits = (Math.imul(digits, 10) + digit) | 0;
      decimals = (at - afterPoint) | 0;
    }
    if (wholeDigits === 0 || wholeDigits + decimals > 9 || ((digit ^ ZERO) | 0x20) === LOWER_E) return -1;
    const size = digits / POWERS_OF_TEN[decimals]!;
    this.value = isNegative ? -size : size;
    return at;
  }

  /**
   * Writes the number × 10^`power`, rounded, as element `index` of an int64 array that is seen as 32-bit words. Gives
   * `false` in the rare cases that need exact arithmetic: near the ends of int64, and near a half.
   */
  writeInt64(words: Int32Array, index: number, power: number): boolean {
    const shift = this.#exponent + power;
    let size: number;
    let lowWord: number;
    if (shift >= 0) {
      if (shift > 18) return false;
      size = this.#digits * POWERS_OF_TEN[shift]!;
      lowWord = Math.imul(this.#lowWord, POWERS_OF_TEN[shift]!);
    } else {
      const scaled = Math.abs(this.value) * POWERS_OF_TEN[power]!;
      size = Math.round(scaled);
      if (0.5 - Math.abs(size - scaled) <= scaled * 2 ** -50) return false;
      lowWord = size | 0;
    }
    if (!(size < SAFE_INT64)) return false;
    const low = (this.value < 0 ? -lowWord : lowWord) >>> 0;
    words[2 * index] = low;
    words[2 * index + 1] = Math.round(((this.value < 0 ? -size : size) - low) / TWO_TO_32);
    return true;
  }

  #scanExponent(bytes: Uint8Array, letterAt: number): number {
    const sign = bytes[letterAt + 1]!;
    const first = sign === MINUS || sign === PLUS ? letterAt + 2 : letterAt + 1;
    let at = first;
    let size = 0;
    for (; bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9; at++) size = Math.min(size * 10 + bytes[at]! - ZERO, 1e9);
    if (at === first) return letterAt;
    this.#exponent += sign === MINUS ? -size : size;
    this.isInteger = false;
    return at;
  }

  #longSize(bytes: Uint8Array, start: number, end: number): number {
    const digits = this.#digits;
    const exponent = this.#exponent;
    if (digits < MOST_DIGITS && Math.abs(exponent) <= 22) {
      const scale = POWERS_OF_TEN[Math.abs(exponent)]!;
      const rough = exponent > 0 ? digits * scale : digits / scale;
      if (digits < TWO_TO_53) return rough;
      const missing = (this.#lowWord - (digits | 0)) | 0;
      // Both terms are exact, so their sum rounds correctly. Nanosecond stamps end here.
      if (exponent === 0) return digits + missing;
      const correction =
        exponent > 0
          ? productError(digits, scale, rough) + missing * scale
          : (digits - rough * scale - productError(rough, scale, rough * scale) + missing) / scale;
      // The correction is good to some 50 bits, so this fails only next to a tie.
      const size = rough + correction * (1 + 2 ** -30);
      if (size === rough + correction * (1 - 2 ** -30)) return size;
    }
    return Number(ASCII.decode(bytes.subarray(start, end)).replace(",", "."));
  }
}
