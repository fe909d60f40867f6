// What a dataset that was loaded lazily knows of its file.
import type { DatasetId, Range, Timestamp, Warning } from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { ObjectTopicInfo } from "@pj/object-store";
import type { Stores } from "../stores.js";
import type { TopicTimes } from "../time/usual-range.js";
import type { Extent } from "./extents.js";
import type { FieldChoice } from "./field-choice.js";
import type { Outline } from "./outline.js";

/** A topic that was only listed. */
export interface LazyTopic {
  readonly outline: Outline;
  /** Whether its fields are those that some of its rows had, so that others may show more. */
  readonly isSampled: boolean;
  /** The stored times whose rows are all in memory. */
  fetched: Range<Timestamp> | undefined;
  /** The fields whose values those rows have. */
  fields: FieldChoice;
  /** Whether it has ever been in memory whole. */
  wasWhole: boolean;
  /** The higher, the more recently. */
  usedAt: number;
}

/** The fields that are wanted, by topic. */
export type WantedFields = ReadonlyMap<string, FieldChoice>;

/** How the caller of a fetch follows and cancels it. */
export interface Watch {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** The topics of a dataset that can be read from its file again, and which of their rows are in memory. */
export interface LazySide {
  readonly topics: ReadonlyMap<string, LazyTopic>;
  /** Those of the file, as far as it has been read. */
  readonly warnings: readonly Warning[];
  readonly maxMemoryBytes: number;
  readonly isClosed: boolean;
  /** Whether a topic's rows in a range of stored times are in memory or, without a range, those of any range. */
  has(name: string, range?: Range<Timestamp>, fields?: FieldChoice): boolean;
  /** A stored topic, with the count and the times of all its rows. */
  describe(topic: TopicMetadata): TopicMetadata;
  /** Adds to described topics where the rows lie that are not in memory. */
  withStretches(topics: readonly TopicMetadata[]): TopicTimes[];
  /** Where a topic's rows lie in its file, and what they would take in memory. */
  extentsOf(name: string): Extent[];
  /** What the rows that `fetch` would read are likely to take at most. */
  bytesToFetch(wanted: WantedFields, range: Range<Timestamp>): number;
  /**
   * Brings some topics' rows in a range of stored times into memory, in one pass, with all fields unless that is too much
   * for `maxMemoryBytes`. Tells whether any are there for the first time.
   */
  fetch(wanted: WantedFields, range: Range<Timestamp>, watch: Watch): Promise<boolean>;
  /**
   * Reads some topics without keeping their rows, so that their fields, their counts of objects and the warnings are
   * those of a whole load. It spares the topics of which that is known already. Their fields get new handles.
   */
  survey(names: readonly string[], watch: Watch): Promise<void>;
  /** A topic of objects, with the count that a survey has found. */
  describeObjects(topic: ObjectTopicInfo): ObjectTopicInfo;
  /** Frees a topic's rows until it is fetched again. */
  evict(name: string): void;
  /** Takes note of topics that have been removed for good. */
  forget(picks: (topic: string) => boolean): void;
  /** Follows its dataset's contents into another. */
  movedTo(stores: Stores, id: DatasetId): this;
  /** Never drops the topics that are in memory now, as they may have rows that the file lacks. */
  keepFetched(): void;
  /** To be called once the dataset has been removed, reloaded or merged. A fetch that is under way then changes nothing. */
  close(): void;
}
