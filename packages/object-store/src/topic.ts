/** An object topic: its entries, its retention budget, and its one cached payload. */
import { NO_UID } from "@pj/base";
import type { CatalogObjectTopic, DatasetId, ObjectMetadata, ObjectTopicId, Range, Timestamp } from "@pj/base";
import { ArrivalIndex } from "./arrival-index.js";
import type { Entry } from "./entry.js";
import { TimeIndex } from "./time-index.js";

/** How much a topic keeps. Its oldest entries go first, and its newest always stays. 0 or absent means no limit. */
export interface RetentionBudget {
  /** Entries more than this much older than the newest go. */
  readonly retainNs?: bigint | undefined;
  /** Counts owned payloads only. */
  readonly maxBytes?: number | undefined;
}

/** What a new topic starts with. */
export interface ObjectTopicOptions {
  readonly name: string;
  readonly metadata?: ObjectMetadata | undefined;
  readonly budget?: RetentionBudget | undefined;
  /** An id that the store has never used, in place of the next one. */
  readonly id?: ObjectTopicId | undefined;
}

/** A topic as it was when it was listed. */
export interface ObjectTopicInfo extends CatalogObjectTopic {
  readonly budget: RetentionBudget;
  /** Of its owned payloads. */
  readonly storedBytes: number;
  /** Absent while the topic is empty. */
  readonly timeRange: Range<Timestamp> | undefined;
}

/** One topic's entries, indexed by time and by arrival, and kept within its budget. */
export class Topic {
  readonly id: ObjectTopicId;
  readonly dataset: DatasetId;
  readonly name: string;
  metadata: ObjectMetadata;
  budget: RetentionBudget;
  byTime: TimeIndex = new TimeIndex();
  byArrival: ArrivalIndex = new ArrivalIndex();
  ownedBytes = 0;
  /** The last lazy entry that `latestAt` gave. Only it keeps its fetched payload, so a topic holds one at most. */
  #cached: Entry | undefined;

  constructor(id: ObjectTopicId, dataset: DatasetId, options: ObjectTopicOptions) {
    this.id = id;
    this.dataset = dataset;
    this.name = options.name;
    this.metadata = Object.freeze({ ...options.metadata });
    this.budget = Object.freeze({ ...options.budget });
  }

  describe(): ObjectTopicInfo {
    const { id, dataset, name, metadata, budget, ownedBytes } = this;
    const { first, last, size } = this.byTime;
    const timeRange = first && last && { min: first.time, max: last.time };
    return { id, dataset, name, metadata, budget, storedBytes: ownedBytes, entryCount: size, timeRange };
  }

  push(entry: Entry): void {
    this.byTime.insert(entry);
    this.byArrival.add(entry);
    this.ownedBytes += entry.ownedBytes;
    this.applyBudget();
  }

  applyBudget(): void {
    const { retainNs, maxBytes } = this.budget;
    if (retainNs && this.byTime.last) this.evictBefore(this.byTime.last.time - retainNs);
    if (maxBytes) while (this.ownedBytes > maxBytes && this.byTime.size > 1) this.#evictFirst();
  }

  latestAt(time: Timestamp): Entry | undefined {
    const entry = this.byTime.latestAt(time);
    if (entry && entry !== this.#cached) this.#cacheOnly(typeof entry.content === "function" ? entry : undefined);
    return entry;
  }

  /** Tells whether any entry went. */
  evictBefore(cutoff: Timestamp): boolean {
    const { size } = this.byTime;
    while (this.byTime.first && this.byTime.first.time < cutoff) this.#evictFirst();
    return this.byTime.size < size;
  }

  /** Empties the topic, and gives its entries in arrival order. */
  takeAll(): Entry[] {
    const entries = this.byArrival.after(NO_UID);
    this.byTime = new TimeIndex();
    this.byArrival = new ArrivalIndex();
    this.ownedBytes = 0;
    this.#cacheOnly(undefined);
    return entries;
  }

  #evictFirst(): void {
    const entry = this.byTime.first!;
    this.byTime.removeFirst();
    this.byArrival.remove(entry);
    this.ownedBytes -= entry.ownedBytes;
    if (entry === this.#cached) this.#cacheOnly(undefined);
  }

  #cacheOnly(entry: Entry | undefined): void {
    this.#cached?.setCaching(false);
    entry?.setCaching(true);
    this.#cached = entry;
  }
}
