/** The most rows that a chunk can hold: a row's index must fit 16 bits. */
export const MAX_CHUNK_ROWS = 65_536;

/** How many values share one entry of a column's min and max index. */
export const LEAF_VALUES = 32;

/**
 * The loops that sealing and bulk reads spend their time in. Arguments named for arrays are byte addresses of doubles in the scratch
 * memory. A kernel may overwrite the double after the last value of its input.
 */
export interface Kernels {
  /**
   * Writes each leaf's finite min and negated max to `leaves` (Infinity if it has none), and to `results` the number of
   * runs, whether all values are finite, whether all are integers, and the same two bounds over all leaves.
   * The last value must be repeated to one place
   * past the end of the last leaf.
   */
  scan(values: number, leafCount: number, leaves: number, results: number): void;
  /** Writes two 16-bit grades for each leaf: `(bound / 2 - overall bound / 2) * scale`, rounded down, or all ones. */
  gradeLeaves(leaves: number, leafCount: number, min: number, max: number, scale: number, packed: number): void;
  /** Writes `value[i] - floor(i * step)` to `residuals`, and their min and max to `results`. */
  subtractLine(values: number, count: number, step: number, residuals: number, results: number): void;
  /**
   * Writes `round(value * factor)` to `digits`, or NaN where dividing that by `factor` would not give the same bits back.
   * Gives 1 if it wrote no NaN.
   */
  toDecimal(values: number, count: number, factor: number, isFloat32: number, digits: number): number;
  /** Writes the integers `value - base` to `packed` in `width` bits each, at most 32, lowest bit first. */
  packBits(values: number, count: number, base: number, width: number, packed: number): void;
  /** Turns sorted int64 times, which span less than 2^50, into their distances from the first as doubles, in place. */
  timesToOffsets(times: number, count: number): void;
  /** Decodes ticks in the `packed` encoding, and writes each times `tickNs` plus a first time to `times`, as int64. */
  unpackTimes(
    packed: number,
    start: number,
    end: number,
    tickNs: number,
    high: number,
    low: number,
    times: number,
  ): void;
}
