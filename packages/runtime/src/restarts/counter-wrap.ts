// Carries a 32-bit counter of time on past its end. Times are doubles of nanoseconds, which is exact enough to judge by.

/** The ticks that such a counter may have. A count with no unit, as of `micros()` under `t`, has been read as seconds. */
const TICKS_NS = [1, 1e3, 1e6, 1e9];
const COUNTS = 2 ** 32;
/** The step over the end may be this many usual steps, or this share of a turn: a second, in microseconds. */
const MOST_STEPS = 4;
const SMALL_SHARE = 1 / 4096;
/** Stamps this close, as a share of a turn, lie on one side of the circle. */
const NEAR_SHARE = 1 / 16;

const isWhole = (ticks: number): boolean => Math.abs(ticks - Math.round(ticks)) < 1e-4;

/** The length of a turn, if a step back from one stamp to the next is a small step forward over a counter's end. */
function findTurnNs(from: number, to: number, usualStepNs: number): number | undefined {
  const tickNs = TICKS_NS.find((tick) => {
    const [last, next, step] = [from / tick, to / tick, (to - from) / tick + COUNTS];
    const mostStep = Math.min(COUNTS * NEAR_SHARE, Math.max((MOST_STEPS * usualStepNs) / tick, COUNTS * SMALL_SHARE));
    const isAtEnd = next >= 0 ? last < COUNTS : next >= -COUNTS / 2 && last < COUNTS / 2;
    // Seconds that happen to start again after 4.29 or 4294 are round in the next larger unit, as a counter is not.
    const isRound = tick < 1e6 && isWhole(last / 1000) && isWhole(next / 1000);
    return step > 0 && step <= mostStep && isAtEnd && isWhole(last) && isWhole(next) && !isRound;
  });
  return tickNs && tickNs * COUNTS;
}

/** How far one topic's counter has run past its end. */
export class CounterWrap {
  #shiftNs = 0;
  #turnNs = 0;

  get hasWrapped(): boolean {
    return this.#shiftNs !== 0;
  }

  /** What to add to a stamp that follows `newest`, a time to which that has been added. It is a whole double. */
  shiftFor(stamp: number, newest: number, usualStepNs: number): number {
    const stepNs = stamp + this.#shiftNs - newest;
    // A late row, from before the last wrap.
    if (Math.abs(stepNs - this.#turnNs) < this.#turnNs * NEAR_SHARE) return this.#shiftNs - this.#turnNs;
    const last = newest - this.#shiftNs;
    const mayWrap = stepNs < -COUNTS / 2 && stamp < 2 * NEAR_SHARE * last;
    const turnNs = mayWrap ? findTurnNs(last, stamp, usualStepNs) : undefined;
    if (turnNs !== undefined && this.#shiftNs + 2 * turnNs < 2 ** 63)
      [this.#shiftNs, this.#turnNs] = [this.#shiftNs + turnNs, turnNs];
    return this.#shiftNs;
  }

  /** A topic with too few rows to show a wrap goes along with one that has wrapped, if its stamp lies near that one's. */
  follow(other: CounterWrap, stamp: number, otherNewest: number): void {
    if (other.#shiftNs > this.#shiftNs && Math.abs(stamp + other.#shiftNs - otherNewest) < other.#turnNs * NEAR_SHARE)
      [this.#shiftNs, this.#turnNs] = [other.#shiftNs, other.#turnNs];
  }
}
