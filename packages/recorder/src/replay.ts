// Reads a journal's messages back, at once or at their recorded pace.
import {
  type Log,
  type LogEntry,
  type LogReadOptions,
  PjError,
  type ReportView,
  type Timestamp,
  unwrap,
} from "@pj/base";
import { type TimeInput, toTimePoint } from "@pj/runtime";
import { openLog } from "./open-log.js";
import { Pace } from "./pace.js";

/** Which messages to replay, and how fast. */
export interface ReplayOptions extends Pick<LogReadOptions, "fromOffset" | "cursor" | "follow" | "signal"> {
  /** The time of arrival to start at. `+10s` counts from the first message. */
  readonly from?: TimeInput | undefined;
  /** The most messages to give. */
  readonly limit?: number | undefined;
  /** Keeps the recorded pace, this many times as fast. Default: no waiting. */
  readonly speed?: number | undefined;
  /** Hears of damage, and so lets reading go on past it. With none, damage throws. */
  readonly report?: Pick<ReportView, "warn"> | undefined;
}

async function timeOf(log: Log, from: TimeInput): Promise<Timestamp> {
  const { ns, isFromStart } = toTimePoint(from);
  if (isFromStart) for await (const batch of log.read({ onDamage() {} })) return unwrap(batch)[0]!.time + ns;
  return ns;
}

/** Gives messages in batches. A cursor moves past a batch only when the next is asked for, so none is lost to a crash. */
export async function* replay(journal: string, options: ReplayOptions = {}): AsyncGenerator<readonly LogEntry[], void> {
  const { from, cursor, speed, report, signal = new AbortController().signal } = options;
  if (speed !== undefined && !(speed > 0))
    throw new PjError("bad-argument", `\`speed\` is ${speed}; pass a number above 0, where 1 is the recorded pace`);
  const pace = speed === undefined ? undefined : new Pace(speed);
  let left = options.limit ?? Infinity;
  const log = await openLog(journal);
  try {
    const batches = log.read({
      ...options,
      fromTime: from === undefined ? undefined : await timeOf(log, from),
      signal: left > 0 ? signal : AbortSignal.abort(),
      onDamage: report && (({ code, message }) => report.warn(code, message)),
    });
    for await (const batch of batches) {
      const entries = unwrap(batch).slice(0, left);
      for await (const due of pace?.split(entries, signal) ?? [entries]) {
        yield due;
        if (cursor !== undefined) unwrap(await log.acknowledge(cursor, due.at(-1)!.offset));
      }
      if ((left -= entries.length) < 1) break;
    }
  } finally {
    await log.close();
  }
}
