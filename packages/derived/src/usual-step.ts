// The rule for a series' usual step, and for a gap, which spectra, filters and interpolation share.

/** A gap is a step longer than so many usual ones. */
export const GAP_STEPS = 5;

/** Whether a step is near enough to the median one to count towards the rate: neither a lost sample nor a repeated stamp. */
export function isUsual(step: number, median: number): boolean {
  return step > 0.4 * median && step < 1.6 * median;
}

/** The median of the steps above zero, or NaN if there is none. Of two it is the shorter, as the longer may be a gap. */
export function medianStep(steps: Float64Array): number {
  const rising = steps.filter((step) => step > 0).sort();
  return rising[(rising.length - 1) >> 1] ?? NaN;
}
