// Decides which topics of the lazy datasets a call needs, has them read, and drops those that memory has no room for.
import { ALL_TIME, fail, OK, type Range, type Result, type Timestamp, type TopicId } from "@pj/base";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { DatasetList } from "../dataset-list.js";
import type { Derivation } from "../derive/derivation.js";
import type { Derivations } from "../derive/derivations.js";
import type { RowSelection } from "../export/selection.js";
import type { NamedElements } from "../paths/named-elements.js";
import { splitPath } from "../paths/resolve.js";
import type { SeriesInfo } from "../paths/series-info.js";
import { kindOfTopic } from "../read/logs.js";
import type { Stores } from "../stores.js";
import { storedRange } from "../time/display-time.js";
import type { LazySide, WantedFields, Watch } from "./lazy-side.js";
import { ownerOf } from "./owner-of.js";
import { type NeededTopic, topicsOfPath } from "./topics-of-path.js";

/** What to fetch beside some series, and how. */
export interface FetchOptions {
  /** Picks whole topics, of rows or of objects such as images. */
  readonly topics?: ((name: string, dataset: Dataset) => boolean) | undefined;
  /** Fetches what `logs` reads. */
  readonly logs?: boolean | undefined;
  /** Fetches what `parameters` reads. */
  readonly parameters?: boolean | undefined;
  /**
   * In display time. Rows outside it may stay in the file: a call that asks for them then throws, and `seriesOf` and
   * `numbersOf` lack them. Default: all.
   */
  readonly range?: Range<Timestamp> | undefined;
  /**
   * If the rows would not fit within their recordings' `maxMemoryBytes`, it leaves them there for the calls that read a
   * window at a time, and only completes the fields and warnings. Series of those topics must then be listed anew.
   */
  readonly unlessLarge?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

type Wanted = readonly (string | SeriesInfo)[] | undefined;

/** The topics that a call needs of one dataset. */
interface Need {
  readonly lazy: LazySide;
  readonly wanted: WantedFields;
  /** In stored time. */
  readonly range: Range<Timestamp>;
}

/** All display times are all stored times, whatever the offset. */
const toStored = (dataset: Dataset, range: Range<Timestamp> | undefined): Range<Timestamp> =>
  storedRange({ dataset }, range === ALL_TIME ? undefined : range);

const isMet = ({ lazy, wanted, range }: Need): boolean =>
  [...wanted].every(([name, fields]) => lazy.has(name, range, fields));

const bytesOf = (needs: readonly Need[]): number =>
  needs.reduce((sum, { lazy, wanted, range }) => sum + lazy.bytesToFetch(wanted, range), 0);

function gather(needed: readonly NeededTopic[]): WantedFields {
  const wanted = new Map<string, Set<string> | undefined>();
  for (const [topic, field] of needed) {
    const fields = wanted.has(topic) ? wanted.get(topic) : new Set<string>();
    wanted.set(topic, field === undefined ? undefined : fields?.add(field));
  }
  return wanted;
}

const notFetched = (what: string, call: string): Result =>
  fail("not-fetched", `"${what}" has rows that are still in its file; call \`await runtime.fetch(${call})\` first`);

/** A runtime's one way to what is still in files. */
export class Fetcher {
  readonly #stores: Stores;
  readonly #datasets: DatasetList;
  readonly #derivations: Derivations;
  readonly #elements: NamedElements;
  readonly #onFetched: (isNew: boolean) => void;
  /** Of the calls that are under way, whose topics must not be dropped. */
  readonly #running = new Set<readonly Need[]>();
  /** A definition may read another that has not been started, which is no reason to search the files. */
  readonly #derivedNames = new Set<string>();
  /** What definitions read. Derived series keep their inputs, and only a whole topic stays while others go by in windows. */
  readonly #inputPaths = new Set<string>();
  #useCount = 0;
  /** How much of their estimate the rows of the last fetch took, which foretells the room that the next needs. */
  #packedShare = 1;

  /** `onFetched` hears whether any rows are there for the first time, and not just back. */
  constructor(
    stores: Stores,
    datasets: DatasetList,
    derivations: Derivations,
    elements: NamedElements,
    onFetched: (isNew: boolean) => void,
  ) {
    this.#stores = stores;
    this.#datasets = datasets;
    this.#derivations = derivations;
    this.#elements = elements;
    this.#onFetched = onFetched;
  }

