// The inner loop of the CSV reader, which parses plain numbers of a few digits.

const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);
const MINUS = 45;
const COMMA = 44;
const POINT = 46;
const ZERO = 48;

// Numbers of one shape tell a column the same about its type and its marks, so it need only study the first.
const WHOLE = 1;
const NEGATIVE_WHOLE = 2;
const WITH_POINT = 4;
const WITH_COMMA = 16;

/** The shape of the number that `readShortNumbers` ended on, or 0 if that is of another kind. */
export const lastShape: Uint8Array = new Uint8Array(1);

/**
 * Reads a cell into `blocks[i][index]` for each block, as the usual kind of number: at most nine digits on each side of
 * the mark, and fifteen in all. Gives where the last one stopped, or -1 if one before it is not of `knownShapes[i]`.
 *
 * The loop over cells is in here because V8 does not inline a body of this size. It touches only arrays, so its compiled
 * code outlives one file's objects. Each `| 0` spares a check for overflow.
 */
export function readShortNumbers(
  bytes: Uint8Array,
  start: number,
  delimiter: number,
  blocks: readonly Float64Array[],
  index: number,
  knownShapes: Uint8Array,
): number {
  const comma = delimiter === COMMA ? -1 : COMMA;
  const last = blocks.length - 1;
  for (let i = 0, at = start | 0; ; i++, at = (at + 1) | 0) {
    const isNegative = bytes[at] === MINUS;
    if (isNegative) at = (at + 1) | 0;
    const first = at;
    let digit: number;
    let whole = 0;
    for (; (digit = bytes[at]! ^ ZERO) < 10; at = (at + 1) | 0) whole = (Math.imul(whole, 10) + digit) | 0;
    const wholeDigits = (at - first) | 0;
    const mark = digit ^ ZERO;
    let shape = isNegative ? NEGATIVE_WHOLE : WHOLE;
    let size = whole;
    if (mark === POINT || mark === comma) {
      shape = mark === POINT ? WITH_POINT : WITH_COMMA;
      const afterMark = (at = (at + 1) | 0);
      let fraction = 0;
      for (; (digit = bytes[at]! ^ ZERO) < 10; at = (at + 1) | 0) fraction = (Math.imul(fraction, 10) + digit) | 0;
      const decimals = (at - afterMark) | 0;
      if (decimals > 9 || wholeDigits + decimals > 15) shape = 0;
      else size = (whole * POWERS_OF_TEN[decimals]! + fraction) / POWERS_OF_TEN[decimals]!;
      // In 1.234 the mark might part thousands.
      if (decimals === 3 && whole > 0 && whole < 1000) shape <<= 1;
    }
    if (wholeDigits === 0 || wholeDigits > 9) shape = 0;
    blocks[i]![index] = isNegative ? -size : size;
    if (i === last) {
      lastShape[0] = shape;
      return at;
    }
    if ((shape & knownShapes[i]!) === 0 || (digit ^ ZERO) !== delimiter) return -1;
  }
}
