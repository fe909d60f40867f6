// The transforms over a moving window of samples.
import type { TransformDefinition } from "@pj/base";
import { toDoubles } from "../samples.js";
import { createScratch, defineBuiltIn, type Kernel, type Parameter } from "./define.js";
import { WindowMedian } from "./window-median.js";
import { WindowMean, type WindowStatistic, WindowVariance } from "./window-statistics.js";

const MOST_SAMPLES = 10_000_000;

const WINDOW: Parameter = {
  name: "samples",
  expected: `a whole number from 1 to ${MOST_SAMPLES}`,
  accepts: (value) => Number.isInteger(value) && value >= 1 && value <= MOST_SAMPLES,
};

/** Feeds a statistic block by block. A saved state shares the blocks, so that it costs little for any window size. */
class MovingWindow implements Kernel {
  readonly #statistic: WindowStatistic;
  readonly #scratch = createScratch();
  #previous: Float64Array | undefined;
  #current: Float64Array;
  #filled = 0;
  /** How many more finished blocks a saved state may refer to. Only the others can be reused. */
  #sharedBlocks = 0;

  constructor(size: number, statistic: WindowStatistic) {
    this.#statistic = statistic;
    this.#current = new Float64Array(size);
  }

  run: Kernel["run"] = ({ times, columns }, output) => {
    const values = toDoubles(columns[0]!, output);
    const results = this.#scratch(values.length);
    for (let i = 0; i < values.length; i++) results[i] = this.#add(values[i]!);
    output.emitBatch({ times, columns: [results] });
  };

  saveState(): () => void {
    const previous = this.#previous;
    const head = this.#current.subarray(0, this.#filled);
    this.#sharedBlocks = 2;
    return () => {
      this.#previous = previous;
      this.#current = new Float64Array(this.#current.length);
      this.#filled = 0;
      this.#sharedBlocks = 1;
      this.#statistic.forget?.();
      this.#statistic.startBlock(previous);
      for (const value of head) this.#add(value);
    };
  }

  #add(value: number): number {
    if (this.#filled === this.#current.length) {
      const spare = this.#sharedBlocks > 0 ? undefined : this.#previous;
      this.#sharedBlocks = Math.max(0, this.#sharedBlocks - 1);
      this.#previous = this.#current;
      this.#current = spare ?? new Float64Array(this.#filled);
      this.#filled = 0;
      this.#statistic.startBlock(this.#previous);
    }
    this.#current[this.#filled] = value;
    return this.#statistic.add(value, this.#filled++);
  }
}

function moving(name: string, createStatistic: (size: number) => WindowStatistic): TransformDefinition {
  return defineBuiltIn({
    name,
    parameters: [WINDOW],
    create: ([size]) => new MovingWindow(size!, createStatistic(size!)),
  });
}

/** Statistics of the last N samples, or of all so far while there are fewer. */
export const MOVING_WINDOWS: readonly TransformDefinition[] = [
  moving("moving_average", (size) => new WindowMean(size, false)),
  moving("moving_rms", (size) => new WindowMean(size, true)),
  moving("moving_median", (size) => new WindowMedian(size)),
  moving("moving_variance", (size) => new WindowVariance(size, false)),
  moving("moving_stddev", (size) => new WindowVariance(size, true)),
];
