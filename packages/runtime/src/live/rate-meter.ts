// Measures the rates that a live session reports.
const WINDOW_MS = 1000;

/** Turns samples of a running total into its rate over the last second. */
export class RateMeter {
  readonly #samples: { total: number; atMs: number }[] = [];

  get perSecond(): number {
    const [first, last] = [this.#samples[0], this.#samples.at(-1)];
    return first && last && last.atMs > first.atMs ? (1000 * (last.total - first.total)) / (last.atMs - first.atMs) : 0;
  }

  sample(total: number, atMs: number): void {
    this.#samples.push({ total, atMs });
    while (atMs - (this.#samples[1]?.atMs ?? atMs) >= WINDOW_MS) this.#samples.shift();
  }
}
