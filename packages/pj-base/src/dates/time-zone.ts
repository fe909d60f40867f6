// Turns the time on a local clock into UTC.
import { fail, ok, type Result } from "../result.js";
import { parseOffset } from "./date-parts.js";

/**
 * Turns seconds on a local clock into seconds of UTC. In the hour that a clock goes through twice it takes the first
 * time, unless that lies before `previousUtc`, so a log that runs through both stays in order.
 */
export type ToUtc = (localSeconds: number, previousUtc: number) => number;

const DAY = 86_400;

/** Finds a zone by its IANA name, such as `Europe/Berlin`, or its offset, such as `+02:00`. */
export function findTimeZone(name: string): Result<ToUtc> {
  const fixed = parseOffset(name);
  if (fixed !== undefined) return ok((local) => local - fixed);
  try {
    return ok(namedZone(new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" })));
  } catch {
    return fail(
      "bad-argument",
      `\`timeZone\` "${name}" is unknown; give a name like Europe/Berlin or an offset like +02:00`,
    );
  }
}

function namedZone(format: Intl.DateTimeFormat): ToUtc {
  const offsetAt = (utc: number): number => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(utc * 1000)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  };
  // Intl is slow, so it is asked once per day of data for the offsets around that day and the second that parts them.
  let day = Number.NaN;
  let before = 0;
  let after = 0;
  let change = 0;
  return (local, previousUtc) => {
    if (Math.floor(local / DAY) !== day) {
      day = Math.floor(local / DAY);
      let low = (day - 1) * DAY;
      change = (day + 2) * DAY;
      [before, after] = [offsetAt(low), offsetAt(change)];
      while (before !== after && change - low > 1) {
        const middle = Math.floor((low + change) / 2);
        if (offsetAt(middle) === before) low = middle;
        else change = middle;
      }
    }
    const [early, late] = [local - before, local - after];
    return late >= change && (early >= change || early < previousUtc) ? late : early;
  };
}
