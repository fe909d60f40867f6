// Reads a time as a user types it beside a plot.
import { isDate, ok, parseTime, type Result, type Timestamp } from "@pj/base";
import { showTime } from "./times.js";

const DAY = 86_400_000_000_000n;

/**
 * Reads what `parseTime` does, where `+2s` counts from `start`. Where times are dates it also reads a time of day, as the
 * axis shows one, and gives the one that is closest to `near`.
 */
export function readTime(text: string, { start, near }: { start: Timestamp; near: Timestamp }): Result<Timestamp> {
  const typed = text.trim().replace(/\s*UTC$/i, "");
  const isClock = isDate(near) && /^\d\d?:\d\d(:\d\d([.,]\d+)?)?$/.test(typed);
  const read = parseTime(isClock ? `${showTime(near).slice(0, 10)} ${typed.replace(/^\d:/, "0$&")}` : typed);
  if (!read.ok) return read;
  const { ns, isFromStart } = read.value;
  if (!isClock) return ok(isFromStart ? start + ns : ns);
  return ok(ns - near > DAY / 2n ? ns - DAY : near - ns > DAY / 2n ? ns + DAY : ns);
}
