// Keeps earlier states of a node, so that a late row costs a short replay and not a full one.
import type { Timestamp, Warning } from "@pj/base";
import { CHECKPOINT_ROWS, RECENT_CHECKPOINTS } from "./limits.js";

/** A state that a node can go back to: the one after all rows before `time`, and no others. */
export interface Checkpoint {
  readonly time: Timestamp;
  /** How many samples of the leads came before. */
  readonly rows: number;
  readonly restore: () => void;
  readonly warnings: readonly Warning[];
  /** The latest time of any output before it. */
  readonly latestOutput: Timestamp | undefined;
  /** The earliest time of any output between it and the next checkpoint. */
  earliestOutput: Timestamp | undefined;
}

/** How to take back what followed a change. */
export interface Rewind {
  /** The checkpoint to replay from. */
  readonly index: number;
  /** Stored outputs from this time on must go. Absent if none must. */
  readonly cut: Timestamp | undefined;
  /** Until the replay gets here, its outputs before `cut` are ones that are still stored. */
  readonly repeatsUntil: Timestamp;
  /** False if the checkpoints do not go back far enough. */
  readonly isExact: boolean;
}

/** The earlier of two times, either of which may be missing. */
export function earlier(a: Timestamp | undefined, b: Timestamp | undefined): Timestamp | undefined {
  return a === undefined || (b !== undefined && b < a) ? b : a;
}

/** A node's checkpoints in time order. There is always at least one. */
export class Checkpoints {
  readonly #list: Checkpoint[];

  constructor(first: Checkpoint) {
    this.#list = [first];
  }

  get oldest(): Checkpoint {
    return this.#list[0]!;
  }

  get newest(): Checkpoint {
    return this.#list.at(-1)!;
  }

  add(checkpoint: Checkpoint): void {
    const index = this.#list.push(checkpoint) - 1 - RECENT_CHECKPOINTS;
    const [before, aging, after] = [this.#list[index - 1], this.#list[index], this.#list[index + 1]];
    if (!before || after!.rows - before.rows > CHECKPOINT_ROWS) return;
    before.earliestOutput = earlier(before.earliestOutput, aging!.earliestOutput);
    this.#list.splice(index, 1);
  }

  /** The oldest checkpoint that a change at or after `horizon` may need, to get every output from `floor` on right. */
  oldestNeeded(horizon: Timestamp, keepsTime: boolean, floor: Timestamp): number {
    const { index } = this.plan(horizon, keepsTime, floor);
    if (keepsTime) return index;
    // A row that is yet to come may give an output at any time at all.
    const belowFloor = this.#list.findLastIndex(({ latestOutput = floor - 1n }) => latestOutput < floor);
    return Math.min(index, Math.max(0, belowFloor));
  }

  /** The first checkpoint at or after a time, or else the newest. */
  firstFrom(time: Timestamp): number {
    const index = this.#list.findIndex((checkpoint) => checkpoint.time >= time);
    return index < 0 ? this.#list.length - 1 : index;
  }

  /** Plans for a change to the input at a time. Outputs before `floor` need not come right. */
  plan(from: Timestamp, keepsTime: boolean, floor: Timestamp): Rewind {
    const found = this.#list.findLastIndex(({ time }) => time <= from);
    let index = Math.max(0, found);
    const { time } = this.#list[index]!;
    if (keepsTime)
      return { index, cut: found < 0 ? time : from, repeatsUntil: found < 0 ? time : from, isExact: found >= 0 };

    // Outputs are removed by their time, so the replay must also give again the older ones that reach past the cut.
    const cut = this.#list
      .slice(index)
      .reduce<Timestamp | undefined>((t, next) => earlier(t, next.earliestOutput), undefined);
    const reachesCut = ({ latestOutput }: Checkpoint): boolean =>
      cut !== undefined && latestOutput !== undefined && latestOutput >= cut;
    while (index > 0 && reachesCut(this.#list[index]!)) index--;
    if (!reachesCut(this.#list[index]!)) return { index, cut, repeatsUntil: time, isExact: found >= 0 };
    const kept = this.oldest.latestOutput!;
    return { index, cut: kept + 1n, repeatsUntil: this.newest.time, isExact: found >= 0 && kept < floor };
  }

  /** Drops the checkpoints after one, and gives that one. */
  backTo(index: number): Checkpoint {
    this.#list.length = index + 1;
    this.newest.earliestOutput = undefined;
    return this.newest;
  }

  dropBefore(index: number): void {
    this.#list.splice(0, index);
  }
}
