// Cuts samples at their gaps into runs that have one value for each usual step.
//
// Stamps jitter more than sensors do, and interpolating to an even grid would weaken high frequencies by a third. So values
// are taken as they are. Only where the stamps fall a step behind or ahead is a value filled in, or one left out.
import { GAP_STEPS, isUsual, Lag, medianStep } from "../usual-step.js";

/** Values a usual step apart, with the seconds of the first and the last. */
export interface EvenRun {
  readonly from: number;
  readonly to: number;
  readonly values: Float64Array;
}

/** A series, ready for a Fourier transform. */
export interface EvenRuns {
  /** NaN if no two samples differ in time. */
  readonly rateHz: number;
  readonly runs: readonly EvenRun[];
  /** The samples that were left out: those that are not finite, and those that came well ahead of the rate. */
  readonly skipped: number;
}

/** Before the sample at `row`, so many values are missing; at -1, that sample is one too many. */
interface Repair {
  readonly row: number;
  readonly missing: number;
}

const MOST_STEPS_SORTED = 4096;
const GOLDEN_RATIO = 0.618_033_988_749_895;

/** The mean of the steps near the median, which alone would be off where stamps are rounded: 2, 3, 2, 3 ms is 400 Hz. */
function usualRateHz(seconds: Float64Array): number {
  const count = Math.max(0, seconds.length - 1);
  // Picked by the golden ratio, which falls in step with no pattern of the stamps.
  const picked = new Float64Array(Math.min(count, MOST_STEPS_SORTED)).map((_, i) => {
    const row = count > MOST_STEPS_SORTED ? Math.floor(((i * GOLDEN_RATIO) % 1) * count) : i;
    return seconds[row + 1]! - seconds[row]!;
  });
  const median = medianStep(picked);
  let [sum, usual] = [0, 0];
  for (let i = 0; i < count; i++) {
    const step = seconds[i + 1]! - seconds[i]!;
    if (!isUsual(step, median)) continue;
    sum += step;
    usual++;
  }
  // Further digits are only the rounding of the sum.
  return Number((usual / sum).toPrecision(12));
}

function repaired(values: Float64Array, start: number, end: number, repairs: readonly Repair[]): Float64Array {
  if (repairs.length === 0) return values.subarray(start, end);
  const even = new Float64Array(repairs.reduce((length, { missing }) => length + missing, end - start));
  let [next, at] = [start, 0];
  for (const { row, missing } of repairs) {
    while (next < row) even[at++] = values[next++]!;
    if (missing < 0) next++;
    for (let i = 1; i <= missing; i++)
      even[at++] = values[row - 1]! + ((values[row]! - values[row - 1]!) * i) / (missing + 1);
  }
  even.set(values.subarray(next, end), at);
  return even;
}

/** Where the run that begins at `start` ends. What it needs is added to `repairs`. */
function scanRun(seconds: Float64Array, start: number, rateHz: number, repairs: Repair[]): number {
  const lag = new Lag();
  for (let row = start + 1; row < seconds.length; row++) {
    const steps = (seconds[row]! - seconds[row - 1]!) * rateHz;
    if (!(steps <= GAP_STEPS)) return row;
    const missing = lag.missingAfter(steps);
    if (missing !== 0) repairs.push({ row, missing });
  }
  return seconds.length;
}

function isAllFinite(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** Takes samples in time order. The runs share the memory of `values` where they can. */
export function evenRuns(allSeconds: Float64Array, allValues: Float64Array): EvenRuns {
  const [seconds, values] = isAllFinite(allValues)
    ? [allSeconds, allValues]
    : [allSeconds.filter((_, row) => Number.isFinite(allValues[row])), allValues.filter(Number.isFinite)];
  const rateHz = usualRateHz(seconds);
  const runs: EvenRun[] = [];
  let skipped = allValues.length - values.length;
  for (let start = 0; start < seconds.length;) {
    const repairs: Repair[] = [];
    const end = scanRun(seconds, start, rateHz, repairs);
    runs.push({ from: seconds[start]!, to: seconds[end - 1]!, values: repaired(values, start, end, repairs) });
    for (const { missing } of repairs) if (missing < 0) skipped++;
    start = end;
  }
  return { rateHz, runs, skipped };
}
