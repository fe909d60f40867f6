// Waiting that an abort cuts short, for longer than one timer can.

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits until `performance.now()` reaches a time, however far off, or until an abort. It never rejects. */
export function sleepUntil(timeMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const check = (): void => {
      clearTimeout(timer);
      const leftMs = timeMs - performance.now();
      if (leftMs > 0 && !signal.aborted) return void (timer = setTimeout(check, Math.min(leftMs, LONGEST_TIMER_MS)));
      signal.removeEventListener("abort", check);
      resolve();
    };
    signal.addEventListener("abort", check);
    check();
  });
}
