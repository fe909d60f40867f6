/** Tells a recording in which a condition does not hold from one that gave it nothing to judge. */
import { ALL_TIME, type Problem, type Range, type Timestamp } from "@pj/base";
import type { Series, StringSeries } from "@pj/datastore";
import { listNames } from "../paths/nearest.js";
import { hasNumbers } from "../text-numbers.js";

/** Why a recording is not judged if all of its samples lie outside the range. */
export const OUT_OF_RANGE: Problem = { code: "no-rows", message: "it has no row in the range that was searched" };

/** Whether a range leaves some time out. */
export function isBounded({ min, max }: Range<Timestamp>): boolean {
  return min > ALL_TIME.min || max < ALL_TIME.max;
}

/** Whether a series has a value other than NaN in a range, counting the last sample before it. */
function hasValue({ series, isOnlyCompared }: SearchedSeries, range: Range<Timestamp>): boolean {
  const isReadAsText = series.field.type !== "string" || isOnlyCompared === true || !hasNumbers(series as StringSeries);
  const { start, end } = series.spanOf(range);
  const isCovered = series.sampleAt(start)?.time === range.min;
  for (let from = isCovered ? start : Math.max(0, start - 1), length = 1; from < end; from += length, length *= 4) {
    const values: Iterable<unknown> = series.readValues({ start: from, end: Math.min(end, from + length) });
    for (const value of values)
      if (!Number.isNaN(typeof value === "string" && !isReadAsText ? parseFloat(value) : value)) return true;
  }
  return false;
}

/** A series of a query. */
export interface SearchedSeries {
  readonly path: string;
  readonly series: Series | StringSeries;
  /** Set if it is only compared with text. Other text is judged by the numbers that it spells, if it spells any. */
  readonly isOnlyCompared?: boolean;
}

/** Why a search that found no match has not judged a recording, if it has not. */
export function whyUnjudged(
  inputs: readonly SearchedSeries[],
  range: Range<Timestamp>,
  hasRows: boolean,
): Problem | undefined {
  const isOutside = ({ series }: SearchedSeries): boolean => series.spanOf(range).start >= series.spanOf(range).end;
  if (!hasRows && isBounded(range) && inputs.every(isOutside)) return OUT_OF_RANGE;
  const blank = inputs.filter((input) => !hasValue(input, range));
  if (blank.length > 0) {
    const where = isBounded(range) ? " in the range that was searched" : "";
    return {
      code: "no-values",
      message: `it has only NaN or blanks for ${listNames(blank.map(({ path }) => path))}${where}`,
    };
  }
  return hasRows ? undefined : { code: "no-rows", message: "it has no row at which the condition has a value" };
}
