// Keeps the lazy datasets within their `maxMemoryBytes`, by dropping the topics that were used longest ago.
import type { DatasetList } from "../dataset-list.js";
import type { Derivations } from "../derive/derivations.js";
import type { Stores } from "../stores.js";
import type { LazySide, Watch } from "./lazy-side.js";
import type { Need } from "./needs.js";

const bytesOf = (needs: readonly Need[]): number =>
  needs.reduce((sum, { lazy, wanted, range }) => sum + lazy.bytesToFetch(wanted, range), 0);

/** Knows what the runtime holds, what a fetch will add, and what may go. */
export class MemoryKeeper {
  /** Of the calls that are under way, whose topics must not be dropped. */
  readonly running: Set<readonly Need[]> = new Set();
  readonly #stores: Stores;
  readonly #datasets: DatasetList;
  readonly #derivations: Derivations;
  #useCount = 0;
  /** How much of their estimate the rows of the last fetch took, which foretells the room that the next needs. */
  #packedShare = 1;

  constructor(stores: Stores, datasets: DatasetList, derivations: Derivations) {
    this.#stores = stores;
    this.#datasets = datasets;
    this.#derivations = derivations;
  }

  noteUse(lazy: LazySide, name: string): void {
    const topic = lazy.topics.get(name);
    if (topic) topic.usedAt = ++this.#useCount;
  }

  /** Whether the rows would fit beside what is held, even if they could not be compressed. */
  hasRoomFor(needs: readonly Need[]): boolean {
    return !needs.some(({ lazy }) => this.#isOver(lazy, bytesOf(needs)));
  }

  /** Has a need fetched, and learns how well its rows pack. Tells whether any are there for the first time. */
  async read({ lazy, wanted, range }: Need, watch: Watch): Promise<boolean> {
    const [guessedBytes, bytesBefore] = [lazy.bytesToFetch(wanted, range), this.#heldBytes];
    const replacesRows = [...wanted].some(
      ([name, fields]) => lazy.topics.get(name)?.fetched && !lazy.has(name, range, fields),
    );
    const isNew = await lazy.fetch(wanted, range, watch);
    if (guessedBytes > 0 && !replacesRows)
      this.#packedShare = Math.min(1, Math.max(0, this.#heldBytes - bytesBefore) / guessedBytes);
    return isNew;
  }

  /** Makes room, also for what a call is about to read. A part of a topic that is of no use to that call may go too. */
  evict(coming: readonly Need[]): void {
    const { reader } = this.#stores;
    const inputs = this.#derivations.inputTopics;
    const running = [...this.running].flat();
    const candidates = this.#datasets.all.flatMap(({ id, lazy }) => {
      if (!lazy || lazy.maxMemoryBytes === Infinity) return [];
      const needs = (need: Need, name: string): boolean =>
        need.lazy === lazy &&
        need.wanted.has(name) &&
        (!coming.includes(need) || lazy.has(name, need.range, need.wanted.get(name)));
      const isNeeded = (name: string): boolean => {
        const topic = reader.findTopic(id, name);
        return !topic || inputs.has(topic.id) || running.some((need) => needs(need, name));
      };
      const idle = [...lazy.topics].filter(([name, { fetched }]) => fetched && !isNeeded(name));
      return idle.map(([name, { usedAt }]) => ({ lazy, name, usedAt }));
    });
    let comingBytes = candidates.length > 0 ? bytesOf(coming) : 0;
    for (const { lazy, name } of candidates.sort((a, b) => a.usedAt - b.usedAt)) {
      if (!this.#isOver(lazy, comingBytes * this.#packedShare)) continue;
      lazy.evict(name);
      if (coming.some(({ wanted }) => wanted.has(name))) comingBytes = bytesOf(coming);
    }
  }

  get #heldBytes(): number {
    return this.#stores.engine.memoryUsage() + this.#stores.objects.memoryUsage();
  }

  #isOver({ maxMemoryBytes }: LazySide, comingBytes: number): boolean {
    return maxMemoryBytes < Infinity && this.#heldBytes + comingBytes > maxMemoryBytes;
  }
}
