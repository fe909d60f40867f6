// Reads the values of flags. One that cannot be read is wrong usage, and its message names the flag.
import { parseDuration, parseTime, PjError, type Result, type TimePoint } from "@pj/base";
import { UsageError } from "../exit.js";

/** The value of a check that has seen no data, so that a failure is wrong usage. */
export function usable<T>(checked: Result<T>, flag?: string): T {
  if (checked.ok) return checked.value;
  throw new UsageError(flag ? `${flag}: ${checked.error.message}` : checked.error.message);
}

/** As `usable`, for a check that throws. */
export async function asUsage<T>(check: () => T | Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (thrown) {
    throw thrown instanceof PjError ? new UsageError(thrown.message, { cause: thrown }) : thrown;
  }
}

/** Reads a time. A date with no zone is in `zone`, or in UTC. */
export function timeFlag(flag: string, text: string | undefined, zone?: string): TimePoint | undefined {
  return text === undefined ? undefined : usable(parseTime(text, zone), flag);
}

/** Reads a length of time above 0, in nanoseconds. */
export function durationFlag(flag: string, text: string | undefined): bigint | undefined {
  const ns = text === undefined ? undefined : usable(parseDuration(text), flag);
  if (ns === undefined || ns > 0n) return ns;
  throw new UsageError(`${flag}: "${text}" is no time at all; write 2.5s, 300ms or 10min`);
}

/** Reads a whole number that is at least `least`. */
export function countFlag(flag: string, text: string | undefined, least: number = 0): number | undefined {
  if (text === undefined) return undefined;
  const count = /^\d+$/.test(text) ? Number(text) : NaN;
  if (Number.isSafeInteger(count) && count >= least) return count;
  throw new UsageError(`${flag}: "${text}" will not do; write a whole number, ${least} or more`);
}

/** Reads each `DATASET=DURATION`. Those of one dataset add up. */
export function offsetFlags(texts: readonly string[]): Record<string, bigint> {
  const offsets = new Map<string, bigint>();
  for (const text of texts) {
    const equals = text.lastIndexOf("=");
    if (equals < 1)
      throw new UsageError(`--offset: "${text}" names no dataset; write DATASET=DURATION, as in bad.ulg=2.5s`);
    const dataset = text.slice(0, equals);
    offsets.set(dataset, (offsets.get(dataset) ?? 0n) + usable(parseDuration(text.slice(equals + 1)), "--offset"));
  }
  return Object.fromEntries(offsets);
}

/** Reads a number of bytes. `MB` is 1000² and `MiB` 1024², as is a bare `M`. */
export function sizeFlag(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const [, number, prefix = "", suffix = ""] =
    /^(\d*\.?\d+)\s*(?:([kmgt])(i?b?)|b?)$/.exec(text.trim().toLowerCase()) ?? [];
  const bytes = Math.floor(
    Number(number) * (suffix === "b" ? 1000 : 1024) ** (prefix ? "kmgt".indexOf(prefix) + 1 : 0),
  );
  if (bytes > 0) return bytes;
  throw new UsageError(`${flag}: "${text}" is not a size; write 500MB or 2GiB`);
}
