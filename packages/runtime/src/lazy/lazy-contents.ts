// Reads the topics of one lazy dataset from its file, and moves them in.
import {
  ALL_TIME,
  type DatasetId,
  PjError,
  problemOf,
  type Range,
  type Timestamp,
  unwrap,
  type Warning,
} from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { Readers, RecordingOptions } from "../load/load-recording.js";
import { viewOf } from "../paths/series-info.js";
import { Stores } from "../stores.js";
import { findPossibleOutliers, hull, type TopicTimes } from "../time/usual-range.js";
import type { LazySide, LazyTopic, Watch } from "./lazy-side.js";
import type { Outline } from "./outline.js";
import { PassWarnings } from "./pass-warnings.js";
import type { PinnedRecording } from "./pinned-recording.js";
import { metDamage, type Pass, readPass } from "./read-pass.js";

/** What it takes to read a recording again. */
interface Origin {
  readonly readers: Readers;
  readonly pinned: PinnedRecording;
  readonly options: RecordingOptions;
}

const covers = (outer: Range<Timestamp> | undefined, inner: Range<Timestamp> | undefined): boolean =>
  outer !== undefined && (!inner || (outer.min <= inner.min && outer.max >= inner.max));

/** A pass goes into stores of its own, so a failed one changes nothing. */
export class LazyContents implements LazySide {
  readonly topics: Map<string, LazyTopic> = new Map();
  isClosed = false;
  readonly #origin: Origin;
  readonly #forgotten: ((topic: string) => boolean)[] = [];
  /** Topics whose sampled messages differ in their fields, as those of `/tf` do, so that the others may have more. */
  readonly #irregular: string[] = [];
  #stores: Stores;
  #id: DatasetId;
  #warnings = new PassWarnings();
  #queue: Promise<unknown> = Promise.resolve();

