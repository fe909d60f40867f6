/** The contract of the hot loops, which exist in WebAssembly SIMD (`assembly/kernels.ts`) and in JavaScript. */

/** The most rows that a chunk can hold: a row's index must fit 16 bits. */
export const MAX_CHUNK_ROWS = 65_536;

/** How many values share one entry of a column's zone map. */
export const ZONE_VALUES = 32;
export const ZONE_BITS = 5;

/** How many values, in 32 zones, share an exact min and max. */
export const GROUP_BITS = 10;
export const GROUP_BYTES = 20;

/** How many float32 values share a base and a width, and the bytes of their header. */
export const FLOAT_BLOCK_BITS = 7;
export const FLOAT_HEADER_BYTES = 8;

/**
 * The loops that sealing and bulk reads spend their time in. Arguments named for arrays are byte addresses in the
 * scratch memory, of doubles unless it says otherwise. A kernel may overwrite the four doubles after an input or an
 * output.
 */
export interface Kernels {
  /**
   * Writes each zone's finite min and negated max to `zones` (Infinity if it has none), and to `results` the number of
   * runs, whether all values are finite, whether all are integers, and the same two bounds over all zones. The last
   * value must be repeated to one place past the end of the last zone.
   */
  scan(values: number, zoneCount: number, zones: number, results: number): void;
  /** After `scan`, writes the values' zone map to `map`, in the layout of `zone-map.ts`. */
  buildZoneMap(values: number, zones: number, zoneCount: number, map: number): void;
  /** Writes `value[i] - floor(i * step)` to `residuals`, and their min and max to `results`. */
  subtractLine(values: number, count: number, step: number, residuals: number, results: number): void;
  /**
   * Writes `round(value * factor)` to `digits`, or NaN where dividing that by `factor` would not give the same bits
   * back. Gives 1 if it wrote no NaN.
   */
  toDecimal(values: number, count: number, factor: number, isFloat32: number, digits: number): number;
  /** Writes the integers `value - base` to `packed` in `width` bits each, from 1 to 32, as `readBits` reads them. */
  packBits(values: number, count: number, base: number, width: number, packed: number): void;
  /**
   * Writes finite float32 values to `packed` in the layout of `float-bits.ts`, and gives the bytes of the codes alone.
   * `patterns` is room to work in.
   */
  packFloats(values: number, count: number, patterns: number, packed: number): number;
  /** Writes `base + floor(i * step) + code[i]` for each packed code from `start`, a multiple of 4, to `end`. */
  unpackLine(
    packed: number,
    start: number,
    end: number,
    base: number,
    step: number,
    width: number,
    values: number,
  ): void;
  /**
   * Lists the places of the int64 times that are before some earlier one, and gives their number. The `count` times
   * follow the latest of all earlier ones, which is brought up to date.
   */
  findLate(times: number, count: number, places: number): number;
  /** Turns sorted int64 times, which span less than 2^50, into their distances from the first as doubles, in place. */
  timesToOffsets(times: number, count: number): void;
  /** Turns ticks since a first time, given as words, into int64 times, in place. */
  ticksToTimes(ticks: number, count: number, tickNs: number, high: number, low: number): void;
}
