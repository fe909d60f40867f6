// The axes of a plot in the terminal, where labels must be short and rows are few.
import { formatTime, isDate, type Range, type Timestamp } from "@pj/base";
import { type Extent, extentOf, padded, shareAlong, ticksOf } from "@pj/charts/draw";
import type { Curve } from "../series/figure.js";

/** A labelled place on an axis, from 0 at its start to 1 at its end. */
export interface Tick {
  readonly at: number;
  readonly label: string;
}

const labelled = (axis: Extent, values: readonly number[]): Tick[] =>
  values.map((value) => ({ at: shareAlong(axis, value), label: String(value) }));

/** An axis that holds the values of some curves, with a little room. */
export function valueAxis(curves: readonly Pick<Curve, "values">[]): Extent {
  return padded(extentOf(curves.map(({ values }) => values ?? [])) ?? [0, 0], 0.04);
}

/** Ticks for some rows of text: on about every third row, and at least three. */
export function ticksForRows(axis: Extent, rows: number): Tick[] {
  return labelled(axis, ticksOf(axis, Math.max(2, rows / 3.5), 3));
}

const UNITS = [
  { name: "h", ns: 3_600_000_000_000n, fromNs: 36_000_000_000_000n },
  { name: "min", ns: 60_000_000_000n, fromNs: 3_600_000_000_000n },
  { name: "s", ns: 1_000_000_000n, fromNs: 500_000_000n },
  { name: "ms", ns: 1_000_000n, fromNs: 500_000n },
  { name: "µs", ns: 1_000n, fromNs: 500n },
  { name: "ns", ns: 1n, fromNs: 0n },
];

/** Ticks in a unit that suits the span. Where the times themselves would be long to read, they count from an origin. */
export function timeAxis({ min, max }: Range<Timestamp>, count: number): { title: string; ticks: Tick[] } {
  const unit = UNITS.find(({ fromNs }) => max - min >= fromNs)!;
  const isFar = isDate(min) || (min < 0n ? -min : min) > 10_000n * unit.ns;
  const origin = isFar ? (min / unit.ns) * unit.ns : 0n;
  const inUnits = (time: Timestamp): number => Number(time - origin) / Number(unit.ns);
  const title = isFar ? `time (${unit.name} after ${formatTime(origin)})` : `time (${unit.name})`;
  const axis: Extent = [inUnits(min), inUnits(max)];
  return { title, ticks: labelled(axis, ticksOf(axis, count)) };
}
