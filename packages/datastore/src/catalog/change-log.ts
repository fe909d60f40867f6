import type { Timestamp } from "@pj/base";

const MOST_ENTRIES = 1024;

/** Answers "what is the earliest time that changed since this revision?" in bounded memory. */
export class ChangeLog {
  revision = 0;
  /** The revision at which all rows were last dropped or swapped. */
  resetRevision = 0;
  /** Both rise, as a change makes every earlier one with a later time irrelevant. */
  #entries: { revision: number; time: Timestamp }[] = [];

  /** Starts a new revision, in which rows from `time` on have changed, if any did. */
  record(time?: Timestamp): void {
    this.revision++;
    if (time === undefined) return;
    const entries = this.#entries;
    while (entries.length > 0 && entries[entries.length - 1]!.time >= time) entries.pop();
    if (entries.push({ revision: this.revision, time }) > MOST_ENTRIES) this.#foldOlderHalf();
  }

  /** Exact for the last 512 changes. For older revisions it may give too early a time, never too late a one. */
  earliestSince(revision: number): Timestamp | undefined {
    const entries = this.#entries;
    let first = entries.length;
    while (first > 0 && entries[first - 1]!.revision > revision) first--;
    return entries[first]?.time;
  }

  #foldOlderHalf(): void {
    const kept = this.#entries.slice(MOST_ENTRIES / 2);
    kept[0] = { revision: kept[0]!.revision, time: this.#entries[0]!.time };
    this.#entries = kept;
  }
}
