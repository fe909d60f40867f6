// Lets a call take a time in whichever form its caller has it.
import { parseTime, PjError, type TimePoint, type Timestamp, unwrap } from "@pj/base";

/** A time: nanoseconds, text such as `9.5`, `+10s` or an ISO 8601 date, or what `parseTime` has made of that. */
export type TimeInput = Timestamp | string | TimePoint;

/** Throws for text that is no time. A date that names no zone is in `timeZone`, or in UTC. */
export function toTimePoint(time: TimeInput, timeZone?: string): TimePoint {
  if (typeof time === "bigint") return { ns: time, isFromStart: false };
  // A number could be seconds or nanoseconds.
  if (typeof time === "number")
    throw new PjError("bad-argument", `${String(time)} has no unit; pass bigint nanoseconds, or text such as "9.5s"`);
  return typeof time === "object" ? time : unwrap(parseTime(time, timeZone));
}
