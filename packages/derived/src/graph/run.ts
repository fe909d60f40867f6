// One pass of a transform through its joined inputs, which can be continued as they grow.
import {
  MAX_TIMESTAMP,
  maxBigInt,
  MIN_TIMESTAMP,
  minBigInt,
  type Timestamp,
  type Transform,
  type TransformOutput,
  type Warning,
} from "@pj/base";
import { reachOfChange } from "../join.js";
import type { Previewing } from "../transforms/define.js";
import { readBlock } from "./blocks.js";
import { type Checkpoint, Checkpoints, earlier } from "./checkpoints.js";
import { Collector } from "./collector.js";
import type { Input } from "./input.js";
import { MOST_CARRIED, PREVIEW_ROWS } from "./limits.js";
import type { OutputTopic } from "./output-topic.js";

/** Past every time, in any time domain. */
export const END_OF_TIME: Timestamp = 4n * MAX_TIMESTAMP;

/** What a node is made of. */
export interface Wiring {
  /** At least one is a lead. */
  readonly inputs: readonly Input[];
  readonly transform: Transform & Previewing;
  readonly output: OutputTopic;
}

/** One pass of a transform over its inputs, from a reset on. It can go back as far as its checkpoints do. */
export class Run {
  /** Every row before this time has been handled, and no other. */
  next: Timestamp = MIN_TIMESTAMP;
  /** Whether the join has ever given a row. */
  hasRows = false;
  readonly #wiring: Wiring;
  readonly #collector: Collector;
  readonly #checkpoints: Checkpoints | undefined;
  #rows = 0;

  constructor(wiring: Wiring) {
    const { transform, output } = (this.#wiring = wiring);
    transform.reset();
    this.#collector = new Collector(transform, (times, columns) => output.append(times, columns));
    this.#checkpoints = transform.saveState && new Checkpoints(this.#checkpoint());
  }

  get warnings(): readonly Warning[] {
    return this.#collector.warnings;
  }

  /** No output up to this time will be taken back. */
  get lastFinalOutput(): Timestamp | undefined {
    return this.#checkpoints ? this.#checkpoints.oldest.latestOutput : this.#collector.latestOutput;
  }

  /** Whether a change to an input at a time is among the samples that the transform previews. */
  isPreviewed(input: Input, time: Timestamp): boolean {
    return this.#wiring.transform.preview !== undefined && input.dropped + input.countBefore(time) < PREVIEW_ROWS;
  }

  /** The earliest row that a change to an input at a time can alter. */
  reachOf(input: Input, time: Timestamp): Timestamp {
    if (this.isPreviewed(input, time)) return MIN_TIMESTAMP;
    return input.follows ? (reachOfChange(input.follows, time, input.timeBefore(time)) ?? MIN_TIMESTAMP) : time;
  }

  /** Handles the rows before a time. Outputs before `dropBefore` are taken to be stored already. */
  advance(until: Timestamp, dropBefore?: Timestamp): void {
    const { inputs, transform } = this.#wiring;
    const report: TransformOutput = this.#collector;
    const lead = inputs[0]!;
    if (this.next === MIN_TIMESTAMP && until > MIN_TIMESTAMP && lead.size > 0)
      transform.preview?.(lead.read(0, Math.min(lead.size, PREVIEW_ROWS)).times, lead.size);
    for (let block; (block = readBlock(inputs, this.next, until, report));) {
      this.#collector.feed(block.batch, dropBefore);
      this.hasRows ||= block.batch.times.length > 0;
      this.#rows += block.leadRows;
      this.#moveTo(block.end);
    }
  }

  /** Feeds more samples at the last time that was handled, for a node with one input and no checkpoints. */
  continueLastTime(handled: number): void {
    const input = this.#wiring.inputs[0]!;
    const { times, values } = input.read(input.countBefore(this.next - 1n) + handled, input.countBefore(this.next));
    this.#collector.feed({ times, columns: [values] }, undefined);
  }

  /** Takes back all that the rows from a time on did. Gives false if eviction kept it from going back that far. */
  rewind(from: Timestamp): boolean {
    const floor = this.#floorOfRows();
    const { index, cut, repeatsUntil, isExact } = this.#checkpoints!.plan(from, this.#collector.keepsTime, floor);
    const checkpoint = this.#checkpoints!.backTo(index);
    checkpoint.restore();
    this.next = checkpoint.time;
    this.#rows = checkpoint.rows;
    this.#collector.warnings = checkpoint.warnings;
    this.#collector.latestOutput = checkpoint.latestOutput;
    if (cut !== undefined) this.#wiring.output.removeFrom(cut);
    this.advance(repeatsUntil, cut);
    return isExact;
  }

  /** Lets go of the checkpoints and evicted samples that no late row can need. */
  prune(): void {
    const { inputs } = this.#wiring;
    if (inputs.every(({ carriedCount }) => carriedCount === 0)) return;
    const checkpoints = this.#checkpoints;
    if (checkpoints) {
      // An input that has fallen silent could change far back, but the others cannot be carried for ever.
      const limit = inputs
        .map((input) =>
          input.carriedCount > MOST_CARRIED ? input.timeAt(input.carriedCount - MOST_CARRIED) : MIN_TIMESTAMP,
        )
        .reduce(maxBigInt);
      if (limit > this.next) {
        this.#collector.earliestOutput = undefined;
        this.#moveTo(limit);
      }
      const horizon = inputs.map((input) => this.reachOf(input, input.floor)).reduce(minBigInt);
      const needed = checkpoints.oldestNeeded(horizon, this.#collector.keepsTime, this.#floorOfRows());
      checkpoints.dropBefore(Math.max(needed, checkpoints.firstFrom(limit)));
    }
    for (const input of inputs) input.keepFrom(checkpoints ? checkpoints.oldest.time : this.next - 1n);
  }

  #floorOfRows(): Timestamp {
    return this.#wiring.inputs.flatMap(({ follows, floor }) => (follows ? [] : [floor])).reduce(minBigInt);
  }

  #moveTo(time: Timestamp): void {
    this.next = time;
    if (!this.#checkpoints) return;
    const { newest } = this.#checkpoints;
    newest.earliestOutput = earlier(newest.earliestOutput, this.#collector.earliestOutput);
    this.#checkpoints.add(this.#checkpoint());
  }

  #checkpoint(): Checkpoint {
    const { warnings, latestOutput } = this.#collector;
    const restore = this.#wiring.transform.saveState!();
    return { time: this.next, rows: this.#rows, restore, warnings, latestOutput, earliestOutput: undefined };
  }
}
