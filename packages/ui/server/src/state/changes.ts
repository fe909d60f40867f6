/** Counts changes, and lets callers wait for the next. */
export class Changes {
  version = 0;
  readonly #waiting = new Set<() => void>();

  note(): void {
    this.version++;
    for (const wake of this.#waiting) wake();
  }

  /** Resolves once the version is another than `seen`, or the caller has gone. */
  after(seen: number | undefined, signal: AbortSignal): Promise<void> {
    if (seen !== this.version || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        resolve();
      };
      signal.addEventListener("abort", wake, { once: true });
      this.#waiting.add(wake);
    });
  }
}
