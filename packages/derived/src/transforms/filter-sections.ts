// A cascade of filter sections in state-variable form.
//
// Each is the bilinear transform of an analog section, and so gives what scipy's second-order sections give. Its state is that
// of two integrators, which stays right when the rate changes, and precise when the cutoff is far below it.

/** What a filter lets through. */
export type Response = "low" | "high" | "notch";

/** A section has three weights for its integrators, and its output's shares of the input and of the two integrators. */
const WEIGHTS = 6;

/** Runs values through sections, one after the other. */
export class Cascade {
  /** Two numbers for each section. */
  readonly state: Float64Array;
  readonly #response: Response;
  readonly #weights: Float64Array;
  readonly #one = new Float64Array(1);

  constructor(response: Response, sectionCount: number) {
    this.#response = response;
    this.state = new Float64Array(2 * sectionCount);
    this.#weights = new Float64Array(WEIGHTS * sectionCount);
  }

  /**
   * Sets a section to 1 / (s² + damping · s + 1) or, without a damping, to 1 / (s + 1). `g` is the tangent of half the angle
   * that the cutoff turns in a step.
   */
  tune(section: number, g: number, damping: number | undefined): void {
    const scale = damping === undefined ? 0 : 1 / (1 + g * (g + damping));
    const loop = [scale, g * scale, damping === undefined ? g / (1 + g) : g * g * scale];
    const isLow = this.#response === "low";
    const shares = isLow ? [0, 0, 1] : [1, -(damping ?? 0), this.#response === "high" ? -1 : 0];
    this.#weights.set([...loop, ...shares], WEIGHTS * section);
  }

  /** Takes the state that a constant input would have left, and gives its output. */
  settle(value: number): number {
    const passed = this.#response === "high" ? 0 : value;
    for (let at = 0; at < this.state.length; at += 2) {
      this.state[at] = 0;
      this.state[at + 1] = at === 0 ? value : passed;
    }
    return passed;
  }

  /** Steps through the values from `start` up to `end`. It goes a section at a time, so that its numbers stay in registers. */
  run(results: Float64Array, values: Float64Array, start: number, end: number): void {
    const { state } = this;
    const weights = this.#weights;
    for (let at = 0, k = 0; at < state.length; at += 2, k += WEIGHTS) {
      const inputs = at === 0 ? values : results;
      const keep = weights[k]!;
      const cross = weights[k + 1]!;
      const pull = weights[k + 2]!;
      const ofInput = weights[k + 3]!;
      const ofBand = weights[k + 4]!;
      const ofLow = weights[k + 5]!;
      let first = state[at]!;
      let second = state[at + 1]!;
      for (let row = start; row < end; row++) {
        const value = inputs[row]!;
        const drive = value - second;
        const band = keep * first + cross * drive;
        const rise = cross * first + pull * drive;
        results[row] = ofInput * value + ofBand * band + ofLow * (second + rise);
        first = band + band - first;
        second += rise + rise;
      }
      state[at] = first;
      state[at + 1] = second;
    }
  }

  step(value: number): number {
    this.#one[0] = value;
    this.run(this.#one, this.#one, 0, 1);
    return this.#one[0];
  }
}
