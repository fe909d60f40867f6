// Sorts a series' samples by the value that another series, such as a flight mode, had at their times.
import { PjError, type Range, type Timestamp, type Value } from "@pj/base";
import { type Runtime, type SeriesInfo, storedRange } from "@pj/runtime";
import { type Numbers, oneSeries } from "../numbers.js";

/** Some samples, as pairs of a first index and the index past the last, counted within the range. */
export type Stretches = number[];

const MOST_GROUPS = 10_000;

/** Of several runs or recordings that have the path, it means the series' own. */
export function groupingSeries(runtime: Runtime, by: string | SeriesInfo, { dataset }: SeriesInfo): SeriesInfo {
  try {
    return oneSeries(runtime, typeof by === "string" ? `${dataset.name}:${by}` : by);
  } catch {
    return oneSeries(runtime, by);
  }
}

/** Each value that `by` has in the range, in order of first appearance. A sample belongs to the last at or before it. */
export function groupSamples(
  runtime: Runtime,
  { info, series, span }: Numbers,
  by: SeriesInfo,
  range: Range<Timestamp> | undefined,
): Map<Value, Stretches> {
  const view = runtime.seriesOf(by);
  const stored = storedRange(by, range);
  const inForce = { start: Math.max(0, view.countBefore(stored.min + 1n) - 1), end: view.spanOf(stored).end };
  const [times, keys] = [view.readTimes(inForce), view.readValues(inForce)];
  const shiftNs = info.dataset.displayOffsetNs - by.dataset.displayOffsetNs;
  const groups = new Map<Value, Stretches>();
  const indexAt = (row: number): number => {
    const index = row < times.length ? series.countBefore(times[row]! + shiftNs) : span.end;
    return Math.min(span.end, Math.max(span.start, index)) - span.start;
  };
  for (let row = 0, start = indexAt(0); row < keys.length;) {
    const key = keys[row]!;
    while (++row < keys.length && keys[row] === key);
    const value = by.field.type === "bool" ? key !== 0 : key;
    if (!groups.has(value)) groups.set(value, []);
    if (groups.size > MOST_GROUPS) {
      const has = `"${by.name}" has over ${MOST_GROUPS.toLocaleString("en")} values`;
      throw new PjError("limit", `${has}; give \`by\` a series with few, such as a mode or a comparison`);
    }
    const end = indexAt(row);
    if (end > start) groups.get(value)!.push(start, end);
    start = end;
  }
  return groups;
}
