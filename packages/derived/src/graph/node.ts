// One transform in the graph.
import { maxBigInt, messageOf, MIN_TIMESTAMP, PjError, WarningLog } from "@pj/base";
import type { Problem, Timestamp, TransformValue, Warning } from "@pj/base";
import { earlier } from "./checkpoints.js";
import type { EvictedRows } from "./evicted-rows.js";
import { MOST_CARRIED } from "./limits.js";
import { LiveWait } from "./live-wait.js";
import { checkOverlap } from "./overlap.js";
import { END_OF_TIME, Run, type Wiring } from "./run.js";

/** Keeps one output topic in step with its inputs: decides whether to go on, rewind or start again. */
export class Node {
  readonly wiring: Wiring;
  /** The node that makes each input, where one does. */
  readonly producers: readonly (Node | undefined)[];
  failure: Problem | undefined;
  #run: Run | undefined;
  /** A topic that is merely new keeps the floor that retention may have given it. */
  #isStale = false;
  #notes = new WarningLog();
  #wait = new LiveWait();
  /** For a transform with no checkpoints: how many samples of each input lay before the next row. */
  #seenCounts: number[] = [];
  /** And the first input's values at the last time handled. */
  #lastValues: TransformValue[] = [];

  constructor(wiring: Wiring, producers: readonly (Node | undefined)[]) {
    this.wiring = wiring;
    this.producers = producers;
  }

