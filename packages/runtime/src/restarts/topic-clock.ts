// Follows the times of one topic's rows as they were logged, and opens a run where they go back.

import { BackwardRun, CONVINCING_ROWS, type Ending, JUMP_NS, repeatsStart } from "./backward-run.js";
import { CounterWrap } from "./counter-wrap.js";
import { roughTimeAt } from "./rough-time.js";

/** A step of more than this, and of a hundred usual ones, may lead to outliers, until it has had this many rows. */
const LEAP_NS = 10e9;
const LEAP_ROWS = 100;
/** With no usual step yet, only a step of days is a leap. */
const FIRST_LEAP_NS = 1e15;
/** A run of this many rows is judged without waiting for its end. */
const ENOUGH_ROWS = 16_384;
const ROWS_TO_SHOW_DISORDER = 16;

/** The state of one topic's clock within one dataset. */
export class TopicClock {
  readonly topic: string;
  readonly wrap: CounterWrap = new CounterWrap();
  run: BackwardRun | undefined;
  /** The place of the last row that was not in a run. */
  lastPlace = -1;
  /** When the last row arrived. Its caller keeps this up to date. */
  lastArrival: number = Number.NaN;
  #first = Infinity;
  #newest = -Infinity;
  #beforeNewest = -Infinity;
  /** The sum and the count of the steps forward, without leaps. */
  #spanNs = 0;
  #rises = 0;
  #count = 0;
  #falls = 0;
  #leap: { readonly from: number; readonly count: number } | undefined;
  #rowsToJudge = ENOUGH_ROWS;
  #hasLeftRun = false;
  #hasFallen = false;
  /** A run of a few rows has caught up, as the first rows of senders that take turns do too. It has to go on rising. */
  #isUnconfirmed = false;

  constructor(topic: string) {
    this.topic = topic;
  }

  get newest(): number {
    return this.run?.newest ?? this.#newest;
  }

  get stepNs(): number {
    return this.#spanNs / Math.max(1, this.#rises);
  }

