// Follows how far a log has come, which is the time of the records that have none.

/** A step of more than this may be a stray stamp, as a command from a ground station has. */
const LEAP_US = 1_000_000;
/** So many messages in a row that lie well behind show that the clock has followed strays after all. */
const MESSAGES_TO_GO_BACK = 20;

/** All that a {@link LogClock} knows. */
export type ClockState = readonly [nowUs: number, leapUs: number, behindCount: number];

/** The latest stamp so far, but for stray ones. */
export class LogClock {
  nowUs: number;
  /** How far ahead the last message lay, if that was a leap. A second leap of about its size is believed. */
  #leapUs = Infinity;
  #behindCount = 0;

  constructor(startUs: number) {
    this.nowUs = startUs;
  }

  get state(): ClockState {
    return [this.nowUs, this.#leapUs, this.#behindCount];
  }

  set state(state: ClockState) {
    [this.nowUs, this.#leapUs, this.#behindCount] = state;
  }

  observe(timeUs: number): void {
    const stepUs = timeUs - this.nowUs;
    if (Math.abs(stepUs) > LEAP_US) return this.#observeFar(timeUs, stepUs);
    this.nowUs = Math.max(this.nowUs, timeUs);
    this.#leapUs = 0;
    this.#behindCount = 0;
  }

  #observeFar(timeUs: number, stepUs: number): void {
    // A topic that has not been published yet is logged with a stamp of 0.
    if (stepUs < -LEAP_US && timeUs > 0 && ++this.#behindCount < MESSAGES_TO_GO_BACK) return;
    const isLeap = stepUs > LEAP_US;
    if (isLeap ? stepUs <= 3 * this.#leapUs : this.#behindCount === MESSAGES_TO_GO_BACK) this.nowUs = timeUs;
    this.#leapUs = isLeap ? stepUs : 0;
    this.#behindCount = 0;
  }
}
