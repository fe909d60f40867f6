// Turns Ctrl-C and its kin into an `AbortSignal`.
import { Exit } from "./exit.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** One Ctrl-C can arrive twice: from the terminal, and through a launcher such as npm. */
const SAME_SIGNAL_MS = 1000;

/** Makes SIGINT and SIGTERM ask for an orderly stop, until `release`. Another one, later, ends the process. */
export function stopOnSignals(): { readonly signal: AbortSignal; readonly release: () => void } {
  const stop = new AbortController();
  let firstMs: number | undefined;
  const onSignal = (): void => {
    firstMs ??= performance.now();
    if (performance.now() - firstMs > SAME_SIGNAL_MS) process.exit(Exit.failed);
    stop.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  const release = (): void => {
    // After a signal they stay, as its twin may be yet to come.
    if (!stop.signal.aborted) for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  return { signal: stop.signal, release };
}

/** Does the same for as long as `work` runs. */
export function untilSignal<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const { signal, release } = stopOnSignals();
  return work(signal).finally(release);
}
