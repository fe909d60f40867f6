// Single values and summaries: what a legend, a cursor or a table of statistics shows.
import type { Range, Timestamp, Value } from "@pj/base";
import type { RangeStatistics, Reading, RequestOf } from "@pj/client";
import { type Runtime, storedTime } from "@pj/runtime";
import type { Found } from "./locate.js";

const MOST_TEXT_LENGTH = 2000;

/** A value short enough to send many of. */
export function shortened<T extends Value>(value: T): T | string {
  return typeof value === "string" && value.length > MOST_TEXT_LENGTH ? `${value.slice(0, MOST_TEXT_LENGTH)}…` : value;
}

/** For each time, each series' last sample at or before it. */
export function valuesAt(runtime: Runtime, found: Found, times: readonly Timestamp[]): (Reading | null)[][] {
  return times.map((time) =>
    found.map((info) => {
      const sample = info && runtime.valueAt(info, time);
      return sample ? { time: sample.time, type: info.field.type, value: shortened(sample.value) } : null;
    }),
  );
}

/** The time of the nearest sample strictly before or after a time. */
export function step(runtime: Runtime, found: Found, { time, forward }: RequestOf<"step">): Timestamp | null {
  let nearest: Timestamp | null = null;
  for (const info of found.filter((each) => each !== undefined)) {
    const [view, offsetNs] = [runtime.seriesOf(info), info.dataset.displayOffsetNs];
    const sample = forward
      ? view.sampleAtOrAfterTime(storedTime(info, time + 1n))
      : view.sampleAtOrBeforeTime(storedTime(info, time - 1n));
    if (sample && (nearest === null || sample.time - offsetNs < nearest === forward)) nearest = sample.time - offsetNs;
  }
  return nearest;
}

/** Summarises every sample in a range. */
export function statistics(
  runtime: Runtime,
  series: Found,
  range: Range<Timestamp> | undefined,
): (RangeStatistics | null)[] {
  return series.map((info) => {
    const summary = info && runtime.statistics(info, range);
    return summary ? { ...summary, type: runtime.numbersOf(info)!.field.type } : null;
  });
}
