// Times to and from decimal text, exactly: no digit passes through a double.
import type { Timestamp } from "./time.js";

/** A unit that times are written in. */
export type TimeUnit = "s" | "ms" | "us" | "ns";

const DIGITS_TO_NS = { s: 9, ms: 6, us: 3, ns: 0 };
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/**
 * Reads decimal text such as `-1.5e3` as nanoseconds, without passing through a double. Half a nanosecond rounds away
 * from zero. Gives `undefined` for other text, and for a time outside int64.
 */
export function parseDecimalTime(text: string, unit: TimeUnit): Timestamp | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  const digits = (whole + fraction).replace(/^0+/, "");
  const nsDigitCount = digits.length - fraction.length + Number(exponent) + DIGITS_TO_NS[unit];
  if (digits === "" || nsDigitCount < 0) return 0n;
  if (nsDigitCount > 19) return undefined;
  const roundsUp = (digits[nsDigitCount] ?? "0") >= "5";
  const size = BigInt(digits.slice(0, nsDigitCount).padEnd(nsDigitCount, "0")) + (roundsUp ? 1n : 0n);
  const time = sign === "-" ? -size : size;
  return BigInt.asIntN(64, time) === time ? time : undefined;
}

/** Writes a time as seconds with nine decimals, which {@link parseDecimalTime} reads back exactly. */
export function formatSeconds(time: Timestamp): string {
  const digits = (time < 0n ? -time : time).toString().padStart(10, "0");
  return `${time < 0n ? "-" : ""}${digits.slice(0, -9)}.${digits.slice(-9)}`;
}