  get warnings(): Warning[] {
    const run = this.#run;
    return [...(run ? [...run.warnings, ...checkOverlap(this.wiring.inputs, run.hasRows)] : []), ...this.#notes.list()];
  }

  /** No output up to this time will be taken back. */
  get lastFinalOutput(): Timestamp | undefined {
    return this.#run?.lastFinalOutput;
  }

  get evicted(): EvictedRows | undefined {
    return this.wiring.output.evicted;
  }

  /** Whether so much input has been evicted ahead of it that it should run, wanted or not. */
  get isFarBehind(): boolean {
    const next = this.#run?.next ?? MIN_TIMESTAMP;
    return this.wiring.inputs.some((input) => input.carriedCount - input.countBefore(next) > MOST_CARRIED);
  }

  /** Takes note of the inputs as they are now, so that an eviction before the next `update` loses nothing. */
  observe(): void {
    this.#guard(() => this.#refresh());
  }

  /** Makes the next `update` start afresh from the rows that are retained. */
  invalidate(): void {
    this.observe();
    for (const input of this.wiring.inputs) input.forgetEvicted();
    this.#run = undefined;
    this.#isStale = true;
    this.failure = undefined;
  }

  /** Brings the output up to date. With `liveNowMs`, a transform that cannot rewind waits for inputs that lag. */
  update(liveNowMs: number | undefined): void {
    const { inputs, output, transform } = this.wiring;
    this.#guard(() => {
      this.#refresh();
      const changes = inputs.map((input) => input.takeChange());
      // A live input's first few samples may suggest a rate that the transform refuses, and that later ones correct.
      const changed = changes[0]!.from;
      const mayRecover = this.failure && changed !== undefined && this.#run?.isPreviewed(inputs[0]!, changed);
      if (output.wasReset() || mayRecover || changes.some(({ isReset }) => isReset)) this.invalidate();
      if (this.failure) return;
      const run = this.#run;
      const reaches = changes.map(({ from }, i) => (from === undefined ? undefined : run?.reachOf(inputs[i]!, from)));
      const from = reaches.reduce(earlier);
      if (!run) this.#restart();
      else if (from !== undefined && from < run.next) this.#goBack(run, from);
      if (changes.some(({ hasMissed }) => hasMissed)) {
        this.#notes.add(
          "input-evicted",
          "rows were evicted before they were seen; schedule before enforcing retention",
        );
      }
      this.#run!.advance(transform.saveState || liveNowMs === undefined ? END_OF_TIME : this.#readyUntil(liveNowMs));
      if (!transform.saveState) this.#noteProgress(this.#run!.next);
      this.#run!.prune();
    });
    if (this.failure) for (const input of inputs) input.forgetEvicted();
    output.commit();
    // What was computed from a series that a reload dropped would pass for current.
    if (this.failure?.code === "series-gone" && this.#run) {
      output.clear();
      this.#run = undefined;
    }
  }

  #refresh(): void {
    const offsetNs = this.wiring.output.place.displayOffsetNs();
    for (const input of this.wiring.inputs) input.refresh(offsetNs);
  }

  #restart(): void {
    if (this.#isStale) this.wiring.output.clear();
    this.#isStale = false;
    this.#notes = new WarningLog();
    this.#wait = new LiveWait();
    this.#run = new Run(this.wiring);
  }

  #goBack(run: Run, from: Timestamp): void {
    const { inputs, output, transform } = this.wiring;
    if (transform.saveState) {
      if (!run.rewind(from))
        this.#notes.add("late-rows", "a late row reaches back to input that was evicted; retain more");
    } else if (inputs.length === 1 && from === run.next - 1n && this.#stillHasLastValues(run.next)) {
      run.continueLastTime(this.#lastValues.length);
    } else if (inputs.every(({ carriedCount, dropped }) => carriedCount + dropped === 0)) {
      output.removeFrom(MIN_TIMESTAMP);
      this.#run = new Run(this.wiring);
    } else {
      const late = this.#countsBefore(run.next).reduce((sum, count, i) => sum + count - this.#seenCounts[i]!, 0);
      const message = "late rows were skipped, as the transform cannot rewind and its input has been evicted";
      // A stored topic also changes when a late row has only other fields.
      if (late > 0 || inputs.length > 1 || this.producers[0]) this.#notes.add("late-rows", message, Math.max(1, late));
    }
  }

  #noteProgress(next: Timestamp): void {
    this.#seenCounts = this.#countsBefore(next);
    this.#lastValues = this.#valuesAt(next - 1n);
  }

  #countsBefore(time: Timestamp): number[] {
    return this.wiring.inputs.map((input) => input.dropped + input.countBefore(time));
  }

  #valuesAt(time: Timestamp): TransformValue[] {
    const lead = this.wiring.inputs[0]!;
    return [...lead.read(lead.countBefore(time), lead.countBefore(time + 1n)).values];
  }

  /** A coarse clock gives one time to many rows, and a commit between two of them is no reason to replay. */
  #stillHasLastValues(next: Timestamp): boolean {
    const values = this.#valuesAt(next - 1n);
    return this.#lastValues.every((value, i) => Object.is(value, values[i]));
  }

  /** The time before which every input, here and upstream, has caught up. */
  #caughtUpUntil(): Timestamp {
    const { inputs } = this.wiring;
    const hasOneLead = inputs.filter(({ follows }) => !follows).length === 1;
    const ends = inputs.filter(({ follows }) => follows ?? !hasOneLead).map(({ end }) => end);
    const upstream = this.producers.map((producer) => producer && producer.#caughtUpUntil());
    return [...ends, ...upstream].reduce(earlier, undefined) ?? END_OF_TIME;
  }

  #readyUntil(nowMs: number): Timestamp {
    const ends = this.wiring.inputs.flatMap(({ follows, end }) => (follows ? [] : [end]));
    const newest = ends.reduce(maxBigInt);
    const [caughtUp, overdue] = [this.#caughtUpUntil(), this.#wait.overdueUntil(newest, nowMs)];
    return maxBigInt(caughtUp, overdue);
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      const isGone = thrown instanceof PjError && thrown.code === "series-gone";
      const problem = { code: isGone ? thrown.code : "transform-failed", message: messageOf(thrown) };
      this.failure = isGone ? problem : (this.failure ?? problem);
    }
  }
}
