// The rule for a series' usual step, and for a gap, which spectra, filters and interpolation share.

/** A gap is a step longer than so many usual ones. The margin keeps exactly five from being one by rounding. */
export const GAP_STEPS: number = 5 + 1e-6;

/** How many steps the stamps may lag before a value counts as missing. */
const MOST_LAG = 0.7;
/** The share of the lag that is kept at each sample, so that a clock's slow drift adds up to nothing. */
const LAG_KEPT = 0.9;

/** Whether a step is near enough to the usual one to count towards the rate: neither a lost sample nor a repeated stamp. */
export function isUsual(step: number, usual: number): boolean {
  return step > 0.4 * usual && step < 1.6 * usual;
}

/** A time that is NaN, as that before the first sample is, counts as a gap. */
export function isGap(seconds: number, usual: number): boolean {
  return !(seconds <= GAP_STEPS * usual) && seconds !== 0;
}

/** The median of the steps above zero, or NaN if there is none. */
export function medianStep(steps: Float64Array): number {
  const rising = steps.filter((step) => step > 0).sort();
  return rising[rising.length >> 1] ?? NaN;
}

/** Tells jitter, which evens out, from samples that are lost or come twice, which leave the stamps behind or ahead. */
export class Lag {
  steps = 0;

  /** Takes the steps from `start` on for as long as `missingAfter` would give 0. Gives the first row that it did not take. */
  takeEven(steps: Float64Array, usual: Float64Array, start: number, end: number): number {
    let lag = +this.steps;
    let row = start;
    for (; row < end; row++) {
      const next = LAG_KEPT * lag + (steps[row]! / usual[row]! - 1);
      if (!(Math.abs(next) <= MOST_LAG)) break;
      lag = next;
    }
    this.steps = lag;
    return row;
  }

  /** Takes the time to the next sample, in usual steps. Gives how many are missing before it, or -1 if it is one too many. */
  missingAfter(steps: number): number {
    this.steps = LAG_KEPT * this.steps + (steps - 1);
    if (Math.abs(this.steps) <= MOST_LAG) return 0;
    const missing = Math.max(-1, Math.round(this.steps));
    this.steps -= missing;
    return missing;
  }
}
