// Limits how long a live join waits for a slow input.
import { MIN_TIMESTAMP, type Timestamp } from "@pj/base";

/** How long a row waits for the inputs that lag behind it. */
const MOST_WAIT_MS = 2000;

/** Bounds how long rows are held back, by remembering when they were first seen. */
export class LiveWait {
  readonly #arrivals: { readonly seenMs: number; readonly end: Timestamp }[] = [];
  #overdueUntil = MIN_TIMESTAMP;

  /** Notes that there are rows up to `end`, and gives the time before which rows have waited long enough. */
  overdueUntil(end: Timestamp, nowMs: number): Timestamp {
    if (end > (this.#arrivals.at(-1)?.end ?? this.#overdueUntil)) this.#arrivals.push({ seenMs: nowMs, end });
    while (this.#arrivals[0] && nowMs - this.#arrivals[0].seenMs >= MOST_WAIT_MS)
      this.#overdueUntil = this.#arrivals.shift()!.end;
    return this.#overdueUntil;
  }
}
