// The one rule for wraps and restarts. Tables, live sessions and journals all pass their rows through it, in the order
// that they were logged. A dataset is an unbroken stretch of that order, so while one topic's rows are in doubt, all
// that follow them wait too.

import { formatSeconds, type ReportView, type Timestamp, type Value, wordsOf } from "@pj/base";
import type { BackwardRun, Ending } from "./backward-run.js";
import { EarlierRows, type StoredTopic } from "./earlier-rows.js";
import { type Held, HeldRows, type StoreRows, type Stretch } from "./held-rows.js";
import { roughTime } from "./rough-time.js";
import type { Rows } from "./rows.js";
import { TopicClock } from "./topic-clock.js";

/** The datasets that a splitter fills. Every call is about the newest. */
export interface SplitTarget<R extends Rows> extends Pick<ReportView, "warn"> {
  readonly store: StoreRows<R>;
  /** Commits what has been stored, and gives a topic. */
  read(topic: string): StoredTopic[];
  /** Starts the next dataset, or gives `false` if there may be no more. */
  startDataset(): boolean;
}

/** About 64 MiB. Past it, the oldest run is judged as it is. */
const MOST_HELD_CELLS = 2 ** 23;
const SAMPLE_ROWS = 32;
const SILENCE_CHECK_NS = 1e8;
/** A slow topic may take a minute to its verdict. A live view does not wait that long for the others. */
const BYSTANDER_NS = 2.5e9;

const showSeconds = (time: number): string =>
  formatSeconds(BigInt(Math.round(time / 1e3)) * 1000n).replace(/\.?0*$/, "");

/** Stores each row once, in the dataset of its boot, and with its counter's wraps undone. */
export class Splitter<R extends Rows> {
  /** Their rows are stored as they are, and show no restart. */
  readonly unorderedTopics: Set<string> = new Set();
  readonly #target: SplitTarget<R>;
  readonly #held: HeldRows<R>;
  readonly #clocks = new Map<string, TopicClock>();
  readonly #earlier = new Map<string, EarlierRows>();
  /** The clocks that have a run, the oldest run first. */
  readonly #inDoubt = new Set<TopicClock>();
  #lastPassed: TopicClock | undefined;
  #lastWrapped: TopicClock | undefined;
  /** The clocks have seen every row before this place. */
  #seenEnd = 0;
  /** The place at which the newest dataset starts. */
  #firstPlace = 0;
  #lastShiftNs = 0;
  #storedShiftNs = 0n;
  #nextSilenceCheck = 0;

