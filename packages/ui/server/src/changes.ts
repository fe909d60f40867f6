/** Shorter than any timeout on the way to the page. */
const LONGEST_WAIT_MS = 15_000;

/** Counts changes, and lets callers wait for the next. */
export class Changes {
  version = 0;
  readonly #waiting = new Set<() => void>();

  note(): void {
    this.version++;
    for (const wake of this.#waiting) wake();
  }

  /** Resolves once the version is another than `seen`, the caller has gone, or a while has passed. */
  after(seen: number, signal?: AbortSignal): Promise<void> {
    if (seen !== this.version || signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, LONGEST_WAIT_MS);
      signal?.addEventListener("abort", wake, { once: true });
      this.#waiting.add(wake);
    });
  }
}
