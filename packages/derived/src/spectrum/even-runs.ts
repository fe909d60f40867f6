// Cuts samples at their gaps into runs that have one value for each usual step.
//
// Stamps jitter more than sensors do, and interpolating to an even grid would weaken high frequencies by a third. So values
// are taken as they are. Only where the stamps fall a step behind or ahead is a value filled in, or one left out.
import { GAP_STEPS, isUsual, Lag, medianStep } from "../usual-step.js";
import { BLOCK_ROWS, finiteOf, type SampleSource } from "./sample-source.js";

/** Values a usual step apart, with the seconds of the first and the last. */
export interface EvenRun {
  readonly from: number;
  readonly to: number;
  readonly length: number;
  /** Those from index `start` up to `end`. They are valid until any run is read again. */
  read(start: number, end: number): Float64Array;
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

/** A run as rows of the source. It ends where the next starts. */
interface Cut {
  readonly start: number;
  readonly repairs: Repair[];
}

const MOST_STEPS_PICKED = 4096;
const GOLDEN_RATIO = 0.618_033_988_749_895;

/** The mean of the steps near a median, which alone would be off where stamps are rounded: 2, 3, 2, 3 ms is 400 Hz. */
class MeanStep {
  readonly #median: number;
  #sum = 0;
  #count = 0;

  constructor(median: number) {
    this.#median = median;
  }

  get seconds(): number {
    return this.#sum / this.#count;
  }

  add(steps: Float64Array): this {
    const median = this.#median;
    let sum = 0;
    let count = 0;
    for (let i = 0; i < steps.length; i++) {
      if (!isUsual(steps[i]!, median)) continue;
      sum += steps[i]!;
      count++;
    }
    this.#sum += sum;
    this.#count += count;
    return this;
  }
}

/** Picked by the golden ratio, which falls in step with no pattern of the stamps. */
function pickSteps(source: SampleSource): Float64Array {
  const count = Math.max(0, source.length - 1);
  return new Float64Array(Math.min(count, MOST_STEPS_PICKED)).map((_, i) => {
    const row = count > MOST_STEPS_PICKED ? Math.floor(((i * GOLDEN_RATIO) % 1) * count) : i;
    const pair = source.seconds(row, row + 2);
    return pair[1]! - pair[0]!;
  });
}

function fillSteps(steps: Float64Array, seconds: Float64Array): Float64Array {
  for (let i = 1; i < seconds.length; i++) steps[i - 1] = seconds[i]! - seconds[i - 1]!;
  return steps.subarray(0, seconds.length - 1);
}

/** Reads each time once: it cuts by the usual step of a few picked ones, and meanwhile finds that of all. */
function cutAtGaps(source: SampleSource): { cuts: Cut[]; stepSeconds: number } {
  const picked = pickSteps(source);
  const median = medianStep(picked);
  const [mean, lag, buffer] = [new MeanStep(median), new Lag(), new Float64Array(Math.min(source.length, BLOCK_ROWS))];
  const usual = buffer.slice().fill(new MeanStep(median).add(picked).seconds);
  const cuts: Cut[] = source.length > 0 ? [{ start: 0, repairs: [] }] : [];
  for (let first = 1; first < source.length; first += BLOCK_ROWS) {
    const steps = fillSteps(buffer, source.seconds(first - 1, Math.min(source.length, first + BLOCK_ROWS)));
    mean.add(steps);
    for (let i = 0; (i = lag.takeEven(steps, usual, i, steps.length)) < steps.length; i++) {
      const [row, count] = [first + i, steps[i]! / usual[i]!];
      if (count <= GAP_STEPS) cuts.at(-1)!.repairs.push({ row, missing: lag.missingAfter(count) });
      else {
        cuts.push({ start: row, repairs: [] });
        lag.steps = 0;
      }
    }
  }
  return { cuts, stepSeconds: mean.seconds };
}

function repaired(source: SampleSource, { start, repairs }: Cut, end: number): Float64Array {
  const even = new Float64Array(repairs.reduce((length, { missing }) => length + missing, end - start));
  const values = source.values(start, end);
  let [next, at] = [0, 0];
  for (const { row, missing } of repairs) {
    const index = row - start;
    while (next < index) even[at++] = values[next++]!;
    if (missing < 0) next++;
    for (let i = 1; i <= missing; i++)
      even[at++] = values[index - 1]! + ((values[index]! - values[index - 1]!) * i) / (missing + 1);
  }
  even.set(values.subarray(next), at);
  return even;
}

/** Only a run that needs repairs is copied. */
function runOf(source: SampleSource, cut: Cut, end: number): EvenRun {
  const { start } = cut;
  const [from, to] = [source.seconds(start, start + 1)[0]!, source.seconds(end - 1, end)[0]!];
  if (cut.repairs.length === 0)
    return { from, to, length: end - start, read: (first, last) => source.values(start + first, start + last) };
  const even = repaired(source, cut, end);
  return { from, to, length: even.length, read: (first, last) => even.subarray(first, last) };
}

/** The runs of a source's finite samples. */
export function evenRuns(all: SampleSource): EvenRuns {
  const source = finiteOf(all);
  const { cuts, stepSeconds } = cutAtGaps(source);
  const early = cuts.reduce((sum, { repairs }) => sum + repairs.filter(({ missing }) => missing < 0).length, 0);
  return {
    // Further digits are only the rounding of the sum.
    rateHz: Number((1 / stepSeconds).toPrecision(12)),
    runs: cuts.map((cut, i) => runOf(source, cut, cuts[i + 1]?.start ?? source.length)),
    skipped: all.length - source.length + early,
  };
}