  /** Takes the pass that listed the recording. The rows that it wrote of a skipped topic have served, and are dropped. */
  constructor(stores: Stores, origin: Origin, listing: Pass) {
    this.#stores = stores;
    this.#origin = origin;
    this.#id = listing.runs[0]!.id;
    this.#warnings.add(listing, () => true);
    for (const [name, outline] of listing.skipped) {
      const topic = stores.reader.findTopic(this.#id, name);
      const { timeRange, rowCount = 0, fields = [] } = topic ? unwrap(stores.reader.getMetadata(topic.id)) : {};
      if (fields.some((field) => viewOf(stores.reader, field).size < rowCount)) this.#irregular.push(name);
      if (timeRange) outline.addRead(timeRange, rowCount);
      if (topic) unwrap(stores.engine.clearTopic(topic.id));
      this.topics.set(name, { outline, isSampled: rowCount > 0, fetched: undefined, wasWhole: false, usedAt: 0 });
    }
  }

  get warnings(): Warning[] {
    return this.#warnings.all;
  }

  get maxMemoryBytes(): number {
    return this.#origin.options.maxMemoryBytes ?? Infinity;
  }

  has(name: string, range?: Range<Timestamp>): boolean {
    const topic = this.topics.get(name);
    return !topic || covers(topic.fetched, range);
  }

  describe(topic: TopicMetadata): TopicMetadata {
    const outline = this.#outlineOf(topic.name);
    return outline ? { ...topic, rowCount: outline.rowCount, timeRange: outline.timeRange } : topic;
  }

  withStretches(topics: readonly TopicMetadata[]): TopicTimes[] {
    return topics.map((topic) => ({ ...topic, stretches: this.#outlineOf(topic.name)?.stretches }));
  }

  /** Fetches the topics whose listing cannot be trusted: for their fields, or for where the dataset starts and ends. */
  async settle(watch: Watch): Promise<void> {
    const { reader } = this.#stores;
    const doubtful = [...this.#irregular, ...this.#warnings.topicsWith("bad-message")];
    await this.fetch(doubtful, ALL_TIME, watch);
    const topics = unwrap(reader.listTopics(this.#id)).map(({ id }) => this.describe(unwrap(reader.getMetadata(id))));
    const unsure = new Set(findPossibleOutliers(reader, this.withStretches(topics)));
    const names = topics.filter(({ id }) => unsure.has(id)).map(({ name }) => name);
    await this.fetch(names, ALL_TIME, watch);
    // Dropping one would bring its outline back.
    for (const name of names) this.topics.delete(name);
  }

  fetch(names: readonly string[], range: Range<Timestamp>, watch: Watch): Promise<boolean> {
    const done = this.#queue.then(() => this.#fetch(names, range, watch));
    this.#queue = done.catch(() => {});
    return done;
  }

  evict(name: string): void {
    const topic = this.#stores.reader.findTopic(this.#id, name);
    if (topic) unwrap(this.#stores.engine.clearTopic(topic.id));
    this.topics.get(name)!.fetched = undefined;
  }

  forget(picks: (topic: string) => boolean): void {
    for (const name of this.topics.keys()) if (picks(name)) this.topics.delete(name);
    this.#warnings.forget(picks);
    this.#forgotten.push(picks);
  }

  movedTo(stores: Stores, id: DatasetId): this {
    [this.#stores, this.#id] = [stores, id];
    return this;
  }

  keepFetched(): void {
    for (const name of this.topics.keys()) if (this.has(name, ALL_TIME)) this.topics.delete(name);
  }

  close(): void {
    this.isClosed = true;
  }

  /** Messages that are kept as objects make no rows, so their outline says nothing about those. */
  #outlineOf(name: string): Outline | undefined {
    const topic = this.topics.get(name);
    if (!topic || covers(topic.fetched, ALL_TIME)) return undefined;
    return topic.isSampled || !this.#stores.objects.findTopic(this.#id, name) ? topic.outline : undefined;
  }

  async #fetch(names: readonly string[], range: Range<Timestamp>, watch: Watch): Promise<boolean> {
    const missing = names.filter((name) => !this.has(name, range));
    if (missing.length === 0 || this.isClosed) return false;
    const { readers, pinned, options } = this.#origin;
    // What was there stays, as a pass replaces a topic.
    const needed = new Map(missing.map((name) => [name, hull([range, this.topics.get(name)!.fetched])!]));
    let wantsTopic = (name: string): boolean => needed.has(name);
    const read = async (neededOf?: (topic: string) => Range<Timestamp> | undefined): Promise<[Stores, Pass]> => {
      const stores = new Stores();
      await pinned.checkUnchanged().catch((thrown: unknown) => {
        const { code, message } = problemOf(thrown, "read-failed");
        throw new PjError(code, `${options.name}: ${message}`);
      });
      return [
        stores,
        await readPass(stores, readers, pinned.recording, { ...options, ...watch, wantsTopic }, neededOf),
      ];
    };
    let [stores, pass] = await read((name) => needed.get(name));
    const isDamaged = metDamage(pass);
    if (isDamaged) {
      wantsTopic = (name) => options.wantsTopic?.(name) !== false && !this.#forgotten.some((picks) => picks(name));
      [stores, pass] = await read();
    }
    if (this.isClosed) return false;

    this.#moveIn(stores, pass.runs[0]!.id, wantsTopic);
    if (isDamaged) this.#warnings = new PassWarnings();
    this.#warnings.add(pass, wantsTopic);
    const isNew = isDamaged || missing.some((name) => this.topics.get(name)?.wasWhole === false);
    if (isDamaged) this.topics.clear();
    for (const [name, topic] of this.topics) {
      if (!needed.has(name)) continue;
      topic.fetched = pass.skipped.has(name) ? needed.get(name) : ALL_TIME;
      topic.wasWhole ||= !pass.skipped.has(name);
    }
    return isNew;
  }

  /** Fields keep their handles, and the dataset's other topics stay as they are. */
  #moveIn(from: Stores, fresh: DatasetId, wasRead: (topic: string) => boolean): void {
    const { engine, objects, reader } = this.#stores;
    for (const { id, name } of unwrap(from.reader.listTopics(fresh)))
      if (!wasRead(name)) unwrap(from.engine.retireTopic(id));
    const others = unwrap(reader.listTopics(this.#id)).filter(({ name }) => !from.reader.findTopic(fresh, name));
    unwrap(engine.replaceDatasetFrom(this.#id, from.engine, fresh, { keep: others.map(({ id }) => id) }));
    const keep = objects.listTopics(this.#id).map(({ id }) => id);
    unwrap(objects.replaceDatasetFrom(this.#id, from.objects, fresh, { keep }));
  }
}
