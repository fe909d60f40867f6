import { setTimeout as sleep } from "node:timers/promises";
import { Exit } from "../exit.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** One Ctrl-C can arrive twice: from the terminal, and through a launcher such as npm. */
const SAME_SIGNAL_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Makes SIGINT and SIGTERM ask for an orderly stop. Another one, later, ends the process. */
export function stopOnSignals(): AbortController {
  const stop = new AbortController();
  let firstMs: number | undefined;
  const onSignal = (): void => {
    firstMs ??= performance.now();
    if (performance.now() - firstMs > SAME_SIGNAL_MS) process.exit(Exit.failed);
    stop.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stop;
}

/** Waits until `performance.now()` reaches a time, however far off, or until an abort. */
export async function waitUntil(timeMs: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && performance.now() < timeMs)
    await sleep(Math.min(timeMs - performance.now(), LONGEST_TIMER_MS), undefined, { signal }).catch(() => {});
}
