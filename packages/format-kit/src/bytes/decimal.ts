// Turns a database's decimals into values, and loses no digit.
import { badMessage } from "../errors.js";
import { decimalText } from "./values.js";

/** A double gives back any decimal of so many digits. */
export const SAFE_DIGITS = 15;
/** Past these, writing the digits out would take long. */
const MOST_BYTES = 1024;
const MOST_SCALE = 16_383;

const digitsOf = (text: string): string => text.replace(/e.*|\D/g, "").replace(/^0+|0+$/g, "");

/** Whether the text of a decimal does not come back when its double is printed. */
export function isRounded(text: string): boolean {
  return digitsOf(text) !== digitsOf(Number(text).toExponential());
}

/** A decimal as a field holds it. */
export interface DecimalValue {
  /** The nearest double, or an integer, which is null if 64 bits are too few. */
  readonly value: number | bigint | null;
  /** All its digits, if `value` has lost any. */
  readonly exact?: string | undefined;
}

function plainText(digits: bigint, scale: number): string {
  if (scale <= 0) return `${digits}${"0".repeat(-scale)}`;
  const text = `${digits < 0n ? -digits : digits}`.padStart(scale + 1, "0");
  return `${digits < 0n ? "-" : ""}${text.slice(0, -scale)}.${text.slice(-scale)}`;
}

/** Reads digits that are a big-endian two's complement integer. `int64` is for a scale of 0. Throws `bad-message`. */
export function readDecimal(bytes: Uint8Array, scale: number, type: "int64" | "float64"): DecimalValue {
  if (bytes.length > MOST_BYTES || !Number.isInteger(scale) || Math.abs(scale) > MOST_SCALE)
    throw badMessage(`a decimal has more than ${MOST_BYTES} bytes, or a scale that is no integer up to ${MOST_SCALE}`);
  const text = decimalText(bytes, false, scale);
  const digitCount = text.indexOf("e");
  const isShort = digitCount <= SAFE_DIGITS && Math.abs(scale) < 290;
  if (type === "float64" && (isShort || !isRounded(text))) return { value: Number(text) };
  const digits = BigInt(text.slice(0, digitCount));
  if (type === "int64" && BigInt.asIntN(64, digits) === digits) return { value: digits };
  return { value: type === "int64" ? null : Number(text), exact: plainText(digits, scale) };
}
