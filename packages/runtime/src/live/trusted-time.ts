// Finds how far a topic's time has really come, for retention to count back from.
import { maxBigInt, minBigInt, type Timestamp } from "@pj/base";

/** A step forward of up to this, or of twice the usual one, is believed at once. */
const SMALL_STEP_NS = 100_000_000n;
/** A larger one is believed when this many stamps in a row agree. */
const AGREEING_STAMPS = 3;
/** One of more than this, and of a hundred usual steps, must also last: this many rows, or this long. */
const LEAP_NS = 10_000_000_000n;
const LEAP_ROWS = 100;
const LEAP_MS = 1000;

/** Follows the newest time of one topic. It moves only forward, and a few outliers do not move it. */
export class TrustedTime {
  /** Nothing until enough stamps have been seen. */
  now: Timestamp | undefined;
  /** The usual step between stamps. */
  stepNs = 0n;
  lastStamp: Timestamp = 0n;
  lastSeenMs = 0;
  #reachNs = SMALL_STEP_NS;
  /** The last stamps of an unbroken run that lies too far ahead. */
  #ahead: Timestamp[] = [];
  #aheadCount = 0;
  #aheadSinceMs = 0;

  /** `now`, or the earliest stamp while there is none. */
  get atLeast(): Timestamp {
    return this.now ?? this.#ahead.reduce(minBigInt, this.lastStamp);
  }

  /** Whether the latest stamps lie ahead, and may yet prove right. */
  get isUndecided(): boolean {
    return this.#aheadCount > 0;
  }

  observe(time: Timestamp, nowMs: number): void {
    this.lastStamp = time;
    this.lastSeenMs = nowMs;
    if (this.now !== undefined && time - this.now <= this.#reachNs) {
      if (time > this.now) this.now = time;
      this.#aheadCount = 0;
      return;
    }
    if (this.#aheadCount++ === 0) [this.#ahead, this.#aheadSinceMs] = [[], nowMs];
    if (this.#ahead.push(time) > AGREEING_STAMPS) this.#ahead.shift();
    this.settle(nowMs);
  }

  /** Believes the stamps that lie ahead, if they have lasted. */
  settle(nowMs: number): void {
    if (this.#aheadCount < AGREEING_STAMPS) return;
    const [first, middle, last] = this.#ahead.toSorted((a, b) => Number(a - b)) as [bigint, bigint, bigint];
    const gapNs = middle - (this.now ?? middle);
    const isLeap = gapNs > LEAP_NS && gapNs > 100n * this.stepNs;
    if (isLeap && this.#aheadCount < LEAP_ROWS && nowMs - this.#aheadSinceMs < LEAP_MS) return;
    // Of three stamps, one may be an outlier on either side. The median and the smaller gap are right all the same.
    this.stepNs = minBigInt(middle - first, last - middle);
    this.#reachNs = maxBigInt(2n * this.stepNs, SMALL_STEP_NS);
    this.now = last - middle <= this.#reachNs ? last : middle;
    [this.#ahead, this.#aheadCount] = this.now === last ? [[], 0] : [[last], 1];
  }
}
