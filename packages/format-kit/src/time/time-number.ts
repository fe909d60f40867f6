// Turns a number in some unit into nanoseconds, exactly.
import { parseDecimalTime, type Timestamp, type TimeUnit } from "@pj/base";

/** A unit that a column of times may be in. Only a name such as `Time (min)`, or a date type, gives the longer ones. */
export type TimeScale = TimeUnit | "min" | "h" | "d";

/** The nanoseconds in each unit. */
export const NS_PER: Readonly<Record<TimeScale, number>> = {
  ns: 1,
  us: 1e3,
  ms: 1e6,
  s: 1e9,
  min: 6e10,
  h: 3.6e12,
  d: 8.64e13,
};

/** Gives a time, or `undefined` if it lies outside int64. */
export function withinInt64(time: bigint): Timestamp | undefined {
  return BigInt.asIntN(64, time) === time ? time : undefined;
}

/**
 * The nanosecond nearest to a number's exact value; a half rounds away from zero. Gives `undefined` for NaN, the
 * infinities and a time outside int64.
 */
export function timeOfNumber(value: number | bigint, unit: TimeScale): Timestamp | undefined {
  const nsPerUnit = NS_PER[unit];
  if (typeof value === "bigint") return withinInt64(value * BigInt(nsPerUnit));
  if (!Number.isFinite(value)) return undefined;
  const size = Math.abs(value);
  const whole = Math.floor(size);
  const time = BigInt(whole) * BigInt(nsPerUnit) + roundedProduct(size - whole, nsPerUnit);
  return withinInt64(value < 0 ? -time : time);
}

function roundedProduct(fraction: number, factor: number): bigint {
  const product = fraction * factor;
  // Rounding is monotonic, so a product can be on the wrong side of a half only by landing on it.
  if (product - Math.floor(product) !== 0.5) return BigInt(Math.round(product));
  let numerator = fraction;
  let shift = 0n;
  for (; !Number.isInteger(numerator); shift++) numerator *= 2;
  return (BigInt(numerator) * BigInt(factor) + (1n << (shift - 1n))) >> shift;
}

/** Reads decimal text as a time, without passing through a double. Gives `undefined` if it is none, or too large. */
export function timeOfDecimal(text: string, unit: TimeScale): Timestamp | undefined {
  if (unit !== "min" && unit !== "h" && unit !== "d") return parseDecimalTime(text, unit);
  const billionths = parseDecimalTime(text, "s");
  return billionths === undefined ? undefined : withinInt64(billionths * BigInt(NS_PER[unit] / 1e9));
}

/** Whether text is a decimal number, such as `-1.5e3`. */
export function isDecimal(text: string): boolean {
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text);
}
