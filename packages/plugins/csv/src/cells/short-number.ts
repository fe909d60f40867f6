const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);
const MINUS = 45;
const POINT = 46;
const ZERO = 48;

// Numbers of one shape tell a column the same about its type and its marks, so it need only study the first.
const WHOLE = 1;
const NEGATIVE_WHOLE = 2;
const WITH_POINT = 4;
const WITH_COMMA = 16;

/**
 * Reads the usual kind of number, of at most nine digits on each side of the mark and fifteen in all. Stores its value
 * and its shape, which is 0 if it is of another kind, and gives where it stopped. `comma` is the byte `,` if that may be
 * a decimal mark. Each `| 0` spares the engine a check for overflow.
 */
export function readShortNumber(
  bytes: Uint8Array,
  start: number,
  comma: number,
  values: Float64Array,
  valueIndex: number,
  shapes: Uint8Array,
  shapeIndex: number,
): number {
  const isNegative = bytes[start] === MINUS;
  const first = (isNegative ? start + 1 : start) | 0;
  let at = first;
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
  values[valueIndex] = isNegative ? -size : size;
  shapes[shapeIndex] = wholeDigits === 0 || wholeDigits > 9 ? 0 : shape;
  return at;
}
