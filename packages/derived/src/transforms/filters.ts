// The Butterworth and notch filters. They take samples as one usual step apart, so jitter in the stamps does not reach them.
import type { Timestamp, TransformBatch, TransformDefinition, TransformOutput } from "@pj/base";
import { toDoubles } from "../samples.js";
import { fillIntervals } from "../times.js";
import { isGap, Lag } from "../usual-step.js";
import { createScratch, defineBuiltIn, type Kernel, type Parameter, positive, saverOf } from "./define.js";
import { Cascade, type Response } from "./filter-sections.js";
import { StepTracker } from "./step-tracker.js";

/** A filter's frequency, and the damping of each section, given half the angle that the frequency turns in a step. */
interface Design {
  readonly name: string;
  readonly response: Response;
  readonly hz: number;
  readonly dampings: (angle: number) => readonly (number | undefined)[];
}

type Scratches = [results: Float64Array, steps: Float64Array, usual: Float64Array];

/** The filter follows a drifting rate this often, in samples, and a changed one at once. */
const TUNING_INTERVAL = 256;
const CHANGED_SHARE = 0.1;
/** Runs between gaps that are shorter than this, one after the other, are bursts. */
const SHORTEST_RUN = 8;

const show = (hz: number): string => `${Number(hz.toPrecision(4))} Hz`;
const isTooSlow = ({ hz }: Design, stepSeconds: number): boolean => hz * stepSeconds > 0.5 - 1e-12;

/** The first row from `start` on whose value is not finite, or whose rate is not safely one that a filter is tuned to. */
function endOfTuned(
  { hz }: Design,
  tunedStep: number,
  values: Float64Array,
  usual: Float64Array,
  start: number,
  end: number,
): number {
  const shortest = (1 - CHANGED_SHARE / 2) * tunedStep;
  const longest = Math.min((1 + CHANGED_SHARE / 2) * tunedStep, 0.499 / hz);
  let row = start;
  while (row < end && usual[row]! > shortest && usual[row]! < longest && Math.abs(values[row]!) < Infinity) row++;
  return row;
}

class Filter implements Kernel {
  readonly #design: Design;
  readonly #cascade: Cascade;
  readonly #steps = new StepTracker();
  readonly #lag = new Lag();
  readonly #scratches = [createScratch(), createScratch(), createScratch()];
  /** `elapsed` counts from the last finite sample, and is NaN before the first. */
  readonly #now = { input: 0, output: 0, elapsed: NaN, tunedStep: NaN, untilTuning: 0, run: 0, lastRun: SHORTEST_RUN };
  readonly #last: { time?: Timestamp } = { time: undefined };

  constructor(design: Design) {
    this.#design = design;
    this.#cascade = new Cascade(design.response, design.dampings(0).length);
  }

