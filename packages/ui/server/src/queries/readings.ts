import type { Timestamp, Value } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import type { RangeStatistics, Reading } from "../protocol/answers.js";
import type { RequestOf } from "../protocol/api.js";
import { locate, locateNumeric, toStored, toStoredRange } from "./locate.js";

const MOST_TEXT_LENGTH = 2000;

/** A value short enough to send many of. */
export function shortened<T extends Value>(value: T): T | string {
  return typeof value === "string" && value.length > MOST_TEXT_LENGTH ? `${value.slice(0, MOST_TEXT_LENGTH)}…` : value;
}

/** For each time, each series' last sample at or before it. */
export function values(runtime: Runtime, { series, times }: RequestOf<"values">): (Reading | null)[][] {
  const found = series.map((ref) => locate(runtime, ref));
  return times.map((time) =>
    found.map((info) => {
      if (!info) return null;
      const [{ type }, offsetNs] = [info.field, info.dataset.displayOffsetNs];
      const sample = runtime.seriesOf(info).sampleAtOrBeforeTime(toStored(time, offsetNs));
      if (!sample) return null;
      return {
        time: sample.time - offsetNs,
        type,
        value: type === "bool" ? sample.value === 1 : shortened(sample.value),
      };
    }),
  );
}

/** The time of the nearest sample strictly before or after a time. */
export function step(runtime: Runtime, { series, time, forward }: RequestOf<"step">): Timestamp | null {
  let nearest: Timestamp | null = null;
  for (const info of series.flatMap((ref) => locate(runtime, ref) ?? [])) {
    const [view, offsetNs] = [runtime.seriesOf(info), info.dataset.displayOffsetNs];
    const sample = forward
      ? view.sampleAtOrAfterTime(toStored(time + 1n, offsetNs))
      : view.sampleAtOrBeforeTime(toStored(time - 1n, offsetNs));
    if (sample && (nearest === null || sample.time - offsetNs < nearest === forward)) nearest = sample.time - offsetNs;
  }
  return nearest;
}

/** Summarises every sample in a range. */
export function statistics(runtime: Runtime, { series, range }: RequestOf<"statistics">): (RangeStatistics | null)[] {
  return series.map((ref) => {
    const found = locateNumeric(runtime, ref);
    const summary = found?.series.statistics(toStoredRange(range, found.offsetNs));
    return found && summary ? { ...summary, type: found.series.field.type } : null;
  });
}
