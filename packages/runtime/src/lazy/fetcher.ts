// Has the topics that a call needs read from their files, and refuses a call whose rows are still there.
import { ALL_TIME, fail, OK, type Range, type Result, type Timestamp, type TopicId } from "@pj/base";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import type { Derivation } from "../derive/derivation.js";
import type { Derivations } from "../derive/derivations.js";
import type { RowSelection } from "../export/selection.js";
import type { NamedElements } from "../paths/named-elements.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { Stores } from "../stores.js";
import { MemoryKeeper } from "./memory-keeper.js";
import { type FetchOptions, isMet, NeedPlanner, toStored, type Wanted } from "./needs.js";

const notFetched = (what: string, call: string): Result =>
  fail("not-fetched", `"${what}" has rows that are still in its file; call \`await runtime.fetch(${call})\` first`);

/** A runtime's one way to what is still in files. */
export class Fetcher {
  readonly #stores: Stores;
  readonly #planner: NeedPlanner;
  readonly #memory: MemoryKeeper;
  readonly #derivations: Derivations;
  readonly #elements: NamedElements;
  readonly #onFetched: (isNew: boolean) => void;

  /** `onFetched` hears whether any rows are there for the first time, and not just back. */
  constructor(
    stores: Stores,
    datasets: DatasetList,
    derivations: Derivations,
    elements: NamedElements,
    onFetched: (isNew: boolean) => void,
  ) {
    this.#stores = stores;
    this.#planner = new NeedPlanner(datasets);
    this.#memory = new MemoryKeeper(stores, datasets, derivations);
    this.#derivations = derivations;
    this.#elements = elements;
    this.#onFetched = onFetched;
  }

  async fetch(series: Wanted, options: FetchOptions): Promise<void> {
    this.#elements.add(series?.filter((each) => typeof each === "string") ?? []);
    const { signal, onProgress, unlessLarge } = options;
    const needs = this.#planner.plan(series, options);
    const unmet = needs.filter((need) => !isMet(need));
    let [hasRead, isNew] = [unmet.length > 0, false];
    this.#memory.running.add(needs);
    try {
      const staysInFile = unlessLarge && !this.#memory.hasRoomFor(unmet);
      if (hasRead && !staysInFile) this.#memory.evict(needs);
      for (const need of unmet) {
        if (staysInFile) await need.lazy.survey([...need.wanted.keys()], { signal, onProgress });
        isNew = staysInFile || (await this.#memory.read(need, { signal, onProgress })) || isNew;
      }
      if (await this.#elements.fetch(signal)) [hasRead, isNew] = [true, isNew || !hasRead];
    } finally {
      for (const { lazy, wanted } of needs) for (const name of wanted.keys()) this.#memory.noteUse(lazy, name);
      if (hasRead) {
        this.#onFetched(isNew);
        this.#memory.evict([]);
      }
      this.#memory.running.delete(needs);
    }
    // A dataset that was reloaded meanwhile has to be asked again.
    if (unmet.some(({ lazy }) => lazy.isClosed)) await this.fetch(series, options);
  }

  /** Fetches what a derivation reads, in one dataset or in any. */
  fetchInputs({ names, paths }: Derivation, dataset: string | undefined): Promise<void> {
    const qualified = dataset === undefined ? paths : paths.map((path) => `${dataset}:${path}`);
    this.#planner.addDefinitions(names, [...paths, ...qualified]);
    this.#elements.add(paths);
    return this.fetch(qualified, {});
  }

  /** Fetches, in datasets that have just been read, the named elements and what the derived series need. */
  async catchUp(datasets: readonly Dataset[]): Promise<void> {
    const needs = this.#planner.plan(this.#derivations.inputPaths, {}, datasets);
    for (const { lazy, wanted, range } of needs) await lazy.fetch(wanted, range, {});
    await this.#elements.fetch();
  }

  isFetched(series: Wanted, options: FetchOptions): boolean {
    return this.#planner.plan(series, options).every(isMet);
  }

  /** Fails unless a series' rows in a range of display times are in memory or, without a range, those of some range. */
  checkSeries(info: SeriesInfo, range: Range<Timestamp> | undefined): Result {
    const { lazy } = info.dataset as StoredDataset;
    if (!lazy) return OK;
    this.#memory.noteUse(lazy, info.topic);
    return lazy.has(info.topic, range && toStored(info.dataset, range), new Set([info.field.path]))
      ? OK
      : notFetched(info.name, `["${info.name}"]`);
  }

  /** Fails unless a derived series can read this one. */
  checkInput(info: SeriesInfo): Result {
    const isWhole = (info.dataset as StoredDataset).lazy?.has(info.topic, ALL_TIME) ?? true;
    return isWhole
      ? this.checkSeries(info, ALL_TIME)
      : notFetched(info.name, `[], { topics: (name) => name === "${info.topic}" }`);
  }

  /** Fails unless the topics that the options pick are in memory. */
  checkTopics(options: FetchOptions): Result {
    for (const { lazy, wanted, range } of this.#planner.plan([], options)) {
      const missing = [...wanted.keys()].find((name) => !lazy.has(name, range));
      const call = options.logs ? "[], { logs: true }" : options.parameters ? "[], { parameters: true }" : "";
      if (missing !== undefined) return notFetched(missing, call);
    }
    return OK;
  }

  /** Fails unless all that an export reads is in memory. */
  checkRows({ series, wholeTopics = [], range = ALL_TIME }: RowSelection): Result {
    const failure = series.map((info) => this.checkSeries(info, range)).find(({ ok }) => !ok);
    const whole = new Set<TopicId | undefined>(wholeTopics);
    const topics = (name: string, { id }: Dataset): boolean => whole.has(this.#stores.reader.findTopic(id, name)?.id);
    return failure ?? this.checkTopics({ topics, range });
  }
}
