// The transforms behind interpolation, which never spans a gap.
import type { Timestamp, TransformDefinition, TransformOutput } from "@pj/base";
import { toDoubles } from "../samples.js";
import { TimeGrid } from "../time-grid.js";
import { fillIntervals } from "../times.js";
import { isGap } from "../usual-step.js";
import { createScratch, defineBuiltIn, type Kernel, saverOf } from "./define.js";
import { StepTracker } from "./step-tracker.js";

const MOST_POINTS = 50_000_000;
const BATCH_ROWS = 16_384;

/** Two samples in a row. With a gap between them, or before the first, `from` is absent. */
interface Step {
  from: Timestamp | undefined;
  fromValue: number;
  to: Timestamp;
  toValue: number;
}

type Emit = (time: Timestamp, value: number) => void;

/** A kernel that gives any number of samples for each step. `visit` borrows the step, and also gets the time before a gap. */
function byStep(steps: StepTracker, visit: (step: Step, before: Timestamp | undefined, emit: Emit) => void): Kernel {
  const last = { time: undefined as Timestamp | undefined, value: NaN };
  const [stepScratch, usualScratch] = [createScratch(), createScratch()];
  const [times, values] = [new BigInt64Array(BATCH_ROWS), new Float64Array(BATCH_ROWS)];
  let count = 0;
  const flush = (output: TransformOutput): void => {
    output.emitBatch({ times: times.subarray(0, count), columns: [values.subarray(0, count)] });
    count = 0;
  };
  return {
    movesTime: true,
    preview: (first) => steps.preview(first),
    saveState() {
      const restorers = [steps.saveState(), saverOf(last)()];
      return () => {
        for (const restore of restorers) restore();
        count = 0;
      };
    },
    run(batch, output) {
      const inputs = toDoubles(batch.columns[0]!, output);
      const [seconds, usual] = [stepScratch(inputs.length), usualScratch(inputs.length)];
      const emit: Emit = (time, value) => {
        times[count] = time;
        values[count++] = value;
        if (count === BATCH_ROWS) flush(output);
      };
      fillIntervals(seconds, batch.times, last.time);
      steps.add(usual, seconds);
      for (let i = 0; i < inputs.length; i++) {
        const [to, toValue] = [batch.times[i]!, inputs[i]!];
        const from = isGap(seconds[i]!, usual[i]!) ? undefined : last.time;
        visit({ from, fromValue: last.value, to, toValue }, last.time, emit);
        [last.time, last.value] = [to, toValue];
      }
      flush(output);
    },
  };
}

/** The series, with a NaN just after the start of each gap. `linear(x)` joins on this, and gives no value beside a NaN. */
export const markGaps: TransformDefinition = defineBuiltIn({
  name: "linear",
  create: () =>
    byStep(new StepTracker(), ({ from, to, toValue }, before, emit) => {
      if (from === undefined && before !== undefined) emit(before + 1n, NaN);
      emit(to, toValue);
    }),
});

/** Linear values at each multiple of a period within the samples. */
export const resample: TransformDefinition = defineBuiltIn({
  name: "resample",
  parameters: [{ name: "hz", expected: "from 1e-9 to 1e9", accepts: (value) => value >= 1e-9 && value <= 1e9 }],
  create([hz]) {
    const [grid, steps] = [new TimeGrid(hz!), new StepTracker()];
    const checkSize = (seconds: number): void => {
      if (!(seconds * hz! > MOST_POINTS)) return;
      throw new Error(`resample at ${hz} Hz would give over the limit of 50,000,000 samples; pick a lower rate`);
    };
    const kernel = byStep(steps, ({ from, fromValue, to, toValue }, _, emit) => {
      const width = from === undefined ? 0 : Number(to - from);
      checkSize(width / 1e9);
      for (let index = grid.firstAtOrAfter(from === undefined ? to : from + 1n); ; index++) {
        const time = grid.timeOf(index);
        if (time > to) return;
        const isKnown = time === to || fromValue === toValue;
        emit(time, isKnown ? toValue : fromValue + (toValue - fromValue) * (Number(time - from!) / width));
      }
    });
    return {
      ...kernel,
      preview(times, sampleCount) {
        steps.preview(times);
        checkSize((sampleCount - 1) * steps.seconds);
      },
    };
  },
});
