/** The entry point of the object store. It checks arguments, and leaves the work to its topics. */
import { fail, isTimestamp, OK, ok } from "@pj/base";
import type { DatasetId, Failure, ObjectTopicId, PayloadFetcher, Range, Result, Timestamp, Uid } from "@pj/base";
import { badTime } from "@pj/base/internal/host-rules";
import { Catalog } from "./catalog.js";
import { Entry, type ObjectEntry } from "./entry.js";
import type { ObjectTopicInfo, ObjectTopicOptions, RetentionBudget, Topic } from "./topic.js";
import { flushTo, mergeDatasets, type ObjectMergeReport, type ObjectMergeSource, replaceDataset } from "./transfer.js";

/** Entries in arrival order, and the cursor to pass next time. */
export interface Drained {
  readonly entries: readonly ObjectEntry[];
  readonly cursor: Uid;
}

function unknownTopic(id: ObjectTopicId): Failure {
  return fail("unknown-topic", `there is no object topic with id ${id}; register it first`);
}

function checkBudget({ retainNs = 0n, maxBytes = 0 }: RetentionBudget): Result {
  if (typeof retainNs === "bigint" && retainNs >= 0n && maxBytes >= 0) return OK;
  return fail("bad-argument", "a budget takes retainNs as a bigint and maxBytes, neither negative; 0 means no limit");
}

/**
 * Holds timestamped opaque payloads in topics. Finding an entry is synchronous; only reading its bytes may wait. An
 * entry that moves to another topic or store arrives there anew, with a new uid.
 */
export class ObjectStore {
  readonly #catalog = new Catalog();

