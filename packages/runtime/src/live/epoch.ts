import { type DatasetId, MIN_TIMESTAMP, type ObjectMetadata, type Timestamp, type TopicId, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import { SourceHost } from "@pj/plugin-host";
import type { StoredDataset } from "../dataset.js";
import { writeObject, writeRows } from "../load/write-decoded.js";
import { evictToWindow, evictWild, newestOf, type Shelf, windowInUse } from "./evict.js";
import { JumpGuard } from "./jump-guard.js";
import { TrustedTime } from "./trusted-time.js";

const SHARED_CLOCK_NS = 5_000_000_000n;

/** What every epoch of a session adds to. */
export interface Tally {
  rows: number;
  readonly objectMetadata: Map<string, ObjectMetadata | undefined>;
  warn(code: string, message: string, count: number): void;
}

/** One dataset of a live session: what a sender gave between two resets of its clock. */
export class Epoch {
  readonly id: DatasetId;
  readonly name: string;
  readonly host: SourceHost;
  readonly guards: Map<string, JumpGuard> = new Map();
  /** Nothing until readers may see it. */
  dataset: StoredDataset | undefined;
  isFinished = false;
  readonly #stores: Shelf;
  readonly #tally: Tally;
  readonly #clocks = {
    rows: new Map<string, TrustedTime>(),
    objects: new Map<string, TrustedTime>(),
    shared: new Set<TrustedTime>(),
  };
  readonly #ticked = new Set<TrustedTime>();
  readonly #rowsBelowFloor = new Map<TopicId, number>();
  #side: Shelf | undefined;
  readonly #fieldCounts = new Map<TopicId, number>();
  #hasGrown = false;

  constructor(stores: Shelf, name: string, tally: Tally) {
    this.id = unwrap(stores.engine.createDataset({ name }));
    this.name = name;
    this.host = new SourceHost({ engine: stores.engine, objects: stores.objects, dataset: this.id });
    this.#stores = stores;
    this.#tally = tally;
  }

  get newestTime(): Timestamp | undefined {
    const clocks = [...this.#clocks.rows.values()];
    return newestOf(clocks) ?? newestOf(this.#clocks.objects.values()) ?? clocks[0]?.atLeast;
  }

  get storedBytes(): number {
    return this.#shelves.reduce(
      (sum, { engine, objects }) => sum + engine.memoryUsage(this.id) + objects.memoryUsage(this.id),
      0,
    );
  }

  /** The rows of the sender's topics, and the objects, that it holds. */
  get entryCount(): number {
    let count = 0;
    for (const { reader, objects } of this.#shelves) {
      for (const { id, name } of unwrap(reader.listTopics(this.id)))
        if (this.guards.has(name)) count += unwrap(reader.getMetadata(id)).rowCount;
      for (const { entryCount } of objects.listTopics(this.id)) count += entryCount;
    }
    return count;
  }

  get topicCount(): number {
    return this.#clocks.rows.size + this.#clocks.objects.size;
  }

  get windowInUseNs(): bigint {
    return this.#shelves.map((shelf) => windowInUse(shelf, this.id, this.#clocks)).reduce((a, b) => (a > b ? a : b));
  }

  get #shelves(): Shelf[] {
    return this.#side ? [this.#stores, this.#side] : [this.#stores];
  }

  /** Stores a block, apart from rows that may belong to the next epoch. */
  admit(block: RowBlock, nowMs: number): void {
    if (block.times.length === 0) return this.store(block, nowMs);
    let guard = this.guards.get(block.topic);
    if (!guard) {
      this.guards.set(block.topic, (guard = new JumpGuard()));
      this.#clocks.rows.set(block.topic, guard.time);
    }
    this.#ticked.add(guard.time);
    for (const admitted of guard.admit(block, nowMs)) this.store(admitted, nowMs);
  }

  store(block: RowBlock, nowMs: number): void {
    const { view } = this.host;
    const written = writeRows(view, block);
    if (written.ok) this.#tally.rows += block.times.length;
    else this.#tally.warn("dropped", `${block.topic}: ${written.error.message}`, block.times.length);
    for (const object of block.objects) {
      if (!this.#clocks.objects.has(object.topic)) {
        this.#clocks.objects.set(object.topic, new TrustedTime());
        this.#hasGrown = true;
        view.ensureObjectTopic(object.topic, this.#tally.objectMetadata.get(object.topic));
      }
      const clock = this.#clocks.objects.get(object.topic)!;
      clock.observe(object.time, nowMs);
      this.#ticked.add(clock);
      const pushed = writeObject(view, object);
      if (!pushed.ok) this.#tally.warn("dropped", `${object.topic}: ${pushed.error.message}`, 1);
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
    return this.#side ? [] : this.#review(changed);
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
    const [changed] = this.#shelves.map((shelf) => evictToWindow(shelf, this.id, this.#clocks, windowNs, nowMs));
    return this.#review(changed!);
  }

  /** Drops every row and object. */
  clear(): TopicId[] {
    const [changed] = this.#shelves.map(({ engine, objects }) => {
      objects.clear(this.id);
      return unwrap(engine.clearDatasetChunks(this.id));
    });
    this.#rowsBelowFloor.clear();
    return this.#review(changed!);
  }

  evictWild(): void {
    const count = this.#shelves.reduce((sum, shelf) => sum + evictWild(shelf, this.id, this.#clocks), 0);
    if (count > 0) this.#tally.warn("time-outlier", "rows with stamps far in the future have been evicted", count);
  }

  /** Tells the guards of the floors, and counts the rows that came too late for them. */
  #review(topics: TopicId[]): TopicId[] {
    for (const topic of topics) {
      const { name, fields, floor, rowsBelowFloor } = unwrap(this.#stores.reader.getMetadata(topic));
      const guard = this.guards.get(name);
      if (!guard) continue;
      this.#hasGrown ||= fields.length !== this.#fieldCounts.get(topic);
      this.#fieldCounts.set(topic, fields.length);
      guard.floor = floor ?? MIN_TIMESTAMP;
      const lost = rowsBelowFloor - (this.#rowsBelowFloor.get(topic) ?? 0);
      if (lost <= 0) continue;
      this.#rowsBelowFloor.set(topic, rowsBelowFloor);
      this.#tally.rows -= lost;
      this.#tally.warn("dropped", `${name}: rows came with stamps older than what is kept; raise --retain`, lost);
    }
    return topics;
  }
}
