import { formatSeconds, parseDecimalTime, type Range, type Timestamp, type TimeUnit } from "@pj/base";
import { showNumber } from "./values.js";

const SECOND = 1_000_000_000n;
const DAY = 86_400n * SECOND;

/** Times from 1973 on are taken for dates, and earlier ones for time since boot. */
const isDate = (time: Timestamp): boolean => time >= 10n ** 17n;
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

/** Reads seconds, a number with a unit, or a date in UTC, exactly. */
export function parseTime(text: string): Timestamp | undefined {
  const [, day, clock = "00:00:00", fraction = ""] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d:\d\d)(\.\d+)?)?Z?$/.exec(text.trim()) ?? [];
  if (day) {
    const ms = Date.parse(`${day}T${clock}Z`);
    const isReal = Number.isFinite(ms) && new Date(ms).toISOString().startsWith(day);
    return isReal ? BigInt(ms) * 1_000_000n + parseDecimalTime(`0${fraction}`, "s")! : undefined;
  }
  const [, number = "", unit = "s"] = /^(.*?)\s*(ns|us|µs|ms|s)?$/.exec(text.trim()) ?? [];
  return parseDecimalTime(number, unit.replace("µ", "u") as TimeUnit);
}

const decimalSteps = (fromPower: number, toPower: number, unit: bigint): bigint[] =>
  Array.from({ length: toPower - fromPower }, (_, i) =>
    [1n, 2n, 5n].map((m) => m * 10n ** BigInt(fromPower + i) * unit),
  ).flat();

const SECOND_STEPS = decimalSteps(0, 22, 1n);
const CLOCK_STEPS = [
  ...decimalSteps(0, 10, 1n),
  ...[10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200].map((seconds) => BigInt(seconds) * SECOND),
  ...decimalSteps(0, 8, DAY),
];

/** Round times within a range, with labels that fit side by side in a width. */
export function timeTicks({ min, max }: Range<Timestamp>, widthPx: number): { time: Timestamp; label: string }[] {
  const isClock = isDate(min);
  const labelOf = (time: Timestamp, step: bigint): string => {
    const text = showTime(time, Math.max(0, 10 - String(step).length));
    return !isDate(time) ? text : isClock && step < DAY ? text.slice(11) : text.slice(0, 10);
  };
  const fits = (step: bigint): boolean =>
    (Number(step) / Number(max - min)) * widthPx >= 7 * labelOf(max, step).length + 44;
  const step = (isClock ? CLOCK_STEPS : SECOND_STEPS).find(fits);
  if (step === undefined) return [];
  const ticks = [];
  for (let time = min + (((-min % step) + step) % step); time <= max; time += step)
    ticks.push({ time, label: labelOf(time, step) });
  return ticks;
}