  async fetch(series: Wanted, options: FetchOptions): Promise<void> {
    this.#elements.add(series?.filter((each) => typeof each === "string") ?? []);
    const { signal, onProgress, unlessLarge } = options;
    const needs = this.#plan(series, options);
    const unmet = needs.filter((need) => !isMet(need));
    let [hasRead, isNew] = [unmet.length > 0, false];
    this.#running.add(needs);
    try {
      const staysInFile = unlessLarge && unmet.some(({ lazy }) => this.#isOver(lazy, bytesOf(unmet)));
      if (hasRead && !staysInFile) this.#evict(needs);
      for (const need of unmet) {
        if (staysInFile) await need.lazy.survey([...need.wanted.keys()], { signal, onProgress });
        isNew = staysInFile || (await this.#read(need, { signal, onProgress })) || isNew;
      }
      if (await this.#elements.fetch(signal)) [hasRead, isNew] = [true, isNew || !hasRead];
    } finally {
      for (const { lazy, wanted } of needs) for (const name of wanted.keys()) this.#noteUse(lazy, name);
      if (hasRead) {
        this.#onFetched(isNew);
        this.#evict([]);
      }
      this.#running.delete(needs);
    }
    // A dataset that was reloaded meanwhile has to be asked again.
    if (unmet.some(({ lazy }) => lazy.isClosed)) await this.fetch(series, options);
  }

  /** Fetches what a derivation reads, in one dataset or in any. */
  fetchInputs({ names, paths }: Derivation, dataset: string | undefined): Promise<void> {
    for (const name of names) this.#derivedNames.add(name);
    const qualified = dataset === undefined ? paths : paths.map((path) => `${dataset}:${path}`);
    for (const path of [...paths, ...qualified]) this.#inputPaths.add(path);
    this.#elements.add(paths);
    return this.fetch(qualified, {});
  }

  /** Fetches, in datasets that have just been read, the named elements and what the derived series need. */
  async catchUp(datasets: readonly Dataset[]): Promise<void> {
    const needs = this.#plan(this.#derivations.inputPaths, {}, datasets);
    for (const { lazy, wanted, range } of needs) await lazy.fetch(wanted, range, {});
    await this.#elements.fetch();
  }

  isFetched(series: Wanted, options: FetchOptions): boolean {
    return this.#plan(series, options).every(isMet);
  }

  /** Fails unless a series' rows in a range of display times are in memory or, without a range, those of some range. */
  checkSeries(info: SeriesInfo, range: Range<Timestamp> | undefined): Result {
    const { lazy } = info.dataset as StoredDataset;
    if (!lazy) return OK;
    this.#noteUse(lazy, info.topic);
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
    for (const { lazy, wanted, range } of this.#plan([], options)) {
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

  async #read({ lazy, wanted, range }: Need, watch: Watch): Promise<boolean> {
    const [guessedBytes, bytesBefore] = [lazy.bytesToFetch(wanted, range), this.#heldBytes];
    const replacesRows = [...wanted].some(
      ([name, fields]) => lazy.topics.get(name)?.fetched && !lazy.has(name, range, fields),
    );
    const isNew = await lazy.fetch(wanted, range, watch);
    if (guessedBytes > 0 && !replacesRows)
      this.#packedShare = Math.min(1, Math.max(0, this.#heldBytes - bytesBefore) / guessedBytes);
    return isNew;
  }

  #noteUse(lazy: LazySide, name: string): void {
    const topic = lazy.topics.get(name);
    if (topic) topic.usedAt = ++this.#useCount;
  }

  #plan(series: Wanted, options: FetchOptions, within: readonly Dataset[] = this.#datasets.all): Need[] {
    return this.#datasets.all.flatMap((dataset) => {
      const { lazy } = dataset;
      if (!lazy?.topics.size || !within.includes(dataset)) return [];
      const whole = series ? pickTopics(dataset, lazy, options) : [...lazy.topics.keys()];
      const named = series?.flatMap((each) => this.#topicsOf(dataset, lazy, each)) ?? [];
      const wanted = gather([...named, ...whole.map((name): NeededTopic => [name])]);
      return [{ lazy, wanted, range: toStored(dataset, options.range) }];
    });
  }

  #topicsOf(dataset: Dataset, lazy: LazySide, series: string | SeriesInfo): NeededTopic[] {
    if (typeof series !== "string") return series.dataset === dataset ? [[series.topic, series.field.path]] : [];
    const { named, rest } = splitPath(this.#datasets.all, series);
    if (!named.includes(dataset)) return [];
    const isInput = this.#inputPaths.has(series);
    const found = topicsOfPath(dataset, rest).map((needed): NeededTopic => (isInput ? [needed[0]] : needed));
    const isAnyField = found.length === 0 && !rest.includes("/") && !this.#derivedNames.has(rest.split(".")[0]!);
    if (!isAnyField || this.#datasets.all.some((other) => topicsOfPath(other, rest).length > 0)) return found;
    // A bare name that nothing lists may be a rare field of any topic that was listed from a sample.
    return [...lazy.topics].filter(([, { isSampled, wasWhole }]) => isSampled && !wasWhole).map(([name]) => [name]);
  }

  get #heldBytes(): number {
    return this.#stores.engine.memoryUsage() + this.#stores.objects.memoryUsage();
  }

  #isOver({ maxMemoryBytes }: LazySide, comingBytes: number): boolean {
    return maxMemoryBytes < Infinity && this.#heldBytes + comingBytes > maxMemoryBytes;
  }

  /** Makes room, also for what a call is about to read. A part of a topic that is of no use to that call may go too. */
  #evict(coming: readonly Need[]): void {
    const { reader } = this.#stores;
    const inputs = this.#derivations.inputTopics;
    const running = [...this.#running].flat();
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
}

function pickTopics(dataset: Dataset, lazy: LazySide, options: FetchOptions): string[] {
  const { topics: picks, logs, parameters } = options;
  if (!picks && !logs && !parameters) return [];
  const rows = dataset.topics.filter((topic) => {
    const kind = kindOfTopic(topic);
    return picks?.(topic.name, dataset) === true || (kind !== undefined && options[kind] === true);
  });
  const objects = dataset.objectTopics.filter(({ name }) => picks?.(name, dataset));
  return [...rows.map(({ name }) => name), ...objects.map(({ name }) => ownerOf(name, lazy.topics))];
}
