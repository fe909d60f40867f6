import { NO_UID } from "@pj/base";
import type { CatalogObjectTopic, DatasetId, ObjectMetadata, ObjectTopicId, Range, Timestamp } from "@pj/base";
import { Arrivals } from "./arrivals.js";
import type { Entry } from "./entry.js";
import { Timeline } from "./timeline.js";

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
  timeline: Timeline = new Timeline();
  arrivals: Arrivals = new Arrivals();
  ownedBytes = 0;
  #remembered: Entry | undefined;

  constructor(id: ObjectTopicId, dataset: DatasetId, options: ObjectTopicOptions) {
    this.id = id;
    this.dataset = dataset;
    this.name = options.name;
    this.metadata = Object.freeze({ ...options.metadata });
    this.budget = Object.freeze({ ...options.budget });
  }

  describe(): ObjectTopicInfo {
    const { id, dataset, name, metadata, budget, ownedBytes } = this;
    const { first, last, size } = this.timeline;
    const timeRange = first && last && { min: first.time, max: last.time };
    return { id, dataset, name, metadata, budget, storedBytes: ownedBytes, entryCount: size, timeRange };
  }

  push(entry: Entry): void {
    this.timeline.insert(entry);
    this.arrivals.add(entry);
    this.ownedBytes += entry.ownedBytes;
    this.applyBudget();
  }

  applyBudget(): void {
    const { retainNs, maxBytes } = this.budget;
    if (retainNs && this.timeline.last) this.evictBefore(this.timeline.last.time - retainNs);
    if (maxBytes) while (this.ownedBytes > maxBytes && this.timeline.size > 1) this.#evictFirst();
  }

  latestAt(time: Timestamp): Entry | undefined {
    const entry = this.timeline.latestAt(time);
    if (entry && entry !== this.#remembered) this.#remember(typeof entry.content === "function" ? entry : undefined);
    return entry;
  }

  /** Tells whether any entry went. */
  evictBefore(cutoff: Timestamp): boolean {
    const { size } = this.timeline;
    while (this.timeline.first && this.timeline.first.time < cutoff) this.#evictFirst();
    return this.timeline.size < size;
  }

  /** Empties the topic, and gives its entries in arrival order. */
  takeAll(): Entry[] {
    const entries = this.arrivals.after(NO_UID);
    this.timeline = new Timeline();
    this.arrivals = new Arrivals();
    this.ownedBytes = 0;
    this.#remember(undefined);
    return entries;
  }

  #evictFirst(): void {
    const entry = this.timeline.first!;
    this.timeline.removeFirst();
    this.arrivals.remove(entry);
    this.ownedBytes -= entry.ownedBytes;
    if (entry === this.#remembered) this.#remember(undefined);
  }

  #remember(entry: Entry | undefined): void {
    this.#remembered?.remember(false);
    entry?.remember(true);
    this.#remembered = entry;
  }
}
