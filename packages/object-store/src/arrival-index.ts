/** Finds a topic's entries by uid, and those that arrived after one. */
import type { Uid } from "@pj/base";
import type { Entry } from "./entry.js";

/** Entries in uid order. A removed entry leaves a hole, and the holes go once they are the majority. */
export class ArrivalIndex {
  #uids: Uid[] = [];
  #entries: (Entry | undefined)[] = [];
  #holes = 0;

  /** Adds an entry whose uid is above all others. */
  add(entry: Entry): void {
    this.#uids.push(entry.uid);
    this.#entries.push(entry);
  }

  remove(entry: Entry): void {
    this.#entries[this.#countUpTo(entry.uid) - 1] = undefined;
    if (++this.#holes * 2 <= this.#entries.length) return;
    const kept = this.#entries.filter((other) => other !== undefined);
    this.#entries = kept;
    this.#uids = kept.map(({ uid }) => uid);
    this.#holes = 0;
  }

  find(uid: Uid): Entry | undefined {
    const entry = this.#entries[this.#countUpTo(uid) - 1];
    return entry?.uid === uid ? entry : undefined;
  }

  after(uid: Uid): Entry[] {
    return this.#entries.slice(this.#countUpTo(uid)).filter((entry) => entry !== undefined);
  }

  #countUpTo(uid: Uid): number {
    let low = 0;
    for (let high = this.#uids.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.#uids[middle]! <= uid) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
