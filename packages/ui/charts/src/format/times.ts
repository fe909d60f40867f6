// Times and durations as the charts show them.
import { formatSeconds, isDate, type Range, type Timestamp } from "@pj/base";
import { showNumber } from "./values.js";

const isoOf = (time: Timestamp): string => new Date(Number(time / 1_000_000n)).toISOString();

function fractionOf(time: Timestamp, decimals: number): string {
  return decimals === 0
    ? ""
    : formatSeconds(time)
        .slice(-10)
        .slice(0, decimals + 1);
}

/** A time as seconds, or as a date in UTC, cut off after some decimals. */
export function showTime(time: Timestamp, decimals = 9): string {
  const whole = isDate(time) ? isoOf(time).slice(0, 19).replace("T", " ") : formatSeconds(time).slice(0, -10);
  return whole + fractionOf(time, decimals);
}

/** A time with all the digits that it has, and at least three decimals. */
export function showExactTime(time: Timestamp): string {
  return showTime(time).replace(/0{1,6}$/, "");
}

/** The unit or zone that goes with {@link showTime}. */
export function unitOf(time: Timestamp): string {
  return isDate(time) ? "UTC" : "s";
}

/** Enough decimals to tell neighbouring pixels of a range apart. */
export function decimalsFor({ min, max }: Range<Timestamp>): number {
  return Math.max(3, Math.min(9, 13 - String(max - min).length));
}

/** A length of time, in the unit that suits it. */
export function showDuration(ns: bigint): string {
  const size = Math.abs(Number(ns));
  const [unit, factor] =
    size >= 1e9 || size === 0 ? ["s", 1e9] : size >= 1e6 ? ["ms", 1e6] : size >= 1e3 ? ["µs", 1e3] : ["ns", 1];
  return `${showNumber(Number(ns) / factor, 5)} ${unit}`;
}