  preview(times: BigInt64Array): void {
    this.#steps.preview(times);
    const { name, hz } = this.#design;
    const rateHz = 1 / this.#steps.seconds;
    if (!isTooSlow(this.#design, this.#steps.seconds)) return;
    const cause = `${name} is set to ${show(hz)}, which is not below half the sample rate of ${show(rateHz)}`;
    throw new Error(`${cause}; pick a cutoff below ${show(rateHz / 2)}`);
  }

  saveState(): () => void {
    const restorers = [this.#steps.saveState(), ...[this.#now, this.#last, this.#lag].map((each) => saverOf(each)())];
    const state = this.#cascade.state.slice();
    return () => {
      for (const restore of restorers) restore();
      this.#cascade.state.set(state);
      this.#tune(this.#now.tunedStep);
    };
  }

  run({ times, columns }: TransformBatch, output: TransformOutput): void {
    const values = toDoubles(columns[0]!, output);
    const [results, steps, usual] = this.#scratches.map((scratch) => scratch(times.length)) as Scratches;
    fillIntervals(steps, times, this.#last.time);
    this.#steps.add(usual, steps);
    for (let row = 0; row < values.length; row++) {
      row = this.#runSteady(results, values, steps, usual, row);
      if (row < values.length) results[row] = this.#take(values[row]!, steps[row]!, usual[row]!, output);
    }
    this.#last.time = times.at(-1);
    output.emitBatch({ times, columns: [results] });
  }

  /** Does what `#take` would for as long as each sample is just one step of the cascade. Gives the first row that is not. */
  #runSteady(
    results: Float64Array,
    values: Float64Array,
    steps: Float64Array,
    usual: Float64Array,
    start: number,
  ): number {
    const now = this.#now;
    if (now.elapsed !== 0) return start;
    const last = Math.min(values.length, start + now.untilTuning - 1);
    const end = this.#lag.takeEven(
      steps,
      usual,
      start,
      endOfTuned(this.#design, now.tunedStep, values, usual, start, last),
    );
    if (end === start) return start;
    this.#cascade.run(results, values, start, end);
    now.input = values[end - 1]!;
    now.output = results[end - 1]!;
    now.untilTuning -= end - start;
    now.run += end - start;
    return end;
  }

  /** The output for any one sample, which came `seconds` after the one before. */
  #take(value: number, seconds: number, usualStep: number, output: TransformOutput): number {
    const now = this.#now;
    now.elapsed += seconds;
    if (!Number.isFinite(value)) {
      output.warn("not-finite", "a NaN or infinite sample gave NaN and was stepped over");
      return NaN;
    }
    if (isTooSlow(this.#design, usualStep)) {
      output.warn("rate-too-low", `${this.#design.name} gave NaN where the rate fell to twice its cutoff or less`);
      now.elapsed = NaN;
      return NaN;
    }
    if (isGap(now.elapsed, usualStep)) this.#restart(value, output);
    else this.#advance(value, usualStep);
    now.input = value;
    now.elapsed = 0;
    return now.output;
  }

  #restart(value: number, output: TransformOutput): void {
    const now = this.#now;
    if (now.run > 0) {
      if (now.run < SHORTEST_RUN && now.lastRun < SHORTEST_RUN)
        output.warn("uneven-samples", `${this.#design.name} started again at gaps only a few samples apart`);
      now.lastRun = now.run;
    }
    now.run = 1;
    now.output = this.#cascade.settle(value);
    this.#lag.steps = 0;
  }

  /** Lost samples are filled in on a line. One that is ahead of the rate leaves the output as it is. */
  #advance(value: number, step: number): void {
    const now = this.#now;
    // Only samples at one time have come so far.
    if (Number.isNaN(step)) return;
    if (--now.untilTuning <= 0 || Math.abs(step - now.tunedStep) > CHANGED_SHARE * step) {
      if (step !== now.tunedStep) this.#tune(step);
      now.untilTuning = TUNING_INTERVAL;
    }
    const missing = this.#lag.missingAfter(now.elapsed / step);
    for (let i = 1; i <= missing; i++) this.#cascade.step(now.input + ((value - now.input) * i) / (missing + 1));
    if (missing >= 0) now.output = this.#cascade.step(value);
    now.run++;
  }

  #tune(stepSeconds: number): void {
    this.#now.tunedStep = stepSeconds;
    const angle = Math.PI * this.#design.hz * stepSeconds;
    for (const [i, damping] of this.#design.dampings(angle).entries()) this.#cascade.tune(i, Math.tan(angle), damping);
  }
}

const ORDER: Parameter = {
  name: "order",
  expected: "a whole number from 1 to 16",
  accepts: (value) => Number.isInteger(value) && value >= 1 && value <= 16,
  fallback: 2,
};

function butterworth(name: string, response: Response): TransformDefinition {
  return defineBuiltIn({
    name,
    parameters: [positive("cutoff_hz"), ORDER],
    create([hz, order]) {
      // The poles lie evenly on a half circle. An odd order leaves one that has no pair.
      const pairs = Array.from({ length: order! >> 1 }, (_, i) => 2 * Math.sin((Math.PI * (2 * i + 1)) / (2 * order!)));
      const dampings = order! % 2 === 0 ? pairs : [undefined, ...pairs];
      return new Filter({ name, response, hz: hz!, dampings: () => dampings });
    },
  });
}

/** A Butterworth low-pass filter. */
export const butterLow: TransformDefinition = butterworth("butter_low", "low");

/** A Butterworth high-pass filter. */
export const butterHigh: TransformDefinition = butterworth("butter_high", "high");

/** Takes out one frequency. The band in which it halves the power is `hz / q` wide, at any rate. */
export const notch: TransformDefinition = defineBuiltIn({
  name: "notch",
  parameters: [
    positive("hz"),
    { name: "q", expected: "1 or more", accepts: (value) => value >= 1 && value < Infinity, fallback: 30 },
  ],
  create: ([hz, q]) =>
    new Filter({
      name: "notch",
      response: "notch",
      hz: hz!,
      dampings: (angle) => [(2 * Math.tan(angle / q!)) / Math.sin(2 * angle)],
    }),
});
