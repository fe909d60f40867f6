/** Notices a join whose inputs lie apart in time, as they do on two clocks. */
import { formatSeconds, type Range, type Timestamp, type Warning } from "@pj/base";
import type { Input } from "./input.js";

/** A setting that is sent once, a little before the data starts, is no second clock. */
const LEAST_GAP_NS = 60_000_000_000n;

const lengthOf = ({ min, max }: Range<Timestamp>): bigint => max - min;

function describe({ label }: Input, { min, max }: Range<Timestamp>): string {
  const [from, to] = [min, max].map((time) => formatSeconds(time).replace(/\.?0*$/, "s"));
  return `${label} runs from ${from} to ${to}`;
}

/**
 * Warns if one input ends before another starts, and that leaves the join with no rows, or they are of two datasets, or
 * the gap is longer than a minute and than either of them. It tells how things are now, so it ends when they do meet.
 */
export function checkOverlap(inputs: readonly Input[], hasRows: boolean): Warning[] {
  const spans = inputs.flatMap((input) => (input.displaySpan ? [{ input, ...input.displaySpan }] : []));
  if (spans.length < 2) return [];
  const early = spans.reduce((a, b) => (b.max < a.max ? b : a));
  const late = spans.reduce((a, b) => (b.min > a.min ? b : a));
  const gap = late.min - early.max;
  const isAcross = early.input.dataset !== late.input.dataset;
  const isFar = gap > LEAST_GAP_NS && gap > lengthOf(early) && gap > lengthOf(late);
  if (gap <= 0n || (hasRows && !isAcross && !isFar)) return [];
  const remedy = isAcross
    ? 'line the datasets up, as `align: "start"` or `offsets` does'
    : "check that they share a clock";
  const message = `its inputs do not overlap in time: ${describe(early.input, early)}, and ${describe(late.input, late)}; ${remedy}`;
  return [{ code: "no-overlap", message, count: 1 }];
}
