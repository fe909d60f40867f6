// Keeps the list of a runtime's datasets.
import { type DatasetId, PjError, unwrap } from "@pj/base";
import { listNames } from "@pj/derived/internal/parts";
import { type Dataset, StoredDataset } from "./dataset.js";
import { datasetsNamed } from "./paths/resolve.js";
import type { Stores } from "./stores.js";

/** What the list needs of a live session. */
export interface LiveWriter {
  isWriting(dataset: Dataset): boolean;
  forget(isGone: (dataset: Dataset) => boolean): void;
}

/** The datasets that a runtime lists, under unique names, and the live sessions that write to some of them. */
export class DatasetList {
  readonly live: Set<LiveWriter> = new Set();
  readonly #stores: Stores;
  #all: readonly StoredDataset[] = [];

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** The array never changes. */
  get all(): readonly StoredDataset[] {
    return this.#all;
  }

  /** Lists a dataset of the stores. A name that is taken gets a suffix. */
  adopt(id: DatasetId, wanted: string): StoredDataset {
    const taken = new Set(this.#all.map(({ name }) => name));
    let name = wanted;
    for (let suffix = 2; taken.has(name); suffix++) name = `${wanted}_${suffix}`;
    const dataset = new StoredDataset(this.#stores, id, name);
    this.#all = [...this.#all, dataset];
    return dataset;
  }

  /** Stops listing datasets that the stores no longer have. */
  forget(ids: readonly DatasetId[]): void {
    for (const { id, lazy } of this.#all) if (ids.includes(id)) lazy?.close();
    this.#all = this.#all.filter(({ id }) => !ids.includes(id));
    for (const store of this.live) store.forget(({ id }) => ids.includes(id));
  }

  /** Frees a dataset, listed or not. */
  discard(id: DatasetId): void {
    unwrap(this.#stores.engine.removeDataset(id));
    this.#stores.objects.removeDataset(id);
    this.forget([id]);
  }

  /** Throws unless the name means one dataset. */
  named(name: string): Dataset {
    const [found, second] = datasetsNamed(this.#all, name);
    if (found && !second) return found;
    const names = listNames(this.#all.map((known) => known.name));
    throw new PjError("unknown-dataset", `"${name}" is not one dataset; write one of ${names}`);
  }

  /** Throws for a dataset of another runtime, or one that has been removed. */
  own(dataset: Dataset): StoredDataset {
    const own = this.#all.find((known) => known === dataset);
    if (own) return own;
    throw new PjError("unknown-dataset", `"${dataset.name}" is not in this runtime; pass one of its datasets`);
  }

  /** Also throws for one that rows may still reach. */
  ownAtRest(dataset: Dataset): StoredDataset {
    if (![...this.live].some((store) => store.isWriting(dataset))) return this.own(dataset);
    throw new PjError("bad-argument", `"${dataset.name}" is still being received; close its session first`);
  }
}
