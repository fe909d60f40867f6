import type { ParserOptions, RawMessage, ReportView, Timestamp, Value } from "@pj/base";
import { ResetWatch } from "../time/reset-watch.js";
import { STAMP_MEMBERS, stampPaths, STAMPS_TO_JUDGE } from "../time/stamp-fields.js";
import { timeOfNumber, type TimeScale, withinInt64 } from "../time/time-number.js";
import { TimeUnitFinder } from "../time/time-unit.js";

/** Gives the time of the message that has just been decoded. */
export type MessageClock = (message: RawMessage) => Timestamp;

type Lookup = (path: string) => Value | null;
type StampReader = (message: RawMessage) => Timestamp | undefined;

/** Follows `--time-field`. Without it, time is the log time or, where that is only a time of arrival, the header's. */
export function messageClock(topic: string, report: ReportView, options: ParserOptions, lookup: Lookup): MessageClock {
  const { timeField, live } = options;
  if (timeField === undefined && !live) return (message) => message.time;
  const readStamp = stampReader(timeField ?? "header", report, options, lookup);
  const fallback = live ? "time of arrival" : "log time";
  const warning = `messages of "${topic}" have no time in "${timeField}", or 0, so their ${fallback} was used`;
  const resets = live ? new ResetWatch(report) : undefined;
  return (message) => {
    const stamp = readStamp(message);
    if (stamp) {
      resets?.observe(stamp, message.time);
      return stamp;
    }
    if (timeField !== undefined) report.warn("bad-time", warning);
    return message.time;
  };
}

function stampReader(timeField: string, report: ReportView, options: ParserOptions, lookup: Lookup): StampReader {
  if (timeField === "publish") return (message) => message.publishTime;
  const paths = stampPaths(timeField);
  if (timeField === "header") return structStampReader(paths, lookup);
  const path = paths.at(-1)!;
  const readStruct = structStampReader([path, `${path}.stamp`], lookup);
  const finder = new TimeUnitFinder(path.slice(path.lastIndexOf(".") + 1), options);
  let unit: TimeScale | undefined;
  let stampCount = 0;
  return (message) => {
    const value = lookup(timeField) ?? lookup(path);
    if (typeof value !== "number" && typeof value !== "bigint") return readStruct(message);
    if (!value) return undefined;
    if (stampCount < STAMPS_TO_JUDGE) {
      finder.observe(Number(value));
      if (++stampCount === STAMPS_TO_JUDGE) finder.warnIfDoubtful(report);
    }
    unit ??= finder.unit();
    return timeOfNumber(value, unit);
  };
}

function structStampReader(paths: readonly string[], lookup: Lookup): StampReader {
  const pairs = paths.flatMap((path) => STAMP_MEMBERS.map((names) => names.map((name) => `${path}.${name}`)));
  const integerAt = (path: string): bigint | undefined => {
    const value = lookup(path);
    return typeof value === "bigint" || Number.isInteger(value) ? BigInt(value!) : undefined;
  };
  return () => {
    let whole: bigint | undefined;
    for (const [secondsPath, nanosPath] of pairs) {
      const seconds = integerAt(secondsPath!);
      const nanos = integerAt(nanosPath!);
      if (nanos !== undefined) return withinInt64((seconds ?? 0n) * 1_000_000_000n + nanos);
      whole ??= seconds;
    }
    // proto2 may leave out nanoseconds that are 0.
    return whole === undefined ? undefined : timeOfNumber(whole, "s");
  };
}
