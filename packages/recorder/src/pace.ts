// Times a replay.
import { type LogEntry, sleepUntil, type Timestamp } from "@pj/base";

/** A longer step back is a clock that was reset. A shorter one is sources that interleave. */
const RESET_NS = 1_000_000_000n;

interface Clock {
  now(): number;
  waitUntil(timeMs: number, signal: AbortSignal): Promise<void>;
}

/** Holds messages back to their recorded pace. Each is due at a time from the start, so delays do not add up. */
export class Pace {
  readonly #speed: number;
  readonly #clock: Clock;
  #latest: Timestamp | undefined;
  #dueMs = 0;

  constructor(speed: number, clock: Clock = { now: () => performance.now(), waitUntil: sleepUntil }) {
    this.#clock = clock;
    this.#speed = speed;
  }

  /** Gives a batch in runs, each when it is due. It ends early on an abort. */
  async *split(entries: readonly LogEntry[], signal: AbortSignal): AsyncGenerator<readonly LogEntry[]> {
    let start = 0;
    for (const [i, { time }] of entries.entries()) {
      if (this.#latest === undefined) this.#dueMs = this.#clock.now();
      const stepNs = time - (this.#latest ?? time);
      if (stepNs >= 0n || stepNs < -RESET_NS) this.#latest = time;
      if (stepNs > 0n) this.#dueMs += Number(stepNs) / 1e6 / this.#speed;
      if (this.#dueMs <= this.#clock.now()) continue;
      if (i > start) yield entries.slice(start, i);
      start = i;
      await this.#clock.waitUntil(this.#dueMs, signal);
      if (signal.aborted) return;
    }
    yield entries.slice(start);
  }
}
