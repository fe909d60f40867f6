// Rows that lie behind their topic's time, and whether their times have the shape of a clock that has started again.

/** Rows that are later than this are behind by more than jitter. */
export const JUMP_NS = 1e9;
/** Senders that buffer are often this late, so a smaller jump counts only if it lasts, or covers most of the rows. */
const LONG_JUMP_NS = 5e9;
const LASTING_NS = 1e9;
const SILENCE_NS = { least: 2e9, most: 60e9 };
/** Messages that arrive closer together than this were read in one piece. */
const AT_ONCE_NS = 600;
/** No sender reboots in less. A clock that goes back sooner than this after its last row is a file's, being piped. */
const REBOOT_NS = 2e7;
const LEAST_ROWS = 3;
export const CONVINCING_ROWS = 8;
/** A restarted clock's step is at most this many times the old one. Scattered late rows lie further apart. */
const LIKE_STEPS = 3;

/** What a topic's clock was like before the jump. */
export interface OldClock {
  readonly first: number;
  readonly newest: number;
  readonly spanNs: number;
  readonly stepNs: number;
  /** Whether it mostly rose. In a shuffled table, a few rising rows mean nothing. */
  readonly isOrderly: boolean;
  /** The place of its last row, and when that arrived. */
  readonly lastPlace: number;
  readonly lastArrival: number;
}

/** What has brought a run to its verdict: it has reached the old clock, has gone on in real time, or has stopped. */
export type Ending = "caught-up" | "lasted" | "stopped";

/** An unbroken run of one topic's rows that lie behind its old clock. */
export class BackwardRun {
  readonly old: OldClock;
  readonly first: number;
  readonly place: number;
  newest: number;
  count = 1;
  /** How many rows there were before the first step back, however small. */
  risingCount = 1;
  /** How often `newest` has moved, and how often a row lay well behind the one before. */
  rises = 0;
  falls = 0;
  #last: number;
  #longestStepNs = 0;
  readonly #firstArrival: number;
  #lastArrival: number;
  #sharedArrivals = 0;

  constructor(old: OldClock, time: number, arrival: number, place: number) {
    this.old = old;
    this.first = this.newest = this.#last = time;
    this.place = place;
    this.#firstArrival = this.#lastArrival = arrival;
  }

  /** Whether its rows came one by one, or at their own pace. Those of a file, piped or not, do neither. */
  get isLive(): boolean {
    const lastedNs = this.#lastArrival - this.#firstArrival;
    if (Number.isNaN(lastedNs)) return false;
    return 2 * this.#sharedArrivals < this.count || this.newest - this.first < 4 * lastedNs;
  }

  /**
   * Whether it may be a reboot although it covers no earlier row, as when a sender was joined late. A burst must follow
   * a pause, go back most of the way to 0, and stop short of the old rows, which the parts of one log do not.
   */
  get mayPrecedeOldRows(): boolean {
    if (this.isLive) return true;
    const { first, stepNs, lastArrival } = this.old;
    const followsPause = this.#firstArrival - lastArrival >= REBOOT_NS;
    return followsPause && this.first <= first / 2 && first - this.newest > LIKE_STEPS * stepNs;
  }

  get hasLasted(): boolean {
    return this.count >= LEAST_ROWS && this.#lastArrival - this.#firstArrival >= LASTING_NS && this.isLive;
  }

  get #stepNs(): number {
    return (this.newest - this.first) / Math.max(1, this.rises);
  }

  /** Late rows that fill the holes among a table's first rows lie closer together than those do. */
  get #hasSameStep(): boolean {
    return this.#stepNs < 1.5 * this.old.stepNs && 1.5 * this.#stepNs > this.old.stepNs;
  }

  /** Where the stretch that it covers begins. A boot's first stamp varies a little. */
  get coversFrom(): number {
    return this.#hasSameStep && repeatsStart(this.old, this.first) ? Math.min(this.first, this.old.first) : this.first;
  }

  isSilentAt(arrival: number): boolean {
    const { least, most } = SILENCE_NS;
    return arrival - this.#lastArrival >= Math.min(most, Math.max(least, LIKE_STEPS * this.old.stepNs));
  }

  isFall(time: number): boolean {
    return this.#last - time > Math.min(JUMP_NS, (this.old.newest - this.first) / 10);
  }

  /** Whether a time at or past the old clock's is this run's next step, and not the old clock going on. */
  leadsTo(time: number): boolean {
    const stepNs = time - this.newest;
    if (this.rises === 0) return stepNs <= 1.5 * this.old.stepNs;
    return stepNs <= Math.max(LIKE_STEPS * this.#stepNs, 1.5 * this.#longestStepNs, (this.newest - this.first) / 8);
  }

  extend(time: number, arrival: number): void {
    if (this.isFall(time)) this.falls++;
    if (time >= this.#last && this.risingCount === this.count) this.risingCount++;
    if (time > this.newest) {
      this.#longestStepNs = Math.max(this.#longestStepNs, time - this.newest);
      this.newest = time;
      this.rises++;
    }
    if (Math.abs(arrival - this.#lastArrival) < AT_ONCE_NS) this.#sharedArrivals++;
    this.#last = time;
    this.#lastArrival = arrival;
    this.count++;
  }

  /** The fewer its rows, the closer to the old clock's start it must begin. */
  looksLikeRestart(ending: Ending): boolean {
    const { old, first, count, rises } = this;
    if (!old.isOrderly || rises === 0 || this.falls > count / 8) return false;
    if (ending === "lasted") return rises >= LEAST_ROWS - 1;
    const jumpNs = old.newest - first;
    if (jumpNs <= LONG_JUMP_NS && jumpNs < old.spanNs / 2) return false;
    const hasLikeStep = this.#stepNs <= LIKE_STEPS * old.stepNs;
    const isFromStart = first <= old.first + Math.max(old.stepNs, old.spanNs / 20);
    if (count >= CONVINCING_ROWS && rises >= LEAST_ROWS - 1) return hasLikeStep || isFromStart;
    if (!hasLikeStep) return false;
    if (ending === "stopped") return isFromStart || rises >= LEAST_ROWS - 1;
    return this.#hasSameStep && (repeatsStart(old, first) || (isFromStart && rises > LEAST_ROWS));
  }
}

/** Whether a time is, near enough, the very first of a clock. */
export function repeatsStart({ first, stepNs }: Pick<OldClock, "first" | "stepNs">, time: number): boolean {
  return Math.abs(time - first) < stepNs / 2;
}
