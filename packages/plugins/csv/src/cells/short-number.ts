const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const NINE = 57;

// Numbers of one shape tell a column the same about its type and its marks, so it need only study the first.
const WHOLE = 1;
const NEGATIVE_WHOLE = 2;
const WITH_POINT = 4;
const WITH_COMMA = 16;

/**
 * Reads the usual kind of number, of at most nine digits on each side of the mark and fifteen in all, in 32-bit
 * arithmetic. Stores its value and its shape, which is 0 if it is of another kind, and gives where it stopped.
 * `comma` is the byte `,` if that may be a decimal mark.
 */
export function readShortNumber(
  bytes: Uint8Array,
  start: number,
  comma: number,
  values: Float64Array,
  shapes: Uint8Array,
  cell: number,
): number {
  const isNegative = bytes[start] === MINUS;
  const first = isNegative ? start + 1 : start;
  let at = first;
  let byte = bytes[at]!;
  let whole = 0;
  for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]!) whole = (Math.imul(whole, 10) + byte - ZERO) | 0;
  const wholeDigits = at - first;
  let shape = isNegative ? NEGATIVE_WHOLE : WHOLE;
  let size = whole;
  if (byte === POINT || byte === comma) {
    shape = byte === POINT ? WITH_POINT : WITH_COMMA;
    const afterMark = ++at;
    let fraction = 0;
    for (byte = bytes[at]!; byte >= ZERO && byte <= NINE; byte = bytes[++at]!) {
      fraction = (Math.imul(fraction, 10) + byte - ZERO) | 0;
    }
    const decimals = at - afterMark;
    if (decimals > 9 || wholeDigits + decimals > 15) shape = 0;
    else size = (whole * POWERS_OF_TEN[decimals]! + fraction) / POWERS_OF_TEN[decimals]!;
    // In 1.234 the mark might part thousands.
    if (decimals === 3 && whole > 0 && whole < 1000) shape <<= 1;
  }
  values[cell] = isNegative ? -size : size;
  shapes[cell] = wholeDigits === 0 || wholeDigits > 9 ? 0 : shape;
  return at;
}
