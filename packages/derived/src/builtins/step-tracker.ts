// Follows the usual step of a series as its samples come, for the transforms that need a rate or must know a gap.
import { fillIntervals } from "../times.js";
import { GAP_STEPS, isUsual, medianStep } from "../usual-step.js";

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

  /** Takes the next step, in seconds. */
  add(step: number): void {
    if (isUsual(step, this.seconds)) {
      if (this.#count < MEMORY) this.#count++;
      if (this.#misfitCount > 0) this.#misfitCount--;
      if (step !== this.seconds) this.seconds += (step - this.seconds) / this.#count;
    } else if (step > 0) {
      this.#misfits[this.#misfitCount++] = step;
      if (this.#count === 0 || this.#misfitCount === MOST_MISFITS)
        this.#startFrom(this.#misfits.subarray(0, this.#misfitCount));
    }
  }

  /** A time that is NaN, as that before the first sample is, counts as one. */
  isGap(seconds: number): boolean {
    return !(seconds <= GAP_STEPS * this.seconds) && seconds !== 0;
  }

  saveState(): () => void {
    const [seconds, count, misfits] = [this.seconds, this.#count, this.#misfits.slice(0, this.#misfitCount)];
    return () => {
      [this.seconds, this.#count, this.#misfitCount] = [seconds, count, misfits.length];
      this.#misfits.set(misfits);
    };
  }

  #startFrom(steps: Float64Array): void {
    const median = medianStep(steps);
    const usual = steps.filter((step) => isUsual(step, median));
    // Summed from the median, so that even steps stay exact.
    this.seconds = median + usual.reduce((sum, step) => sum + (step - median), 0) / usual.length;
    [this.#count, this.#misfitCount] = [usual.length, 0];
  }
}