  constructor(target: SplitTarget<R>) {
    this.#target = target;
    this.#held = new HeldRows((rows, rowStart, rowEnd, shiftNs) => {
      if (shiftNs > this.#storedShiftNs) {
        this.#storedShiftNs = shiftNs;
        target.warn("time-wrapped", "the time is a 32-bit counter that reached its end; it has been carried on");
      }
      target.store(rows, rowStart, rowEnd, shiftNs);
    });
  }

  /** The quick way for one row. If it gives `true`, the caller stores the row as it is; else it calls `add`. */
  pass(topic: string, time: Timestamp, arrival: number): boolean {
    const held = this.#held;
    if (this.#lastPassed?.topic !== topic) this.#lastPassed = this.#clocks.get(topic);
    if (held.all.length > 0 || !this.#lastPassed?.pass(roughTime(time), held.nextPlace)) return false;
    this.#lastPassed.lastArrival = arrival;
    this.#seenEnd = ++held.nextPlace;
    this.#lastShiftNs = 0;
    return true;
  }

  /** Takes rows, and stores all that are not in doubt. */
  add(stretches: Iterable<Stretch<R>>): void {
    const firstPlace = this.#held.nextPlace;
    for (const stretch of stretches) this.#held.push(stretch);
    this.#settle(() => this.#held.cellCount > MOST_HELD_CELLS);
    const { all } = this.#held;
    for (let i = all.length - 1; i >= 0 && all[i]!.place >= firstPlace; i--) all[i]!.rows.keep?.();
  }

  /** Tells a live splitter that no more has arrived up to this time. */
  noteSilence(arrival: number): void {
    this.#settle((run) => run.isSilentAt(arrival));
    const inDoubt = new Set(Array.from(this.#inDoubt, ({ topic }) => topic));
    this.#held.releaseWhere(
      ({ rows, start }) => !inDoubt.has(rows.topic) && arrival - rows.arrivalAt(start) > BYSTANDER_NS,
    );
  }

  /** Stores all that is left. */
  finish(): void {
    this.#settle(() => true);
  }

  #settle(mustEnd: (run: BackwardRun) => boolean): void {
    for (;;) {
      while (this.#seenEnd < this.#held.nextPlace) this.#scan();
      const [oldest] = this.#inDoubt;
      this.#held.releaseBefore(oldest?.run!.place ?? Infinity);
      if (!oldest || !mustEnd(oldest.run!)) return;
      this.#judge(oldest, "stopped", false);
    }
  }

  /** Shows the clocks rows until there is a verdict, which may change what is held, or no row is left. */
  #scan(): void {
    const { all } = this.#held;
    for (let i = this.#held.indexOf(this.#seenEnd); i < all.length; i++) if (!this.#scanStretch(all[i]!)) return;
    this.#seenEnd = this.#held.nextPlace;
  }

  #scanStretch(held: Held<R>): boolean {
    const { rows, end } = held;
    const { topic, times } = rows;
    const placeOfRow0 = held.place - held.start;
    let row = Math.max(held.start, this.#seenEnd - placeOfRow0);
    // After a restart, the rows are seen again.
    held.shifts &&= held.shifts.filter((shift) => shift.row < row && shift.row >= this.#firstPlace - placeOfRow0);
    if (times.length === 0) {
      if (this.#lastShiftNs !== 0) held.shifts = [{ row, shiftNs: BigInt(this.#lastShiftNs) }];
      this.#seenEnd = held.place + 1;
      return true;
    }
    if (this.unorderedTopics.has(topic)) {
      this.#seenEnd = placeOfRow0 + end;
      return true;
    }
    let clock = this.#clocks.get(topic);
    if (!clock) this.#clocks.set(topic, (clock = new TopicClock(topic)));
    const words = end - row > 1 && times instanceof BigInt64Array ? wordsOf(times) : undefined;
    for (; row < end; row++) {
      if (words && this.#inDoubt.size === 0) {
        const passedEnd = clock.passAll(words, row, end, placeOfRow0 + row);
        if (passedEnd > row) {
          this.#lastShiftNs = 0;
          clock.lastArrival = rows.arrivalAt(passedEnd - 1);
        }
        if ((row = passedEnd) === end) break;
      }
      this.#seenEnd = placeOfRow0 + row;
      const arrival = rows.arrivalAt(row);
      if (this.#inDoubt.size > 0 && this.#endSilentRun(arrival)) return false;
      const time = this.#unwrap(clock, held, row);
      if (clock.fallsFirst(time) && this.#followIfPart(clock)) return false;
      const { run } = clock;
      const ending = clock.observe(time, arrival, this.#seenEnd++);
      clock.lastArrival = arrival;
      if (clock.run !== run) this.#inDoubt.delete(clock);
      if (clock.run) this.#inDoubt.add(clock);
      if (ending && this.#judge(clock, ending, ending === "stopped")) return false;
    }
    this.#seenEnd = placeOfRow0 + end;
    return true;
  }

  #unwrap(clock: TopicClock, held: Held<R>, row: number): number {
    const stamp = roughTime(held.rows.times[row]!);
    const wrapped = this.#lastWrapped;
    if (wrapped && wrapped !== clock) clock.wrap.follow(wrapped.wrap, stamp, wrapped.newest);
    const shiftNs = (this.#lastShiftNs = clock.wrap.shiftFor(stamp, clock.newest, clock.stepNs));
    if (shiftNs !== 0 && stamp + shiftNs >= (wrapped?.newest ?? -Infinity)) this.#lastWrapped = clock;
    if (shiftNs !== (held.shifts?.length ? Number(held.shifts.at(-1)!.shiftNs) : 0))
      (held.shifts ??= []).push({ row, shiftNs: BigInt(shiftNs) });
    return stamp + shiftNs;
  }

  #endSilentRun(arrival: number): boolean {
    if (!(Math.abs(arrival - this.#nextSilenceCheck) >= SILENCE_CHECK_NS)) return false;
    const silent = [...this.#inDoubt].find(({ run }) => run!.isSilentAt(arrival));
    if (silent) this.#judge(silent, "stopped", false);
    else this.#nextSilenceCheck = arrival;
    return silent !== undefined;
  }

  /** A table in parts may restart within a later part, so the clock moves on to each part that it finds. */
  #followIfPart(clock: TopicClock): boolean {
    const run = clock.run!;
    const [oldest] = this.#inDoubt;
    if (clock !== oldest || run.mayPrecedeOldRows || run.count < 3 || !run.looksLikeRestart("stopped")) return false;
    this.#held.releaseBefore(run.place);
    if (this.#relate(clock) !== "restart") this.#close(clock, "followRun");
    return true;
  }

  /** Ends a run, unless it `mayWait` and has yet to reach any stored row. Tells whether what is held may have changed. */
  #judge(clock: TopicClock, ending: Ending, mayWait: boolean): boolean {
    const run = clock.run!;
    if (!run.looksLikeRestart(ending)) {
      this.#close(clock, "endRun");
      return false;
    }
    // A run that began while this topic was still on its old clock is a matter of its own, and comes first.
    for (const other of this.#inDoubt) {
      if (other.run!.place > run.old.lastPlace) break;
      this.#judge(other, "stopped", false);
      if (this.#clocks.size === 0) return true;
    }
    // One reboot restarts every topic of a sender, also those with too few rows so far to show it.
    const [oldest] = this.#inDoubt;
    const { place } = oldest!.run!;
    this.#held.releaseBefore(place);
    const relation = this.#relate(clock);
    if (relation === "restart" && this.#target.startDataset()) this.#restart(run, place);
    else if (relation === "other") this.#close(clock, "followRun");
    else if (relation === "restart" || !mayWait) this.#close(clock, "endRun");
    return true;
  }

  #close(clock: TopicClock, how: "endRun" | "followRun"): void {
    clock[how]();
    clock.lastPlace = this.#seenEnd - 1;
    this.#inDoubt.delete(clock);
  }

  #relate({ topic, run }: TopicClock): ReturnType<EarlierRows["relate"]> {
    let earlier = this.#earlier.get(topic);
    if (!earlier) this.#earlier.set(topic, (earlier = new EarlierRows(() => this.#target.read(topic))));
    return earlier.relate(run!, this.#sample(topic, run!));
  }

  /** Some rows, evenly spaced, from a run's start to its first step back. */
  #sample(topic: string, { place, risingCount, count }: BackwardRun): Map<string, Value>[] {
    const rowCount = risingCount > 1 ? risingCount : count;
    const stride = Math.ceil(rowCount / SAMPLE_ROWS);
    const samples: Map<string, Value>[] = [];
    const { all } = this.#held;
    for (let i = this.#held.indexOf(place), seen = 0; i < all.length && seen < rowCount; i++) {
      const { rows, start, end, place: first } = all[i]!;
      if (rows.topic !== topic) continue;
      for (let row = start + Math.max(0, place - first); row < end && seen < rowCount; row++)
        if (seen++ % stride === 0) samples.push(new Map(rows.valuesAt(row)));
    }
    return samples;
  }

  #restart({ old, first }: BackwardRun, place: number): void {
    const times = `from ${showSeconds(old.newest)} s to ${showSeconds(first)} s`;
    this.#target.warn("clock-reset", `the clock jumped back ${times}, so a new dataset starts there`);
    for (const known of [this.#clocks, this.#earlier, this.#inDoubt]) known.clear();
    this.#lastPassed = this.#lastWrapped = undefined;
    this.#lastShiftNs = 0;
    this.#storedShiftNs = 0n;
    this.#seenEnd = this.#firstPlace = place;
  }
}
