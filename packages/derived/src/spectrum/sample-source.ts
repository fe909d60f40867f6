// Samples that are read a block at a time. Fresh memory for a whole long series would cost more than its transform.

/** Samples in time order. What a method gives is valid until its next call. */
export interface SampleSource {
  readonly length: number;
  /** The times of the rows from `start` up to `end`. */
  seconds(start: number, end: number): Float64Array;
  values(start: number, end: number): Float64Array;
}

/** How many samples are read at a time. */
export const BLOCK_ROWS = 16_384;

/** Samples that are in memory already. */
export function sourceOf(seconds: Float64Array, values: Float64Array): SampleSource {
  return {
    length: values.length,
    seconds: (start, end) => seconds.subarray(start, end),
    values: (start, end) => values.subarray(start, end),
  };
}

function isAllFinite(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** The source itself if all of its values are finite, and else a copy of those that are. */
export function finiteOf(source: SampleSource): SampleSource {
  const { length } = source;
  for (let start = 0; start < length; start += BLOCK_ROWS) {
    if (isAllFinite(source.values(start, Math.min(length, start + BLOCK_ROWS)))) continue;
    const values = source.values(0, length);
    const seconds = source.seconds(0, length).filter((_, row) => Number.isFinite(values[row]));
    return sourceOf(seconds, values.filter(Number.isFinite));
  }
  return source;
}
