// Converts between nanoseconds and the seconds that a script sees.
import { isTimestamp, parseDecimalTime, type Timestamp } from "@pj/base";

/** How many samples back a returned time is still recognised. */
const REMEMBERED = 65_536;

/** A time as the double that a script sees. */
export function toSeconds(time: Timestamp): number {
  const nanoseconds = Number(time);
  if (Number.isSafeInteger(nanoseconds)) return nanoseconds / 1e9;
  return Number(time / 1_000_000_000n) + Number(time % 1_000_000_000n) / 1e9;
}

/** Turns a script's seconds back into nanoseconds. A double cannot hold those, so the recent times are remembered. */
export class Clock {
  readonly #times = new BigInt64Array(REMEMBERED);
  readonly #seconds = new Float64Array(REMEMBERED);
  #count = 0;

  /** Notes the time of the next sample. */
  add(time: Timestamp, seconds: number): void {
    this.#times[this.#count % REMEMBERED] = time;
    this.#seconds[this.#count++ % REMEMBERED] = seconds;
  }

  /** The time of the last sample that a script saw as these seconds, or else what they say. */
  toTimestamp(seconds: number): Timestamp {
    let low = Math.max(0, this.#count - REMEMBERED);
    let high = this.#count - 1;
    if (this.#seconds[high % REMEMBERED] === seconds) low = high;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#seconds[middle % REMEMBERED]! <= seconds) low = middle;
      else high = middle - 1;
    }
    if (this.#seconds[low % REMEMBERED] === seconds) return this.#times[low % REMEMBERED]!;
    const time = parseDecimalTime(String(seconds), "s");
    if (!isTimestamp(time)) throw new Error(`it returned the time ${seconds}; return seconds between -9e9 and 9e9`);
    return time;
  }
}
