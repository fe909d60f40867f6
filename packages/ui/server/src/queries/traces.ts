// What a time plot draws: decimated lines for numbers, and bands for text.
import { type Range, type Timestamp, unwrap } from "@pj/base";
import type { BandTrace, LineTrace, RequestOf, Traces } from "@pj/client";
import { type Runtime, type Series, storedRange, type StringSeries } from "@pj/runtime";
import { type Found, usualRangeOf } from "./locate.js";
import { type Grid, RecentLines } from "./recent-lines.js";

const MOST_LABEL_LENGTH = 80;

/** A bucket's width keeps this many bits, so that it seldom changes while a view of live data grows. */
const WIDTH_BITS = 4;

const recentLines = new WeakMap<Runtime, RecentLines>();

/** Buckets with edges on multiples of their width, so that a line keeps its shape while it is panned. */
function gridOver({ min, max }: Range<Timestamp>, buckets: number): Grid {
  const exactNs = (max - min) / BigInt(buckets) + 1n;
  const lowBits = BigInt(Math.max(0, exactNs.toString(2).length - WIDTH_BITS));
  const widthNs = (exactNs >> lowBits) << lowBits;
  const start = min - (((min % widthNs) + widthNs) % widthNs);
  const count = (max - start) / widthNs + 1n;
  return { min: start, max: start + count * widthNs - 1n, widthNs, count: Number(count) };
}

function secondsSince(origin: Timestamp, times: ArrayLike<Timestamp>): Float64Array {
  const seconds = new Float64Array(times.length);
  for (let i = 0; i < times.length; i++) seconds[i] = Number(times[i]! - origin) / 1e9;
  return seconds;
}

function lineOf(
  lines: RecentLines,
  series: Series,
  grid: Grid,
  origin: Timestamp,
  unit: string | undefined,
): LineTrace {
  const { times, doubles } = lines.decimate(series, grid);
  const { start, end } = series.spanOf(grid);
  const isComplete = times.length === Math.min(series.size, end + 1) - Math.max(0, start - 1);
  // A copy, since sending takes the buffer away.
  const values = doubles.slice();
  return {
    kind: "line",
    type: series.field.type,
    seconds: secondsSince(origin, times),
    values,
    isComplete,
    ...(unit && { unit }),
  };
}

/** Whether a bucket holds more than one state. It stops at the first change, as free text changes with every sample. */
function isMixed(series: StringSeries, start: number, end: number): boolean {
  const first = series.sampleAt(start)!;
  for (let from = start, length = 8; from < end - 1; from += length, length *= 4) {
    const last = series.sampleAt(Math.min(end - 1, from + length))!;
    const changes = series.changes({ min: series.sampleAt(from)!.time, max: last.time });
    if (changes.some(({ value }) => value !== first.value)) return true;
  }
  return false;
}

function bandsOf(series: StringSeries, grid: Grid, origin: Timestamp): BandTrace {
  const times: Timestamp[] = [];
  const labels: (string | null)[] = [];
  let current: string | null | undefined;
  const enter = (time: Timestamp, state: string | null): void => {
    if (state === current) return;
    current = state;
    times.push(time);
    labels.push(state?.slice(0, MOST_LABEL_LENGTH) ?? null);
  };
  const span = series.spanOf(grid);
  const before = span.start > 0 ? series.sampleAt(span.start - 1) : undefined;
  if (before) enter(before.time, before.value);
  for (let start = span.start; start < span.end;) {
    const first = series.sampleAt(start)!;
    const bucketEnd = first.time - ((first.time - grid.min) % grid.widthNs) + grid.widthNs;
    const end = bucketEnd > grid.max ? span.end : series.countBefore(bucketEnd);
    const mixed = isMixed(series, start, end);
    enter(first.time, mixed ? null : first.value);
    const last = series.sampleAt(end - 1)!;
    if (mixed) enter(last.time, last.value);
    start = end;
  }
  return { kind: "bands", seconds: secondsSince(origin, times), labels };
}

/** What to draw for some series. Its size follows the buckets, and no spike or brief state is lost. */
export function traces(
  runtime: Runtime,
  series: Found,
  request: Pick<RequestOf<"traces">, "range" | "buckets">,
): Traces {
  const { range = usualRangeOf(series), buckets } = request;
  const grid = gridOver(range, buckets);
  const lines = recentLines.get(runtime) ?? new RecentLines(runtime.reader);
  recentLines.set(runtime, lines);
  return {
    origin: range.min,
    traces: series.map((info) => {
      if (!info) return null;
      const offsetNs = info.dataset.displayOffsetNs;
      const stored = { ...grid, ...storedRange(info, grid) };
      return runtime.isNumeric(info)
        ? lineOf(lines, runtime.numbersOf(info)!, stored, range.min + offsetNs, info.unit)
        : bandsOf(unwrap(runtime.reader.stringSeries(info.field)), stored, range.min + offsetNs);
    }),
  };
}
