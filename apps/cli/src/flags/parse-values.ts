import { isTimestamp, type LoadOptions, parseDecimalTime, type Timestamp, type TimeUnit } from "@pj/base";
import { UsageError } from "../exit.js";

/** A time as the user wrote it: absolute, or counted from the start of the data. */
export interface TimeFlag {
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

function readDuration(text: string): bigint | undefined {
  const [, number = "", suffix = "s"] = /^(.*?)\s*(ns|us|µs|ms|s|min|m|h)?$/.exec(text.trim()) ?? [];
  const [unit, factor] = UNITS[suffix]!;
  const ns = parseDecimalTime(number, unit);
  return ns !== undefined && isTimestamp(ns * factor) ? ns * factor : undefined;
}

/** Reads a length of time in nanoseconds. With no unit it is seconds. */
export function parseDuration(flag: string, text: string): bigint {
  const ns = readDuration(text);
  if (ns === undefined) throw new UsageError(`${flag}: "${text}" is not a duration; write 2.5s, 300ms or 10min`);
  return ns;
}

/** Refuses a `--time-format` or `--time-zone` that no input could be read with. */
export async function checkDateFlags({
  timeFormat,
  timeZone,
}: Pick<LoadOptions, "timeFormat" | "timeZone">): Promise<void> {
  if (timeFormat === undefined && timeZone === undefined) return;
  const checked = await (await import("@pj/standard/internal/iso-time")).checkDateOptions({ timeFormat, timeZone });
  if (!checked.ok) throw new UsageError(checked.error.message);
}

/** Reads a time. A date with no zone is in `zone`, or in UTC. */
export async function parseTime(flag: string, text: string, zone: string | undefined): Promise<TimeFlag> {
  const ns = readDuration(text) ?? (await (await import("@pj/standard/internal/iso-time")).parseIsoTime(text, zone));
  if (ns !== undefined) return { ns, isFromStart: text.trimStart().startsWith("+") };
  const forms =
    "seconds (9.5), a number with a unit (9500ms, 1750000000123456789ns), ISO 8601, or +12.5s from the start";
  throw new UsageError(`${flag}: "${text}" is not a time; write ${forms}`);
}

/** Reads a whole number that is at least `least`. */
export function parseCount(flag: string, text: string, least: number): number {
  const count = /^\d+$/.test(text) ? Number(text) : NaN;
  if (Number.isSafeInteger(count) && count >= least) return count;
  throw new UsageError(`${flag}: "${text}" will not do; write a whole number, ${least} or more`);
}

/** Reads `DATASET=DURATION`. */
export function parseOffset(text: string): { dataset: string; offsetNs: bigint } {
  const equals = text.lastIndexOf("=");
  if (equals < 1)
    throw new UsageError(`--offset: "${text}" names no dataset; write DATASET=DURATION, as in bad.ulg=2.5s`);
  return { dataset: text.slice(0, equals), offsetNs: parseDuration("--offset", text.slice(equals + 1)) };
}

/** Reads a number of bytes. `MB` is 1000² and `MiB` 1024², as is a bare `M`. */
export function parseSize(flag: string, text: string): number {
  const [, number, prefix = "", suffix = ""] =
    /^(\d*\.?\d+)\s*(?:([kmgt])(i?b?)|b?)$/.exec(text.trim().toLowerCase()) ?? [];
  const bytes = Math.floor(
    Number(number) * (suffix === "b" ? 1000 : 1024) ** (prefix ? "kmgt".indexOf(prefix) + 1 : 0),
  );
  if (bytes > 0) return bytes;
  throw new UsageError(`${flag}: "${text}" is not a size; write 500MB or 2GiB`);
}
