/** The value of an IEEE 754 half-precision float, given its 16 bits. */
export function widenFloat16(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (0x400 + fraction) * 2 ** (exponent - 25));
}

/** The text of a decimal whose digits are a two's complement integer. `Number` of it is the nearest double. */
export function decimalText(bytes: Uint8Array, littleEndian: boolean, scale: number): string {
  let digits = 0n;
  for (let i = 0; i < bytes.length; i++)
    digits = (digits << 8n) | BigInt(bytes[littleEndian ? bytes.length - 1 - i : i]!);
  return `${BigInt.asIntN(8 * bytes.length, digits)}e${-scale}`;
}
