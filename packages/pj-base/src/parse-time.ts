// Reads and writes times and durations as people type them, on a command line, on a page or in a program.
import { DateReader } from "./dates/date-reader.js";
import { fail, ok, type Result } from "./result.js";
import { formatSeconds, parseDecimalTime, type TimeUnit } from "./time-text.js";
import { isTimestamp, type Timestamp } from "./time.js";

/** A time as a user gives it: absolute, or counted from the start of the data. */
export interface TimePoint {
  readonly ns: Timestamp;
  readonly isFromStart: boolean;
}

const UNITS: Record<string, readonly [TimeUnit, bigint]> = {
  ns: ["ns", 1n],
  us: ["us", 1n],
  µs: ["us", 1n],
  ms: ["ms", 1n],
  s: ["s", 1n],
  m: ["s", 60n],
  min: ["s", 60n],
  h: ["s", 3600n],
};

/** Reads a length of time such as `2.5s`, `-300ms` or `10min` as nanoseconds, exactly. With no unit it is seconds. */
export function parseDuration(text: string): Result<bigint> {
  const [, number = "", suffix = "s"] = /^(\S*?)\s*(ns|us|µs|ms|s|min|m|h)?$/.exec(text.trim()) ?? [];
  const [unit, factor] = UNITS[suffix]!;
  const ns = parseDecimalTime(number, unit);
  if (ns !== undefined && isTimestamp(ns * factor)) return ok(ns * factor);
  return fail("bad-argument", `"${text}" is not a duration; write 2.5s, 300ms or 10min`);
}

/**
 * Reads a time, exactly: a number as `parseDuration` takes it, which after a `+` counts from the start of the data, or an
 * ISO 8601 date. A date that names no zone is in `timeZone`, or in UTC.
 */
export function parseTime(text: string, timeZone?: string): Result<TimePoint> {
  const typed = text.trim();
  const duration = parseDuration(typed);
  if (duration.ok) return ok({ ns: duration.value, isFromStart: typed.startsWith("+") });
  const dates = DateReader.create({ timeZone });
  if (!dates.ok) return dates;
  // Only with the year first is a lone date unambiguous.
  const ns = /^\d{4}-?\d\d-?\d\d/.test(typed) ? dates.value.read(typed) : undefined;
  if (ns !== undefined) return ok({ ns, isFromStart: false });
  const forms =
    "seconds (9.5), a number with a unit (9500ms, 1750000000123456789ns), ISO 8601, or +12.5s from the start";
  return fail("bad-argument", `"${text}" is not a time; write ${forms}`);
}

/** Whether a time is best shown as a date. Those from 1973 on are, and earlier ones are taken for time since boot. */
export function isDate(time: Timestamp): boolean {
  return time >= 10n ** 17n;
}

/** Writes a time as seconds or as an ISO 8601 date, which {@link parseTime} reads back exactly. */
export function formatTime(time: Timestamp): string {
  const seconds = formatSeconds(time);
  const date = isDate(time) && new Date(Number(time / 1_000_000n)).toISOString().slice(0, 19);
  return (date ? date + seconds.slice(-10) : seconds).replace(/\.?0+$/, "") + (date ? "Z" : "s");
}
