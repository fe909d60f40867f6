// Curves of one series against another, joined by time.
import { type Range, type Timestamp, unwrap } from "@pj/base";
import type { XyCurve } from "@pj/client";
import { type Runtime, storedRange, storedTime } from "@pj/runtime";
import { type Found, locateNumeric, type Numeric, usualRangeOf } from "./locate.js";

const BUCKETS = 1000;
const MOST_POINTS = 8 * BUCKETS;

/** The samples of x to draw: all in the range, or else those at which x or y is at an extreme of its bucket. */
function chooseRows(x: Numeric, y: Numeric, range: Range<Timestamp>): number[] {
  const stored = storedRange(x, range);
  const { start, end } = x.series.spanOf(stored);
  if (end - start <= MOST_POINTS) return Array.from({ length: end - start }, (_, i) => start + i);
  const rows = new Set(x.series.decimate(stored, BUCKETS).indexes);
  for (const time of y.series.decimate(storedRange(y, range), BUCKETS).times)
    rows.add(x.series.countBefore(storedTime(x, time - y.offsetNs)));
  return [...rows].filter((row) => row >= start && row < end).sort((a, b) => a - b);
}

/** The last value at or before a row of x. Fields of one topic stay paired, also where rows share a time. */
function joined(x: Numeric, other: Numeric, row: number, time: Timestamp): number {
  const sharesRows = other.series.field.topic === x.series.field.topic && other.series.size === x.series.size;
  const paired = sharesRows ? other.series.sampleAt(row) : undefined;
  const stored = storedTime(other, time - x.offsetNs);
  return Number((paired?.time === stored ? paired : other.series.sampleAtOrBeforeTime(stored))?.value ?? NaN);
}

/** A plugin's map takes the values as they are, so that it can mark a limit. */
function colorsOf({ colorMaps }: Runtime, shades: Float64Array): string[] | undefined {
  if (colorMaps.active === undefined) return undefined;
  return Array.from(shades, (shade) => (Number.isFinite(shade) ? String(unwrap(colorMaps.evaluate(shade))) : ""));
}

/** A curve for each two series, on the times of the first. Shades by time are seconds from the range's start. */
export function xy(
  runtime: Runtime,
  series: Found,
  wanted: Range<Timestamp> | undefined,
  colorBy: Found[number] | "time",
): (XyCurve | null)[] {
  const range = wanted ?? usualRangeOf(series);
  const shade = typeof colorBy === "object" ? locateNumeric(runtime, colorBy) : undefined;
  return Array.from({ length: Math.floor(series.length / 2) }, (_, pair) => {
    const [x, y] = series.slice(2 * pair, 2 * pair + 2).map((info) => locateNumeric(runtime, info));
    if (!x || !y) return null;
    const rows = chooseRows(x, y, range);
    const samples = rows.map((row) => x.series.sampleAt(row)!);
    const column = (other: Numeric): Float64Array =>
      Float64Array.from(rows, (row, i) => joined(x, other, row, samples[i]!.time));
    const shades =
      colorBy === "time"
        ? Float64Array.from(samples, ({ time }) => Number(time - x.offsetNs - range.min) / 1e9)
        : shade && column(shade);
    const colors = shade && shades && colorsOf(runtime, shades);
    const units = { xUnit: series[2 * pair]!.unit, yUnit: series[2 * pair + 1]!.unit };
    return { x: Float64Array.from(samples, ({ value }) => Number(value)), y: column(y), shades, colors, ...units };
  });
}
