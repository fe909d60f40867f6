// Writes one run of a live session, and evicts from it.
import {
  type DatasetId,
  type Field,
  maxBigInt,
  type ObjectMetadata,
  type ReportView,
  type Timestamp,
  type TopicId,
  unwrap,
} from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import { SourceHost } from "@pj/plugin-host";
import type { StoredDataset } from "../dataset.js";
import { writeObject, writeRows } from "../load/write-decoded.js";
import { findStored, type StoredTopic } from "../restarts/earlier-rows.js";
import { evictToWindow, evictOutliers, newestOf, type RunStores, windowInUse } from "./evict.js";
import { TrustedTime } from "./trusted-time.js";

const SHARED_CLOCK_NS = 5_000_000_000n;

/** What every run of a session adds to. */
export interface SessionTotals extends Pick<ReportView, "warn"> {
  rows: number;
  readonly objectMetadata: Map<string, ObjectMetadata | undefined>;
}

/** One dataset of a live session: what a sender gave between two resets of its clock. */
export class LiveRun {
  readonly id: DatasetId;
  readonly name: string;
  readonly host: SourceHost;
  /** Nothing until readers may see it. */
  dataset: StoredDataset | undefined;
  isFinished = false;
  readonly #stores: RunStores;
  readonly #totals: SessionTotals;
  readonly #clocks = {
    rows: new Map<string, TrustedTime>(),
    objects: new Map<string, TrustedTime>(),
    shared: new Set<TrustedTime>(),
  };
  readonly #ticked = new Set<TrustedTime>();
  readonly #rowsBelowFloor = new Map<TopicId, number>();
  readonly #lastFields = new Map<string, Field[]>();
  #side: RunStores | undefined;
  readonly #fieldCounts = new Map<TopicId, number>();
  /** Topics that were committed between two commits, for `read`. */
  #flushed: TopicId[] = [];
  #hasGrown = false;

  constructor(stores: RunStores, name: string, totals: SessionTotals) {
    this.id = unwrap(stores.engine.createDataset({ name }));
    this.name = name;
    this.host = new SourceHost({ engine: stores.engine, objects: stores.objects, dataset: this.id });
    this.#stores = stores;
    this.#totals = totals;
  }

  get newestTime(): Timestamp | undefined {
    // A board's log lines have their times of arrival, also where its readings count from its boot.
    const { rows } = this.#clocks;
    const log = rows.size > 1 && rows.get("_log");
    const clocks = [...rows.values()].filter((clock) => clock !== log);
    return newestOf(clocks) ?? newestOf(this.#clocks.objects.values()) ?? clocks[0]?.atLeast;
  }

  get storedBytes(): number {
    return this.#allStores.reduce(
      (sum, { engine, objects }) => sum + engine.memoryUsage(this.id) + objects.memoryUsage(this.id),
      0,
    );
  }

  /** The rows of the sender's topics, and the objects, that it holds. */
  get entryCount(): number {
    let count = 0;
    for (const { reader, objects } of this.#allStores) {
      for (const { id, name } of unwrap(reader.listTopics(this.id)))
        if (this.#clocks.rows.has(name)) count += unwrap(reader.getMetadata(id)).rowCount;
      for (const { entryCount } of objects.listTopics(this.id)) count += entryCount;
    }
    return count;
  }

  get topicCount(): number {
    return this.#clocks.rows.size + this.#clocks.objects.size;
  }

  get windowInUseNs(): bigint {
    return this.#allStores.map((stores) => windowInUse(stores, this.id, this.#clocks)).reduce(maxBigInt);
  }

  get #allStores(): RunStores[] {
    return this.#side ? [this.#stores, this.#side] : [this.#stores];
  }

  /** Commits what has been stored, and gives a topic. */
  read(topic: string): StoredTopic[] {
    const changed = unwrap(this.host.flushPending());
    if (!this.#side) this.#flushed.push(...changed);
    return findStored(
      this.#allStores.map(({ reader }) => reader),
      this.id,
      topic,
    );
  }

  store(block: RowBlock, nowMs: number): void {
    const { view } = this.host;
    if (block.times.length > 0) {
      let clock = this.#clocks.rows.get(block.topic);
      if (!clock) this.#clocks.rows.set(block.topic, (clock = new TrustedTime()));
      for (let row = 0; row < block.times.length; row++) clock.observe(block.times[row]!, nowMs);
      this.#ticked.add(clock);
    }
    let fields = this.#lastFields.get(block.topic);
    if (!fields) this.#lastFields.set(block.topic, (fields = []));
    const written = writeRows(view, block, fields);
    if (written.ok) this.#totals.rows += block.times.length;
    else this.#totals.warn("dropped", `${block.topic}: ${written.error.message}`, block.times.length);
    for (const object of block.objects) {
      if (!this.#clocks.objects.has(object.topic)) {
        this.#clocks.objects.set(object.topic, new TrustedTime());
        this.#hasGrown = true;
        view.ensureObjectTopic(object.topic, this.#totals.objectMetadata.get(object.topic));
      }
      const clock = this.#clocks.objects.get(object.topic)!;
      clock.observe(object.time, nowMs);
      this.#ticked.add(clock);
      const pushed = writeObject(view, object);
      if (!pushed.ok) this.#totals.warn("dropped", `${object.topic}: ${pushed.error.message}`, 1);
    }
  }

  /** Commits to the side buffer while paused. Gives the topics that changed for readers. */
  commit(nowMs: number): TopicId[] {
    const { rows, objects, shared } = this.#clocks;
    const clocks = [...rows.values(), ...objects.values()];
    for (const clock of clocks) clock.settle(nowMs);
    const newest = newestOf(clocks);
    for (const clock of this.#ticked) {
      const behindNs = (newest ?? clock.lastStamp) - clock.lastStamp;
      if (behindNs < SHARED_CLOCK_NS) shared.add(clock);
      else shared.delete(clock);
    }
    this.#ticked.clear();
    const changed = unwrap(this.host.flushPending());
    return this.#side ? [] : this.#review([...this.#flushed.splice(0), ...changed]);
  }

  /** Whether a topic has gained a field since this was last asked. */
  hasGrown(): boolean {
    const hasGrown = this.#hasGrown;
    this.#hasGrown = false;
    return hasGrown;
  }

  pause(): TopicId[] {
    const engine = new DataEngine();
    const side = { engine, objects: new ObjectStore(), reader: engine.createReader() };
    unwrap(this.host.setSecondaryEngine(engine, side.objects));
    const changed = unwrap(this.host.setTarget(engine));
    this.#side = side;
    return this.#review(changed);
  }

  resume(): TopicId[] {
    const changed = unwrap(this.host.setTarget(this.#stores.engine));
    this.#side = undefined;
    return this.#review(changed);
  }

  evictToWindow(windowNs: bigint, nowMs: number): TopicId[] {
    const [changed] = this.#allStores.map((stores) => evictToWindow(stores, this.id, this.#clocks, windowNs, nowMs));
    return this.#review(changed!);
  }

  /** Drops every row and object. */
  clear(): TopicId[] {
    const [changed] = this.#allStores.map(({ engine, objects }) => {
      objects.clear(this.id);
      return unwrap(engine.clearDatasetChunks(this.id));
    });
    this.#rowsBelowFloor.clear();
    return this.#review(changed!);
  }

  evictOutliers(): void {
    const count = this.#allStores.reduce((sum, stores) => sum + evictOutliers(stores, this.id, this.#clocks), 0);
    if (count > 0) this.#totals.warn("time-outlier", "rows with stamps far in the future have been evicted", count);
  }

  /** Notes new fields, and counts the rows that came too late for what is kept. */
  #review(topics: TopicId[]): TopicId[] {
    for (const topic of topics) {
      const { name, fields, rowsBelowFloor } = unwrap(this.#stores.reader.getMetadata(topic));
      if (!this.#clocks.rows.has(name)) continue;
      this.#hasGrown ||= fields.length !== this.#fieldCounts.get(topic);
      this.#fieldCounts.set(topic, fields.length);
      const lost = rowsBelowFloor - (this.#rowsBelowFloor.get(topic) ?? 0);
      if (lost <= 0) continue;
      this.#rowsBelowFloor.set(topic, rowsBelowFloor);
      this.#totals.rows -= lost;
      this.#totals.warn("dropped", `${name}: rows came with stamps older than what is kept; raise \`retainNs\``, lost);
    }
    return topics;
  }
}
