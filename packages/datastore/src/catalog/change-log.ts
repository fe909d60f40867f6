/** A topic's revisions, from which derived series learn how far back to recompute. */
import type { Timestamp } from "@pj/base";

const MOST_ENTRIES = 1024;

/** Answers "what is the earliest time that changed since this revision?" in bounded memory. */
export class ChangeLog {
  revision = 0;
  /** The revision at which all rows were last dropped or swapped. */
  resetRevision = 0;
  /** Revisions and times both rise, as a change makes every earlier one with a later time irrelevant. */
  #revisions: number[] = [];
  #times: Timestamp[] = [];

  /** Starts a new revision, in which rows from `time` on have changed, if any did. */
  record(time?: Timestamp): void {
    this.revision++;
    if (time === undefined) return;
    const times = this.#times;
    while (times.length > 0 && times[times.length - 1]! >= time) {
      times.pop();
      this.#revisions.pop();
    }
    this.#revisions.push(this.revision);
    if (times.push(time) > MOST_ENTRIES) this.#foldOlderHalf();
  }

  /** Exact for the last 512 changes. For older revisions it may give too early a time, never too late a one. */
  earliestSince(revision: number): Timestamp | undefined {
    return this.#times[this.#revisions.findLastIndex((other) => other <= revision) + 1];
  }

  #foldOlderHalf(): void {
    this.#revisions = this.#revisions.slice(MOST_ENTRIES / 2);
    this.#times = this.#times.slice(MOST_ENTRIES / 2).with(0, this.#times[0]!);
  }
}
