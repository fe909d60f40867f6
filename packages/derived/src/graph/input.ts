// Follows one input of a node, and tells what has changed in it.
import { type DatasetId, type Field, MIN_TIMESTAMP, type Range, type Timestamp } from "@pj/base";
import type { Join } from "../join.js";
import { concatSamples, type Samples, sliceArray } from "../samples.js";
import { countBefore, shiftTimes } from "../times.js";
import { earlier } from "./checkpoints.js";
import { amend, type EvictedRows } from "./evicted-rows.js";
import type { Snapshot, StoredField } from "./stored-field.js";

/** What happened to an input since its node last looked. */
export interface InputChange {
  /** The earliest time that changed, if any did. */
  readonly from: Timestamp | undefined;
  /** Whether its history no longer holds: it was cleared or replaced, or its time domain moved. */
  readonly isReset: boolean;
  /** Whether rows were stored and evicted again without being seen. */
  readonly hasMissed?: boolean;
}

/** The node that makes an input. Unlike a source, it may add and correct rows below their floor. */
export interface Producer {
  readonly evicted: EvictedRows | undefined;
  readonly lastFinalOutput: Timestamp | undefined;
}

/** Where an input comes from. */
export interface InputSource {
  readonly stored: StoredField;
  /** How a message names it. */
  readonly label: string;
  /** The visible dataset whose time domain it is in. */
  readonly dataset: DatasetId;
  /** The stored topic whose rows this series has, through any number of nodes. */
  readonly origin: unknown;
  readonly producer: Producer | undefined;
}

const NO_CHANGE: InputChange = { from: undefined, isReset: false };

/**
 * One series as a node sees it, in the node's time domain. Evicted samples that a rewind may still need are carried
 * over from the last snapshot, and come first.
 */
export class Input {
  readonly field: Field;
  readonly label: string;
  readonly dataset: DatasetId;
  readonly origin: unknown;
  /** How it has a value at the node's rows, if it gives none of them. */
  readonly follows: Join | undefined;
  /** How many carried samples have been let go. */
  dropped = 0;
  readonly #stored: StoredField;
  readonly #producer: Producer | undefined;
  #snapshot: Snapshot;
  /** In stored time. */
  #carried: Samples;
  #shiftNs = 0n;
  #change = NO_CHANGE;
  /** The stored time of the first sample that was seen to be evicted. */
  #firstEvicted: Timestamp | undefined;
  #displayOffsetNs = 0n;

  constructor({ stored, label, dataset, origin, producer }: InputSource, follows: Join | undefined) {
    this.label = label;
    this.dataset = dataset;
    this.follows = follows;
    this.#producer = producer;
    this.field = stored.field;
    this.origin = origin;
    this.#stored = stored;
    this.#snapshot = stored.snapshot();
    this.#carried = concatSamples(this.field.type, []);
  }

  get size(): number {
    return this.carriedCount + this.#snapshot.size;
  }

  get carriedCount(): number {
    return this.#carried.times.length;
  }

  /** Nothing before this can change any more. */
  get floor(): Timestamp {
    const open = this.#producer && (this.#producer.lastFinalOutput ?? MIN_TIMESTAMP - 1n) + 1n;
    const floor = earlier(open, this.#snapshot.floor)!;
    return floor === MIN_TIMESTAMP ? MIN_TIMESTAMP : floor + this.#shiftNs;
  }

  /** Just past the last sample. */
  get end(): Timestamp {
    return this.size === 0 ? MIN_TIMESTAMP : this.timeAt(this.size - 1) + 1n;
  }

  /** From its first sample, evicted or not, to its last. */
  get displaySpan(): Range<Timestamp> | undefined {
    if (this.size === 0) return undefined;
    const [first, last] = [0, this.size - 1].map((index) => this.timeAt(index) - this.#shiftNs);
    return { min: earlier(this.#firstEvicted, first)! - this.#displayOffsetNs, max: last! - this.#displayOffsetNs };
  }

  /** Catches up with the store. `domainOffsetNs` is the display offset of the node. Throws if the field is gone. */
  refresh(domainOffsetNs: bigint): void {
    this.#displayOffsetNs = this.#stored.displayOffsetNs();
    const shiftNs = domainOffsetNs - this.#displayOffsetNs;
    const old = this.#snapshot;
    const change = this.#stored.changeSince(old);
    if (change) this.#snapshot = this.#stored.snapshot();
    if (change?.isReset || shiftNs !== this.#shiftNs) {
      this.#shiftNs = shiftNs;
      this.#change = { from: undefined, isReset: true };
      return this.forgetEvicted();
    }
    if (!change) return;
    const evicted = old.countBefore(this.#snapshot.floor);
    if (evicted > 0) this.#carried = concatSamples(this.field.type, [this.#carried, old.read(0, evicted)]);
    this.#firstEvicted ??= this.#carried.times[0];
    const changedAt = earlier(change.from, this.#amendCarried(old.revision));
    const from = earlier(this.#change.from, changedAt === undefined ? undefined : changedAt + shiftNs);
    const hasMissed = !this.#producer && (change.from ?? this.#snapshot.floor) < this.#snapshot.floor;
    this.#change = { from, isReset: this.#change.isReset, hasMissed: hasMissed || this.#change.hasMissed === true };
  }

  takeChange(): InputChange {
    const change = this.#change;
    this.#change = NO_CHANGE;
    return change;
  }

  forgetEvicted(): void {
    this.#carried = concatSamples(this.field.type, []);
    this.dropped = 0;
    this.#firstEvicted = undefined;
  }

  /** Lets go of the carried samples before a time, but for the last, which a join may take as the previous one. */
  keepFrom(time: Timestamp): void {
    const count = Math.min(this.carriedCount, this.countBefore(time) - 1);
    if (count <= 0) return;
    this.#carried = concatSamples(this.field.type, [this.#readCarried(count, this.carriedCount)]);
    this.dropped += count;
  }

  timeAt(index: number): Timestamp {
    return (this.#carried.times[index] ?? this.#snapshot.timeAt(index - this.carriedCount)) + this.#shiftNs;
  }

  /** The time of the last sample before a time. */
  timeBefore(time: Timestamp): Timestamp | undefined {
    const count = this.countBefore(time);
    return count > 0 ? this.timeAt(count - 1) : undefined;
  }

  countBefore(time: Timestamp): number {
    const stored = time - this.#shiftNs;
    return countBefore(this.#carried.times, stored) + this.#snapshot.countBefore(stored);
  }

  /** The samples from index `start` up to, but without, `end`. They are borrowed until the next read. */
  read(start: number, end: number): Samples {
    const split = this.carriedCount;
    const stored = this.#snapshot.read(Math.max(0, start - split), Math.max(0, end - split));
    const { times, values } =
      start >= split ? stored : concatSamples(this.field.type, [this.#readCarried(start, end), stored]);
    return { times: shiftTimes(times, this.#shiftNs), values };
  }

  /** Takes in what the producer has done below the floor since a revision. Gives the earliest time that it added. */
  #amendCarried(revision: number): Timestamp | undefined {
    const evicted = this.#producer?.evicted;
    if (!evicted || evicted.revision <= revision) return undefined;
    const { samples, from } = amend(this.#carried, evicted, this.field);
    this.#carried = samples;
    return from;
  }

  #readCarried(start: number, end: number): Samples {
    return { times: this.#carried.times.subarray(start, end), values: sliceArray(this.#carried.values, start, end) };
  }
}
