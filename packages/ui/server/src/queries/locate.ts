// What the queries share: the series that a request names, and the range to draw when it names none.
import type { Range, Timestamp } from "@pj/base";
import { type Dataset, type Runtime, type Series, type SeriesInfo, usualDisplayRange } from "@pj/runtime";

/** The series of a request, with a gap for each that is not there. */
export type Found = readonly (SeriesInfo | undefined)[];

/** A snapshot of a series' numbers, with what to add to a display time to get its stored time. */
export interface Numeric {
  readonly series: Series;
  readonly dataset: Dataset;
  readonly offsetNs: bigint;
}

/** Gives nothing for a series that is not there, or has no numbers, quoted or not. */
export function locateNumeric(runtime: Runtime, info: Found[number]): Numeric | undefined {
  const series = info && runtime.numbersOf(info);
  return series && { series, dataset: info.dataset, offsetNs: info.dataset.displayOffsetNs };
}

/** The span of the series' datasets, without the wild stamps that would squeeze all else into a pixel. */
export function usualRangeOf(found: Found): Range<Timestamp> {
  return usualDisplayRange(new Set(found.flatMap((info) => info?.dataset ?? []))) ?? { min: 0n, max: 0n };
}
