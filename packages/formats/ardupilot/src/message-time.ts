// Finds the member of a message that holds its time.
import type { Member, MessageFormat } from "./message-format.js";

/** A member that counts from the start of the firmware. */
export interface MessageTime {
  readonly member: Member;
  readonly tickUs: number;
}

const isGps = ({ name }: MessageFormat): boolean => /^GPS\d?$/.test(name);

function counter({ members }: MessageFormat, name: string, tickUs: number): MessageTime | undefined {
  const member = members.find((each) => each.name === name && /int(32|64)/.test(each.type) && !each.divisor);
  return member && { member, tickUs };
}

function timeSinceBoot(format: MessageFormat): MessageTime | undefined {
  // Before ArduPilot 3.3 the `TimeMS` of GPS is the time of the week. PX4's old logs have a message for the time.
  if (isGps(format)) return counter(format, "TimeUS", 1) ?? counter(format, "T", 1000);
  if (format.name === "TIME") return counter(format, "StartTime", 1);
  return counter(format, "TimeUS", 1) ?? counter(format, "TimeMS", 1000);
}

/** The time of a message, if it has one. In the oldest logs no other message than GPS has any, and then that counts. */
export function findTime(format: MessageFormat, all: readonly (MessageFormat | undefined)[]): MessageTime | undefined {
  const isOnlyClock = isGps(format) && !all.some((other) => other && timeSinceBoot(other));
  return isOnlyClock ? (counter(format, "TimeMS", 1000) ?? counter(format, "Time", 1000)) : timeSinceBoot(format);
}
