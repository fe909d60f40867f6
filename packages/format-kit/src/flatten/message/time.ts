// Gives a message in a binary encoding its time.

import { type ParserOptions, type RawMessage, type ReportView, type Timestamp, unwrap, type Value } from "@pj/base";
import { STAMP_MEMBERS, stampPaths } from "../../time/stamp-fields.js";
import { StampFinder } from "../../time/stamp-finder.js";
import { timeOfNumber, withinInt64 } from "../../time/time-number.js";
import { TimeReader } from "../../time/time-reader.js";

/** Both calls are about the message that has just been decoded. */
export interface MessageClock {
  timeOf(message: RawMessage): Timestamp;
  /** The paths that hold the time, and so are no fields. It is the same array until they change. */
  stampPaths?(message: RawMessage): readonly string[];
  /** As `MessageParser.preview`. It is there if the unit of a number may have to be told from its pace. */
  readonly preview?: ((message: RawMessage) => number | undefined) | undefined;
}

type Lookup = (path: string) => Value | null;
type StampReader = (message: RawMessage) => Timestamp | undefined;

/** Follows `timeField`. Without it, time is the log time or, where that is only a time of arrival, the header's. */
export function messageClock(topic: string, report: ReportView, options: ParserOptions, lookup: Lookup): MessageClock {
  const { timeField, live } = options;
  if (timeField === undefined && !live) return { timeOf: (message) => message.time };
  const { read, preview } = stampReader(timeField ?? "header", report, options, lookup);
  const fallback = live ? "time of arrival" : "log time";
  const warning = `messages of "${topic}" have no time in "${timeField}", or 0, so their ${fallback} was used`;
  const timeOf = (message: RawMessage): Timestamp => {
    const stamp = read(message);
    if (!stamp && timeField !== undefined) report.warn("bad-time", warning);
    return stamp || message.time;
  };
  return { timeOf, preview: live ? preview : undefined };
}

function stampReader(
  timeField: string,
  report: ReportView,
  options: ParserOptions,
  lookup: Lookup,
): { read: StampReader; preview?: MessageClock["preview"] } {
  if (timeField === "publish") return { read: (message) => message.publishTime };
  const paths = stampPaths(timeField);
  if (timeField === "header") return { read: structStampReader(paths, lookup) };
  const path = paths.at(-1)!;
  const name = path.slice(path.lastIndexOf(".") + 1);
  const readStruct = structStampReader([path, `${path}.stamp`], lookup);
  const finder = new StampFinder(options, true);
  const readNumber = (): number | bigint | undefined => {
    const value = lookup(timeField) ?? lookup(path);
    return typeof value === "number" || typeof value === "bigint" ? value : undefined;
  };
  let reader: TimeReader | undefined;
  return {
    preview(message) {
      const value = readNumber();
      if (value) finder.add(name, value, message.time);
      return finder.endMessage();
    },
    read(message) {
      const value = readNumber();
      if (value === undefined) return readStruct(message);
      if (!value) return undefined;
      reader ??= unwrap(TimeReader.create(name, { timeUnit: options.timeUnit ?? finder.unitOf(name) }));
      reader.expect(Number(value), report);
      return reader.read(value);
    },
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
