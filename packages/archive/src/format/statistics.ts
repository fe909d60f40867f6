// The statistics that the catalog keeps of each field in each row group.
import { type ColumnValues, isValid } from "@pj/base";

/** A value as it is compared. Bools are 0 and 1. */
export type Scalar = number | bigint | string;

/** The bits of {@link Statistics.infinities}. */
export const Infinities = { negative: 1, positive: 2 } as const;

/** What some rows of a field hold. */
export interface Statistics {
  /** Exact, and over the finite values. `undefined` if there is none. */
  readonly min: Scalar | undefined;
  readonly max: Scalar | undefined;
  readonly nulls: number;
  readonly nans: number;
  readonly infinities: number;
}

/** The statistics of no rows. */
export const NO_STATISTICS: Statistics = { min: undefined, max: undefined, nulls: 0, nans: 0, infinities: 0 };

/** Reads every value of a column. */
export function statisticsOf({ values, validity }: ColumnValues): Statistics {
  let { min, max, nulls, nans, infinities } = NO_STATISTICS;
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (!isValid(validity, row)) nulls++;
    else if (typeof value !== "number" || Number.isFinite(value)) {
      if (min === undefined || value < min) min = value;
      if (max === undefined || value > max) max = value;
    } else if (Number.isNaN(value)) nans++;
    else infinities |= value < 0 ? Infinities.negative : Infinities.positive;
  }
  return { min, max, nulls, nans, infinities };
}

/** The statistics of two sets of rows together. */
export function combine(a: Statistics, b: Statistics): Statistics {
  return {
    min: a.min === undefined || (b.min !== undefined && b.min < a.min) ? b.min : a.min,
    max: a.max === undefined || (b.max !== undefined && b.max > a.max) ? b.max : a.max,
    nulls: a.nulls + b.nulls,
    nans: a.nans + b.nans,
    infinities: a.infinities | b.infinities,
  };
}