  /** Adds a topic, whose name must be new to its dataset. */
  registerTopic(dataset: DatasetId, options: ObjectTopicOptions): Result<ObjectTopicId> {
    const { name } = options;
    if (this.#catalog.find(dataset, name)) {
      return fail("duplicate-name", `dataset ${dataset} already has an object topic "${name}"; use another name`);
    }
    if (options.id !== undefined && !this.#catalog.isFree(options.id)) {
      return fail("id-taken", `object topic "${name}" cannot have id ${options.id}; ask for an unused one from 1 up`);
    }
    const budget = checkBudget(options.budget ?? {});
    return budget.ok ? ok(this.#catalog.add(dataset, options).id) : budget;
  }

  /** A topic as it is now. Fails for one that has been removed. */
  getTopic(id: ObjectTopicId): Result<ObjectTopicInfo> {
    return this.#with(id, (topic) => topic.describe());
  }

  /** By its exact name. Gives nothing if the dataset has none. */
  findTopic(dataset: DatasetId, name: string): ObjectTopicInfo | undefined {
    return this.#catalog.find(dataset, name)?.describe();
  }

  /** The topics of one dataset or of all, in order of registration. */
  listTopics(dataset?: DatasetId): ObjectTopicInfo[] {
    return this.#catalog.list(dataset).map((topic) => topic.describe());
  }

  /** Replaces a topic's budget, which applies now and after each push. */
  setRetentionBudget(id: ObjectTopicId, budget: RetentionBudget): Result {
    const checked = checkBudget(budget);
    if (!checked.ok) return checked;
    return this.#with(id, (topic) => {
      topic.budget = Object.freeze({ ...budget });
      topic.applyBudget();
    });
  }

  /** Keeps the bytes without copying them, so the caller must not change them afterwards. */
  pushOwned(id: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result {
    if (payload instanceof Uint8Array) return this.#push(id, time, payload);
    return fail("type-mismatch", "pushOwned takes a Uint8Array; use pushLazy for a function");
  }

  /** Keeps only the way to fetch the bytes, which counts as no memory. */
  pushLazy(id: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result {
    if (typeof fetch === "function") return this.#push(id, time, fetch);
    return fail("type-mismatch", "pushLazy takes a function; use pushOwned for bytes");
  }

  /** The last entry at or before a time. Its payload is fetched only once, for as long as it stays the answer. */
  latestAt(id: ObjectTopicId, time: Timestamp): Result<ObjectEntry | undefined> {
    const topic = this.#catalog.get(id);
    return topic ? ok(topic.latestAt(time)) : unknownTopic(id);
  }

  /** The index, in time order, of the last entry at or before a time. */
  indexAt(id: ObjectTopicId, time: Timestamp): Result<number | undefined> {
    return this.#with(id, ({ byTime }) => {
      const count = byTime.countAtOrBefore(time);
      return count > 0 ? count - 1 : undefined;
    });
  }

  /** The entry with an index in time order. */
  entryAt(id: ObjectTopicId, index: number): Result<ObjectEntry | undefined> {
    return this.#with(id, ({ byTime }) => (Number.isInteger(index) ? byTime.slice(index, index + 1)[0] : undefined));
  }

  /** Gives nothing for an entry that the topic does not hold, as after eviction. */
  entryByUid(id: ObjectTopicId, uid: Uid): Result<ObjectEntry | undefined> {
    return this.#with(id, ({ byArrival }) => byArrival.find(uid));
  }

  /** In time order. */
  entriesInRange(id: ObjectTopicId, { min, max }: Range<Timestamp>): Result<ObjectEntry[]> {
    return this.#with(id, ({ byTime }) => byTime.slice(byTime.countAtOrBefore(min - 1n), byTime.countAtOrBefore(max)));
  }

  /** A copy of every entry's time, in order. */
  readTimes(id: ObjectTopicId): Result<BigInt64Array> {
    return this.#with(id, ({ byTime }) => BigInt64Array.from(byTime.slice(0, byTime.size), ({ time }) => time));
  }

  /** The retained entries that arrived after a cursor, late ones included. Start from `NO_UID`. */
  drainNewSince(id: ObjectTopicId, cursor: Uid): Result<Drained> {
    return this.#with(id, ({ byArrival }) => {
      const entries = byArrival.after(cursor);
      return { entries, cursor: entries.at(-1)?.uid ?? cursor };
    });
  }

  /** The bytes of the owned payloads of one dataset or of all. */
  memoryUsage(dataset?: DatasetId): number {
    return this.#catalog.list(dataset).reduce((sum, topic) => sum + topic.ownedBytes, 0);
  }

  /**
   * Drops the entries before a time, in one dataset or in all. One at the cutoff stays. Gives the topics that changed.
   */
  evictBefore(cutoff: Timestamp, dataset?: DatasetId): Result<ObjectTopicId[]> {
    if (!isTimestamp(cutoff)) return badTime(cutoff);
    return ok(this.#catalog.list(dataset).flatMap((topic) => (topic.evictBefore(cutoff) ? [topic.id] : [])));
  }

  /** The same for one topic. Tells whether any entry went. */
  evictTopicBefore(id: ObjectTopicId, cutoff: Timestamp): Result<boolean> {
    return isTimestamp(cutoff) ? this.#with(id, (topic) => topic.evictBefore(cutoff)) : badTime(cutoff);
  }

  /** Drops every entry of one dataset or of all. The topics stay, with their ids. */
  clear(dataset?: DatasetId): void {
    for (const topic of this.#catalog.list(dataset)) topic.takeAll();
  }

  /** Drops a topic, whose id is never used again. */
  removeTopic(id: ObjectTopicId): Result {
    return this.#with(id, (topic) => this.#catalog.remove(topic));
  }

  /** Drops every topic of a dataset. */
  removeDataset(dataset: DatasetId): void {
    for (const topic of this.#catalog.list(dataset)) this.#catalog.remove(topic);
  }

  /**
   * Moves all entries, or none, to the topics with the same ids and names in another store. Gives those that changed.
   */
  flushTo(other: ObjectStore): Result<ObjectTopicId[]> {
    return flushTo(this.#catalog, other.#catalog);
  }

  /**
   * Gives `target` the topics of a dataset of `source`, which loses them. A topic whose name is still there keeps its
   * id and budget; the others go, but for those in `keep`. Gives the topics that came from `source`.
   */
  replaceDatasetFrom(
    target: DatasetId,
    source: ObjectStore,
    sourceDataset: DatasetId,
    { keep }: { readonly keep?: readonly ObjectTopicId[] | undefined } = {},
  ): Result<ObjectTopicId[]> {
    return replaceDataset(this.#catalog, target, source.#catalog, sourceDataset, new Set(keep));
  }

  /** Moves the entries of other datasets into `target`, all or none, matching topics by name. */
  mergeDatasets(target: DatasetId, sources: readonly ObjectMergeSource[]): Result<ObjectMergeReport> {
    return mergeDatasets(this.#catalog, target, sources);
  }

  #push(id: ObjectTopicId, time: Timestamp, content: Uint8Array | PayloadFetcher): Result {
    const topic = this.#catalog.get(id);
    if (!topic) return unknownTopic(id);
    if (!isTimestamp(time)) {
      return fail("bad-time", `"${topic.name}" got the time ${String(time)}; pass nanoseconds as an int64 bigint`);
    }
    topic.push(new Entry(this.#catalog.uids.next(), time, content));
    return OK;
  }

  #with<T>(id: ObjectTopicId, use: (topic: Topic) => T): Result<T> {
    const topic = this.#catalog.get(id);
    return topic ? ok(use(topic)) : unknownTopic(id);
  }
}
