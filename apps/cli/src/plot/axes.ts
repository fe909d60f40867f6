import type { Range, Timestamp } from "@pj/base";
import { isDate, showNumber, showTime } from "../output/human.js";

/** A labelled place on an axis, from 0 at its start to 1 at its end. */
export interface Tick {
  readonly at: number;
  readonly label: string;
}

/** Where a value lies in a range, from 0 to 1. Halving first keeps the widest ranges from overflowing. */
export function shareOf(value: number, { min, max }: Range<number>): number {
  return (value / 2 - min / 2) / (max / 2 - min / 2);
}

/** About `count` ticks at multiples of 1, 2 or 5 times a power of ten. */
export function ticksOf(range: Range<number>, count: number): Tick[] {
  const rough = range.max / count - range.min / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => rough <= 1.4 * factor * power) ?? 10);
  const first = Math.ceil(range.min / step);
  const values = Array.from(
    { length: Math.min(3 * count, Math.floor(range.max / step) - first + 1) },
    (_, i) => (first + i) * step,
  );
  return values.map((value) => ({ at: shareOf(value, range), label: showNumber(value, 15) }));
}

/** Ticks for some rows of text: on about every third row, and at least three. */
export function ticksForRows(range: Range<number>, rows: number): Tick[] {
  let ticks = ticksOf(range, Math.max(2, rows / 3.5));
  // Round steps can leave a short axis with one or two ticks, from which no scale can be read.
  for (let count = 3; ticks.length < 3 && count <= rows; count++) ticks = ticksOf(range, count);
  return ticks;
}

/** A range with room around the values. A flat one is widened, as no tick could divide it. */
export function paddedRange({ min, max }: Range<number>): Range<number> {
  const size = Math.max(Math.abs(min), Math.abs(max));
  const room = size === 0 ? 1 : Math.max(max > min ? 0.04 * max - 0.04 * min : 0.05 * size, 1e-13 * size, 1e-300);
  return { min: Math.max(-Number.MAX_VALUE, min - room), max: Math.min(Number.MAX_VALUE, max + room) };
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
  const title = isFar ? `time (${unit.name} after ${showTime(origin)})` : `time (${unit.name})`;
  return { title, ticks: ticksOf({ min: inUnits(min), max: inUnits(max) }, count) };
}
