import type { Measurement } from "./workload.js";

/** One side of a race. Only `run` is timed. */
export interface Side<T> {
  /** Builds what each run starts from. */
  prepare?(): void | Promise<void>;
  run(): T | Promise<T>;
  /** Throws if the run's result is wrong. */
  check(result: T): void | Promise<void>;
}

const ROUNDS = 5;

// No collection is forced between runs: that discards V8's compiled code, and with it the warm-up.
async function timeNs<T>(side: Side<T>): Promise<number> {
  await side.prepare?.();
  const start = performance.now();
  const result = await side.run();
  const elapsedMs = performance.now() - start;
  await side.check(result);
  return elapsedMs * 1e6;
}

/**
 * Gives each side's best of five after a warm-up, in nanoseconds divided by `per`. The sides take turns, so that a busy
 * moment on the machine hits both.
 */
export async function race<A, B>(per: number, ours: Side<A>, yardstick: Side<B>): Promise<Required<Measurement>> {
  await timeNs(ours);
  await timeNs(yardstick);
  const best = { ours: Infinity, yardstick: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    best.ours = Math.min(best.ours, (await timeNs(ours)) / per);
    best.yardstick = Math.min(best.yardstick, (await timeNs(yardstick)) / per);
  }
  return best;
}