  /** Takes a row if it is in order, as nearly all are, and no wrap has to be thought of. */
  pass(time: number, place: number): boolean {
    if (!(time >= this.#newest) || this.#count === 0 || this.run || this.wrap.hasWrapped) return false;
    this.#advance(time);
    this.lastPlace = place;
    return true;
  }

  /** `pass` for a column of times, seen as pairs of words. Gives the first row that it has not taken. */
  passAll(words: Int32Array, rowStart: number, rowEnd: number, firstPlace: number): number {
    if (this.#count === 0 || this.run || this.wrap.hasWrapped) return rowStart;
    let [newest, beforeNewest, rises] = [this.#newest, this.#beforeNewest, 0];
    let row = rowStart;
    for (; row < rowEnd; row++) {
      const time = roughTimeAt(words, row);
      if (time === newest) continue;
      if (time < newest || time - newest > LEAP_NS) break;
      beforeNewest = newest;
      newest = time;
      rises++;
    }
    if (row > rowStart) this.lastPlace = firstPlace + row - rowStart - 1;
    this.#spanNs += newest - this.#newest;
    this.#rises += rises;
    this.#count += row - rowStart;
    [this.#newest, this.#beforeNewest] = [newest, beforeNewest];
    return row;
  }

  /** Whether a row is the first to fall back within a run. What came before it may be a part of the table. */
  fallsFirst(time: number): boolean {
    if (!this.run || this.#hasFallen || !this.run.isFall(time)) return false;
    return (this.#hasFallen = true);
  }

  /** Takes any row. Gives an ending if the run is now to be judged. */
  observe(time: number, arrival: number, place: number): Ending | undefined {
    const { run } = this;
    // Behind a single stamp, a run only waits to join another topic's restart.
    if (run?.old.stepNs === 0) this.followRun();
    else if (run && this.#isUnconfirmed) {
      if (!run.isFall(time)) return this.#extend(run, time, arrival, run.count + 1 >= CONVINCING_ROWS);
      this.endRun();
    } else if (run) {
      const catchesUp = time >= this.#newest && run.leadsTo(time);
      if (time < this.#newest || catchesUp) return this.#extend(run, time, arrival, catchesUp);
      // One outlier does not bring the old clock back.
      if (!this.#hasLeftRun && this.#isLeap(time - this.#newest)) return void (this.#hasLeftRun = true);
      this.endRun();
    }
    if (time >= this.#newest) this.#advance(time);
    else if (this.#isFarBack(time)) return this.#startRun(time, arrival, place);
    else this.#count++;
    this.lastPlace = place;
    return undefined;
  }

  /** The run's rows were late. */
  endRun(): void {
    const { count, falls, newest } = this.run!;
    this.run = undefined;
    this.#count += count - 1;
    this.#falls += falls + 1;
    if (newest > this.#newest) this.#advance(newest);
    else this.#count++;
  }

  /** The run's rows were another part of the same table, and the rows that follow go on from them. */
  followRun(): void {
    const { first, newest, rises, count } = this.run!;
    this.run = this.#leap = undefined;
    [this.#first, this.#newest, this.#spanNs, this.#rises] = [first, newest, newest - first, rises];
    this.#beforeNewest = rises > 0 ? newest - this.stepNs : -Infinity;
    this.#count += count;
  }

  #isLeap(stepNs: number): boolean {
    return stepNs > (this.#rises === 0 ? FIRST_LEAP_NS : Math.max(LEAP_NS, 100 * this.stepNs));
  }

  #advance(time: number): void {
    const stepNs = time - this.#newest;
    if (this.#count++ === 0) this.#first = this.#newest = time;
    else if (stepNs > 0) {
      if (stepNs > LEAP_NS && this.#isLeap(stepNs)) this.#leap = { from: this.#newest, count: this.#count };
      else {
        this.#spanNs += stepNs;
        this.#rises++;
      }
      this.#beforeNewest = this.#newest;
      this.#newest = time;
    }
  }

  /** Also forgets the newest stamps if this one shows them to have been outliers, or another sender's. */
  #isFarBack(time: number): boolean {
    if (repeatsStart({ first: this.#first, stepNs: this.stepNs }, time)) return true;
    if (this.#beforeNewest === -Infinity && this.#newest - time > JUMP_NS) return true;
    const leap = this.#leap;
    if (leap && time >= leap.from && this.#count - leap.count < LEAP_ROWS) this.#beforeNewest = leap.from;
    else if (time <= this.#beforeNewest) return this.#newest - time > Math.min(JUMP_NS, this.#spanNs / 2);
    else if (this.#rises > 0 && this.#beforeNewest > -Infinity)
      this.#spanNs = Math.max(0, this.#spanNs - (this.#newest - time));
    this.#leap = undefined;
    this.#newest = time;
    this.#first = Math.min(this.#first, time);
    return false;
  }

  #startRun(time: number, arrival: number, place: number): undefined {
    const old = {
      first: this.#first,
      newest: this.#newest,
      spanNs: this.#spanNs,
      stepNs: this.stepNs,
      isOrderly: this.#rises > 0 && this.#falls <= this.#count / 4,
      lastPlace: this.lastPlace,
      lastArrival: this.lastArrival,
    };
    this.run = new BackwardRun(old, time, arrival, place);
    this.#rowsToJudge = ENOUGH_ROWS;
    this.#hasLeftRun = this.#hasFallen = this.#isUnconfirmed = false;
  }

  #extend(run: BackwardRun, time: number, arrival: number, catchesUp: boolean): Ending | undefined {
    run.extend(time, arrival);
    this.#hasLeftRun = false;
    if (catchesUp) {
      this.#isUnconfirmed =
        run.count < CONVINCING_ROWS && run.first !== run.old.first && run.looksLikeRestart("caught-up");
      return this.#isUnconfirmed ? undefined : "caught-up";
    }
    if (run.hasLasted) return "lasted";
    if (run.count >= ROWS_TO_SHOW_DISORDER && run.falls > run.count / 5) return "stopped";
    if (run.count < this.#rowsToJudge) return undefined;
    this.#rowsToJudge *= 2;
    return "stopped";
  }
}
