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
import type { ObjectTopicInfo } from "@pj/object-store";
import pLimit from "p-limit";
import type { Readers, RecordingOptions } from "../load/load-recording.js";
import { viewOf } from "../paths/series-info.js";
import { Stores } from "../stores.js";
import { findPossibleOutliers, type TopicTimes } from "../time/usual-range.js";
import { bytesWithin, type Extent, extentsOf } from "./extents.js";
import { type FieldChoice, includesAll } from "./field-choice.js";
import type { LazySide, LazyTopic, WantedFields, Watch } from "./lazy-side.js";
import { emptyTopics, keepFields, moveTopics, type Place } from "./move-topics.js";
import type { Outline } from "./outline.js";
import { PassWarnings } from "./pass-warnings.js";
import type { PinnedRecording } from "./pinned-recording.js";
import { areLarge, planParts } from "./plan-parts.js";
import { isExact, metDamage, type Pass, type PassPlan, readPass } from "./read-pass.js";

/** What it takes to read a recording again. */
interface Origin {
  readonly readers: Readers;
  readonly pinned: PinnedRecording;
  readonly options: RecordingOptions;
  readonly notes: Map<string, unknown>;
}

const wholly = (names: readonly string[]): WantedFields => new Map(names.map((name) => [name, undefined]));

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
  readonly #isExact: boolean;
  readonly #surveyed = new Set<string>();
  readonly #objectCounts = new Map<string, number>();
  #stores: Stores;
  #id: DatasetId;
  #warnings = new PassWarnings();
  readonly #inTurn = pLimit(1);

  /** Takes the pass that listed the recording. The rows that it wrote of a skipped topic have served, and are dropped. */
  constructor(stores: Stores, origin: Origin, listing: Pass) {
    this.#stores = stores;
    this.#origin = origin;
    this.#id = listing.runs[0]!.id;
    this.#warnings.add(listing, () => true);
    this.#isExact = isExact(listing);
    const ofMessages = listing.runs[0]!.report.origin?.encodings;
    for (const [name, outline] of listing.skipped) {
      const topic = stores.reader.findTopic(this.#id, name);
      const { timeRange, rowCount = 0, fields = [] } = topic ? unwrap(stores.reader.getMetadata(topic.id)) : {};
      const hasNulls = fields.some((field) => viewOf(stores.reader, field).size < rowCount);
      if (hasNulls && ofMessages?.has(name)) this.#irregular.push(name);
      if (timeRange) outline.addRead(timeRange, rowCount);
      if (topic) unwrap(stores.engine.clearTopic(topic.id));
      this.topics.set(name, {
        outline,
        isSampled: rowCount > 0,
        fetched: undefined,
        fields: undefined,
        wasWhole: false,
        usedAt: 0,
      });
    }
  }

  get warnings(): Warning[] {
    return this.#warnings.all;
  }

  get maxMemoryBytes(): number {
    return this.#origin.options.maxMemoryBytes ?? Infinity;
  }

  has(name: string, range?: Range<Timestamp>, fields?: FieldChoice): boolean {
    const topic = this.topics.get(name);
    return !topic || (covers(topic.fetched, range) && includesAll(topic.fields, fields));
  }

  describe(topic: TopicMetadata): TopicMetadata {
    const outline = this.#outlineOf(topic.name);
    return outline ? { ...topic, rowCount: outline.rowCount, timeRange: outline.timeRange } : topic;
  }

  withStretches(topics: readonly TopicMetadata[]): TopicTimes[] {
    return topics.map((topic) => ({ ...topic, stretches: this.#outlineOf(topic.name)?.stretches }));
  }

  extentsOf(name: string, chosen?: FieldChoice): Extent[] {
    const { reader } = this.#stores;
    const topic = reader.findTopic(this.#id, name);
    const fields = topic ? unwrap(reader.getMetadata(topic.id)).fields : [];
    return extentsOf(
      this.topics.get(name)?.outline.stretches ?? [],
      fields.filter(({ path }) => chosen?.has(path) ?? true),
    );
  }

  bytesToFetch(wanted: WantedFields, range: Range<Timestamp>): number {
    const parts = [...planParts(this, this.#stores.objects.listTopics(this.#id), wanted, range)];
    return parts.reduce((sum, [name, part]) => sum + bytesWithin(this.extentsOf(name, part.fields), part.range), 0);
  }

  /** Fetches the topics whose listing cannot be trusted: for their fields, or for where the dataset starts and ends. */
  async settle(watch: Watch): Promise<void> {
    const { reader } = this.#stores;
    const doubtful = [...this.#irregular, ...this.#warnings.topicsWith("bad-message")];
    await this.fetch(wholly(doubtful), ALL_TIME, watch);
    const topics = unwrap(reader.listTopics(this.#id)).map(({ id }) => this.describe(unwrap(reader.getMetadata(id))));
    const unsure = new Set(findPossibleOutliers(reader, this.withStretches(topics)));
    const names = topics.filter(({ id }) => unsure.has(id)).map(({ name }) => name);
    // Dropping one would bring its outline back.
    await this.#keepWhole(names, watch);
  }

  fetch(wanted: WantedFields, range: Range<Timestamp>, watch: Watch): Promise<boolean> {
    return this.#inTurn(() => this.#fetch(wanted, range, watch));
  }

  async survey(names: readonly string[], watch: Watch): Promise<void> {
    await this.#inTurn(() => this.#survey(names, watch));
    // Which of two types or names a field gets depends on all messages before, so such a topic cannot be read in parts.
    const clashing = ["type-changed", "duplicate-name"].flatMap((code) => this.#warnings.topicsWith(code));
    await this.#keepWhole(clashing, watch);
  }

  describeObjects(topic: ObjectTopicInfo): ObjectTopicInfo {
    const entryCount = this.#objectCounts.get(topic.name);
    return entryCount === undefined ? topic : { ...topic, entryCount };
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

  get #place(): Place {
    return { stores: this.#stores, id: this.#id };
  }

  async #keepWhole(names: readonly string[], watch: Watch): Promise<void> {
    await this.fetch(wholly(names), ALL_TIME, watch);
    for (const name of names) this.topics.delete(name);
  }

  async #read(
    wantsTopic: (name: string) => boolean,
    watch: Watch,
    plan?: Omit<PassPlan, "notes">,
    stores: Stores = new Stores(),
  ): Promise<{ pass: Pass; fresh: Place }> {
    const { readers, pinned, options, notes } = this.#origin;
    await pinned.checkUnchanged().catch((thrown: unknown) => {
      const { code, message } = problemOf(thrown, "read-failed");
      throw new PjError(code, `${options.name}: ${message}`);
    });
    const reading = { ...options, ...watch, wantsTopic };
    const pass = await readPass(stores, readers, pinned.recording, reading, plan && { ...plan, notes });
    return { pass, fresh: { stores, id: pass.runs[0]!.id } };
  }

  /** After damage the listing cannot be trusted, so everything is read, and stays. */
  async #readWhole(watch: Watch): Promise<void> {
    const { options } = this.#origin;
    const wantsTopic = (name: string): boolean =>
      options.wantsTopic?.(name) !== false && !this.#forgotten.some((picks) => picks(name));
    const { pass, fresh } = await this.#read(wantsTopic, watch);
    if (this.isClosed) return;
    moveTopics(fresh, this.#place, wantsTopic);
    this.#warnings = new PassWarnings();
    this.#warnings.add(pass, wantsTopic);
    this.topics.clear();
  }

  async #fetch(wanted: WantedFields, range: Range<Timestamp>, watch: Watch): Promise<boolean> {
    const needed = planParts(this, this.#stores.objects.listTopics(this.#id), wanted, range);
    if (needed.size === 0 || this.isClosed) return false;
    const missing = [...needed.keys()];
    const isByField = [...needed.values()].some(({ fields }) => fields);
    const plan = {
      neededOf: (name: string) => needed.get(name)?.range,
      fieldsOf: isByField ? (name: string) => needed.get(name)?.fields : undefined,
      isShortOfMemory: areLarge(this, missing),
    };
    const { pass, fresh } = await this.#read((name) => needed.has(name), watch, plan);
    if (metDamage(pass) && !this.#isExact) return this.#readWhole(watch).then(() => !this.isClosed);
    if (this.isClosed) return false;

    const isWhole = (name: string): boolean => !pass.skipped.has(name) && !needed.get(name)!.fields;
    for (const name of missing) if (!isWhole(name)) keepFields(fresh, this.#place, name);
    moveTopics(fresh, this.#place, (name) => needed.has(name));
    this.#warnings.add(pass, (name) => needed.has(name) && !this.#surveyed.has(name));
    const isNew = missing.some((name) => this.topics.get(name)?.wasWhole === false);
    for (const [name, topic] of this.topics) {
      if (!needed.has(name)) continue;
      topic.fetched = pass.skipped.has(name) ? needed.get(name)!.range : ALL_TIME;
      topic.fields = needed.get(name)!.fields;
      topic.wasWhole ||= isWhole(name);
    }
    return isNew;
  }

  async #survey(names: readonly string[], watch: Watch): Promise<void> {
    const isUnsure = (name: string, topic = this.topics.get(name)): boolean =>
      topic !== undefined && !topic.outline.isExact && !topic.wasWhole && !this.#surveyed.has(name);
    const unsure = new Set(names.filter((name) => isUnsure(name)));
    if (unsure.size === 0 || this.isClosed) return;
    const [stores, counts] = [new Stores(), new Map<string, number>()];
    const drain = (id: DatasetId): void => {
      for (const { name, entryCount } of stores.objects.listTopics(id))
        counts.set(name, (counts.get(name) ?? 0) + entryCount);
      stores.objects.clear(id);
      unwrap(stores.engine.clearDatasetChunks(id));
    };
    const { pass, fresh } = await this.#read(
      (name) => unsure.has(name),
      watch,
      { neededOf: () => ALL_TIME, drain },
      stores,
    );
    if (metDamage(pass) && !this.#isExact) return this.#readWhole(watch);
    if (this.isClosed) return;

    drain(fresh.id);
    // So that fields are listed in the order that they first appear, and not those of the sample first.
    emptyTopics(
      this.#place,
      [...unsure].filter((name) => stores.reader.findTopic(fresh.id, name)),
    );
    moveTopics(fresh, this.#place, (name) => unsure.has(name));
    this.#warnings.add(pass, (name) => unsure.has(name));
    for (const [name, count] of counts) this.#objectCounts.set(name, count);
    for (const name of unsure) {
      this.#surveyed.add(name);
      this.evict(name);
    }
  }
}
