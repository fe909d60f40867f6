// The transforms whose every output follows from the one before.
import type { Timestamp, TransformDefinition } from "@pj/base";
import { toDoubles } from "../samples.js";
import { fillIntervals } from "../times.js";
import { createScratch, defineBuiltIn, type Kernel, positive, saverOf } from "./define.js";

/** The last finite input, and what it gave. */
interface Memory {
  input: number;
  output: number;
  /** A step's own. */
  carry: number;
}

/**
 * A kernel whose every output follows from the one before. A NaN or an infinity would spoil all later outputs, so it
 * gives NaN for its own row, and the next step spans it.
 */
function recurrence(
  first: (value: number) => number,
  step: (memory: Memory, value: number, seconds: number) => number,
): Kernel {
  const state = { input: NaN, output: NaN, carry: 0, elapsed: 0, time: undefined as Timestamp | undefined };
  const scratch = createScratch();
  return {
    saveState: saverOf(state),
    run({ times, columns }, output) {
      const values = toDoubles(columns[0]!, output);
      const results = scratch(times.length);
      fillIntervals(results, times, state.time);
      let skipped = 0;
      for (let i = 0; i < values.length; i++) {
        const value = values[i]!;
        state.elapsed += results[i]!;
        if (Number.isFinite(value)) {
          results[i] = state.output = Number.isNaN(state.input) ? first(value) : step(state, value, state.elapsed);
          state.input = value;
          state.elapsed = 0;
        } else {
          results[i] = NaN;
          skipped++;
        }
      }
      state.time = times.at(-1);
      if (skipped > 0) output.warn("not-finite", "a NaN or infinite sample gave NaN and was stepped over", skipped);
      output.emitBatch({ times, columns: [results] });
    },
  };
}

/** Adds a trapezoid by Kahan's summation, so that millions of small areas do not get lost in a large sum. */
function addTrapezoid(memory: Memory, value: number, seconds: number): number {
  const area = ((memory.input + value) / 2) * seconds - memory.carry;
  const sum = memory.output + area;
  memory.carry = Number.isFinite(sum) ? sum - memory.output - area : 0;
  return sum;
}

/** The area under the series by the trapezoid rule, from 0 at the first sample. */
export const integral: TransformDefinition = defineBuiltIn({
  name: "integral",
  create: () => recurrence(() => 0, addTrapezoid),
});

/** A first-order filter, whose step response is the same at any sample rate. */
export const lowPass: TransformDefinition = defineBuiltIn({
  name: "low_pass",
  parameters: [positive("cutoff_hz")],
  create: ([cutoffHz]) =>
    recurrence(
      (value) => value,
      ({ output }, value, seconds) => output - (value - output) * Math.expm1(-2 * Math.PI * cutoffHz! * seconds),
    ),
});

/** Adds whole periods, so that no step is larger than half of one. */
export const unwrapAngle: TransformDefinition = defineBuiltIn({
  name: "unwrap",
  parameters: [positive("period", 2 * Math.PI)],
  create: ([period]) =>
    recurrence(
      (value) => value,
      (memory, value) => {
        const turns = (value - memory.input) / period!;
        memory.carry -= Math.sign(turns) * Math.ceil(Math.abs(turns) - 0.5);
        return value + memory.carry * period!;
      },
    ),
});
