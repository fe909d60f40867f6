// Follows the usual step of a series as its samples come, for the transforms that need a rate or must know a gap.
import { fillIntervals } from "../times.js";
import { isUsual, medianStep } from "../usual-step.js";

/** The usual step is a mean over about this many. */
const MEMORY = 4096;
/** The rate has changed once unusual steps outnumber usual ones by this many. It is then that of the last so many. */
const MOST_MISFITS = 8;

/** The usual step of a series so far. */
export class StepTracker {
  /** NaN until there has been a step. */
  seconds: number = NaN;
  #count = 0;
  #misfitCount = 0;
  readonly #misfits = new Float64Array(MOST_MISFITS);

  /** Starts from a series' first times, so that neither jitter nor a gap among them misleads it. */
  preview(times: BigInt64Array): void {
    const steps = new Float64Array(times.length);
    if (times.length > 0) fillIntervals(steps, times, undefined);
    this.#startFrom(steps);
  }

  /** Takes the next steps, in seconds, and fills `usual` with what the usual step was after each. */
  add(usual: Float64Array, steps: Float64Array): void {
    for (let row = this.#addUsual(usual, steps, 0); row < steps.length; row = this.#addUsual(usual, steps, row + 1)) {
      if (steps[row]! > 0) {
        this.#misfits[this.#misfitCount++] = steps[row]!;
        if (this.#count === 0 || this.#misfitCount === MOST_MISFITS)
          this.#startFrom(this.#misfits.subarray(0, this.#misfitCount));
      }
      usual[row] = this.seconds;
    }
  }

  saveState(): () => void {
    const [seconds, count, misfits] = [this.seconds, this.#count, this.#misfits.slice(0, this.#misfitCount)];
    return () => {
      [this.seconds, this.#count, this.#misfitCount] = [seconds, count, misfits.length];
      this.#misfits.set(misfits);
    };
  }

  /** Goes up to the first step that is not usual, and gives its row. The mean stays in a local meanwhile, for speed. */
  #addUsual(usual: Float64Array, steps: Float64Array, start: number): number {
    let seconds = +this.seconds;
    let count = this.#count;
    let row = start;
    for (let weight = 1 / count; row < steps.length; row++) {
      const step = steps[row]!;
      if (!isUsual(step, seconds)) break;
      if (count < MEMORY) weight = 1 / ++count;
      seconds += (step - seconds) * weight;
      usual[row] = seconds;
    }
    this.seconds = seconds;
    this.#count = count;
    this.#misfitCount = Math.max(0, this.#misfitCount - (row - start));
    return row;
  }

  #startFrom(steps: Float64Array): void {
    const median = medianStep(steps);
    const usual = steps.filter((step) => isUsual(step, median));
    // Summed from the median, so that even steps stay exact.
    this.seconds = median + usual.reduce((sum, step) => sum + (step - median), 0) / usual.length;
    [this.#count, this.#misfitCount] = [usual.length, 0];
  }
}
