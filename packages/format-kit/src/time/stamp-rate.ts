// Compares how fast a live sender's stamps advance with the clock of their arrival, which tells their unit.

import type { TimeUnit } from "@pj/base";

/** Arrival is jittery, so the pace is taken over intervals of at least this length. */
const INTERVAL_MS = 100;
const STEADY_INTERVALS = 3;
/** One interval between two lone messages is enough if it is this long. */
const LONG_INTERVAL_MS = 500;
/** A simulation that runs 200 or 500 times as fast as the clock is well outside this factor. */
const NEAR = 1.4;
/** One interval may be off by this factor, as when the receiver was busy. */
const ROUGHLY = 3;
const TICKS_PER_SECOND: readonly (readonly [TimeUnit, number])[] = [
  ["s", 1],
  ["ms", 1e3],
  ["us", 1e6],
  ["ns", 1e9],
];
const WAIT_MS = { burst: 400, lone: 1200, longest: 11_000 };

interface Point {
  readonly stamp: number;
  readonly arrivalMs: number;
}

const paceOf = (from: Point, to: Point): number => (1000 * (to.stamp - from.stamp)) / (to.arrivalMs - from.arrivalMs);
const isWithin = (factor: number, pace: number, wanted: number): boolean =>
  pace < wanted * factor && pace > wanted / factor;

/** The pace of one field's stamps. A backlog or a piped file arrives at once, and so has none. */
export class StampRate {
  /** The first stamp of each interval. */
  readonly #points: Point[] = [];
  #lastStamp = 0;
  #count = 0;

  observe(stamp: number, arrivalMs: number): void {
    const last = this.#points.at(-1);
    if (!last || arrivalMs - last.arrivalMs >= INTERVAL_MS) this.#points.push({ stamp, arrivalMs });
    // Sensors that are polled together share one stamp, and tell no more than one message does.
    else if (stamp === this.#lastStamp) return;
    this.#lastStamp = stamp;
    this.#count++;
  }

  get intervalCount(): number {
    return Math.max(0, this.#points.length - 1);
  }

  /** The most that the stamps advanced in a second, in any interval. */
  get fastest(): number {
    return Math.max(...this.#points.slice(1).map((point, i) => paceOf(this.#points[i]!, point)));
  }

  /** Whether there are enough intervals to call a pace steady. */
  get isMeasured(): boolean {
    const [first, second] = this.#points;
    if (this.intervalCount >= STEADY_INTERVALS) return true;
    return this.#count === this.#points.length && !!second && second.arrivalMs - first!.arrivalMs >= LONG_INTERVAL_MS;
  }

  /** The unit in which the stamps keep time with their arrival, if they have done so in each of the last intervals. */
  get unit(): TimeUnit | undefined {
    const points = this.#points.slice(-STEADY_INTERVALS - 1);
    if (points.length < 3 && !this.isMeasured) return undefined;
    const keepsTime = (ticks: number): boolean =>
      isWithin(NEAR, paceOf(points[0]!, points.at(-1)!), ticks) &&
      points.slice(1).every((point, i) => isWithin(ROUGHLY, paceOf(points[i]!, point), ticks));
    return TICKS_PER_SECOND.find(([, ticks]) => keepsTime(ticks))?.[0];
  }

  /** How long the next stamp may take if these are milliseconds. A lone count of 1000 or more may be a slow sensor's. */
  get waitMs(): number {
    const [last, before] = [this.#points.at(-1), this.#points.at(-2)];
    if (!last) return WAIT_MS.lone;
    if (this.#count === 1) return Number.isInteger(last.stamp) && last.stamp >= 1000 ? WAIT_MS.longest : WAIT_MS.lone;
    const gapMs = before ? last.arrivalMs - before.arrivalMs : this.#lastStamp - last.stamp;
    return Math.min(WAIT_MS.longest, Math.max(WAIT_MS.burst, 3 * gapMs));
  }
}
