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

  step(value: number): number {
    const state = this.state;
    const weights = this.#weights;
    for (let at = 0, k = 0; at < state.length; at += 2, k += WEIGHTS) {
      const first = state[at]!;
      const second = state[at + 1]!;
      const drive = value - second;
      const band = weights[k]! * first + weights[k + 1]! * drive;
      const low = second + weights[k + 1]! * first + weights[k + 2]! * drive;
      state[at] = 2 * band - first;
      state[at + 1] = 2 * low - second;
      value = weights[k + 3]! * value + weights[k + 4]! * band + weights[k + 5]! * low;
    }
    return value;
  }
}
