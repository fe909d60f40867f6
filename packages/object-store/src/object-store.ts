import { fail, IdSequence, isTimestamp, OK, ok } from "@pj/base";
import type {
  DatasetId,
  Failure,
  ObjectMetadata,
  ObjectTopicId,
  PayloadFetcher,
  Range,
  Result,
  Timestamp,
  Uid,
} from "@pj/base";
import { Catalog } from "./catalog.js";
import { Entry, type ObjectEntry } from "./entry.js";
import type { ObjectTopicInfo, ObjectTopicOptions, RetentionBudget, Topic } from "./topic.js";

/** Entries in arrival order, and the cursor to pass next time. */
export interface Drained {
  readonly entries: readonly ObjectEntry[];
  readonly cursor: Uid;
}

/** A dataset to fold into another, with what to add to its times. */
export interface ObjectMergeSource {
  readonly dataset: DatasetId;
  readonly shiftNs?: bigint | undefined;
}

/** What a merge did. */
export interface ObjectMergeReport {
  readonly changedTopics: readonly ObjectTopicId[];
  /** Topics whose metadata differs from their namesake's. Their payloads would be misread there, so they stay apart. */
  readonly conflicts: readonly { readonly dataset: DatasetId; readonly name: string; readonly keptAs: string }[];
}

function unknownTopic(id: ObjectTopicId): Failure {
  return fail("unknown-topic", `there is no object topic with id ${id}; register it first`);
}

function checkBudget({ windowNs = 0n, maxBytes = 0 }: RetentionBudget): Result {
  if (typeof windowNs === "bigint" && windowNs >= 0n && maxBytes >= 0) return OK;
  return fail("bad-argument", "a budget takes windowNs as a bigint and maxBytes, neither negative; 0 means no limit");
}

function isSameMetadata(a: ObjectMetadata, b: ObjectMetadata): boolean {
  return Object.keys({ ...a, ...b }).every((key) => Object.is(a[key], b[key]));
}

/**
 * Holds timestamped opaque payloads in topics. Finding an entry is synchronous; only reading its bytes may wait. An
 * entry that moves to another topic or store arrives there anew, with a new uid.
 */
export class ObjectStore {
  readonly #catalog = new Catalog();
  readonly #uids = new IdSequence();

  /** Adds a topic, whose name must be new to its dataset. */
  registerTopic(dataset: DatasetId, name: string, options: ObjectTopicOptions = {}): Result<ObjectTopicId> {
    if (this.#catalog.find(dataset, name)) {
      return fail("duplicate-name", `dataset ${dataset} already has an object topic "${name}"; use another name`);
    }
    if (options.id !== undefined && !this.#catalog.isFree(options.id)) {
      return fail("id-taken", `object topic "${name}" cannot have id ${options.id}; ask for an unused one from 1 up`);
    }
    const budget = checkBudget(options.budget ?? {});
    return budget.ok ? ok(this.#catalog.add(dataset, name, options).id) : budget;
  }

  getTopic(id: ObjectTopicId): ObjectTopicInfo | undefined {
    return this.#catalog.get(id)?.describe();
  }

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
    return this.#with(id, ({ timeline }) => {
      const count = timeline.countAtOrBefore(time);
      return count > 0 ? count - 1 : undefined;
    });
  }

  /** The entry with an index in time order. */
  entryAt(id: ObjectTopicId, index: number): Result<ObjectEntry | undefined> {
    return this.#with(id, ({ timeline }) =>
      Number.isInteger(index) ? timeline.slice(index, index + 1)[0] : undefined,
    );
  }

  entryByUid(id: ObjectTopicId, uid: Uid): Result<ObjectEntry | undefined> {
    return this.#with(id, ({ arrivals }) => arrivals.find(uid));
  }

  /** In time order. */
  entriesInRange(id: ObjectTopicId, { min, max }: Range<Timestamp>): Result<ObjectEntry[]> {
    return this.#with(id, ({ timeline }) =>
      timeline.slice(timeline.countAtOrBefore(min - 1n), timeline.countAtOrBefore(max)),
    );
  }

  /** A copy of every entry's time, in order. */
  timestamps(id: ObjectTopicId): Result<BigInt64Array> {
    return this.#with(id, ({ timeline }) => BigInt64Array.from(timeline.slice(0, timeline.size), ({ time }) => time));
  }

  /** The retained entries that arrived after a cursor, late ones included. Start from `NO_UID`. */
  drainNewSince(id: ObjectTopicId, cursor: Uid): Result<Drained> {
    return this.#with(id, ({ arrivals }) => {
      const entries = arrivals.after(cursor);
      return { entries, cursor: entries.at(-1)?.uid ?? cursor };
    });
  }

  /** The bytes of the owned payloads of one dataset or of all. */
  memoryUsage(dataset?: DatasetId): number {
    return this.#catalog.list(dataset).reduce((sum, topic) => sum + topic.ownedBytes, 0);
  }

  /** Drops the entries before a time, in one dataset or in all. An entry at the cutoff stays. */
  evictBefore(cutoff: Timestamp, dataset?: DatasetId): void {
    for (const topic of this.#catalog.list(dataset)) topic.evictBefore(cutoff);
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

  /** Moves all entries, or none, to the topics with the same ids and names in another store. Gives those that changed. */
  flushTo(other: ObjectStore): Result<ObjectTopicId[]> {
    if (other === this) return fail("bad-argument", "an object store cannot flush to itself; pass another one");
    const filled = this.#catalog.list().filter(({ timeline }) => timeline.size > 0);
    const stray = filled.find(({ id, dataset, name }) => other.#catalog.find(dataset, name)?.id !== id);
    if (stray) {
      const missing = `object topic "${stray.name}" with id ${stray.id} in dataset ${stray.dataset}`;
      return fail("mismatch", `the other store has no ${missing}; register it there first`);
    }
    for (const topic of filled) other.#adopt(other.#catalog.get(topic.id)!, topic.takeAll(), 0n);
    return ok(filled.map(({ id }) => id));
  }

  /**
   * Gives `target` the topics of a dataset of `source`, which loses them. A topic whose name is still there keeps its
   * id and budget; the others go. Gives the topics that `target` now has.
   */
  replaceDatasetFrom(target: DatasetId, source: ObjectStore, sourceDataset: DatasetId): Result<ObjectTopicId[]> {
    if (source === this && sourceDataset === target) {
      return fail("bad-argument", `dataset ${target} cannot replace itself; load the new data into another one`);
    }
    for (const old of this.#catalog.list(target)) {
      if (!source.#catalog.find(sourceDataset, old.name)) this.#catalog.remove(old);
    }
    const changed = source.#catalog.list(sourceDataset).map((from) => {
      const to = this.#catalog.find(target, from.name) ?? this.#catalog.add(target, from.name, { budget: from.budget });
      to.metadata = from.metadata;
      to.takeAll();
      this.#adopt(to, from.takeAll(), 0n);
      return to.id;
    });
    source.removeDataset(sourceDataset);
    return ok(changed);
  }

  /** Moves the entries of other datasets into `target`, all or none, matching topics by name. */
  mergeDatasets(target: DatasetId, sources: readonly ObjectMergeSource[]): Result<ObjectMergeReport> {
    const checked = this.#checkMerge(target, sources);
    if (!checked.ok) return checked;
    const changed = new Set<ObjectTopicId>();
    const conflicts: ObjectMergeReport["conflicts"][number][] = [];
    for (const { dataset, shiftNs = 0n } of sources) {
      for (const from of this.#catalog.list(dataset)) {
        const to = this.#topicToMergeInto(target, from);
        if (to.name !== from.name) conflicts.push({ dataset, name: from.name, keptAs: to.name });
        this.#adopt(to, from.takeAll(), shiftNs);
        this.#catalog.remove(from);
        changed.add(to.id);
      }
    }
    return ok({ changedTopics: [...changed], conflicts });
  }

  #checkMerge(target: DatasetId, sources: readonly ObjectMergeSource[]): Result {
    if (new Set([target, ...sources.map(({ dataset }) => dataset)]).size <= sources.length) {
      return fail("bad-argument", "a merge names a dataset twice; list each source once, and not the target");
    }
    for (const { dataset, shiftNs = 0n } of sources) {
      for (const { name, timeRange } of this.listTopics(dataset)) {
        if (!timeRange || (isTimestamp(timeRange.min + shiftNs) && isTimestamp(timeRange.max + shiftNs))) continue;
        return fail("bad-time", `a shift of ${shiftNs} ns takes "${name}" outside int64; use a smaller one`);
      }
    }
    return OK;
  }

  #topicToMergeInto(target: DatasetId, { name, metadata, budget }: Topic): Topic {
    for (let attempt = 1; ; attempt++) {
      const candidate = attempt === 1 ? name : `${name}_${attempt}`;
      const topic = this.#catalog.find(target, candidate) ?? this.#catalog.add(target, candidate, { metadata, budget });
      if (isSameMetadata(topic.metadata, metadata)) return topic;
    }
  }

  #adopt(topic: Topic, entries: readonly Entry[], shiftNs: bigint): void {
    for (const { time, content } of entries) topic.push(new Entry(this.#uids.next(), time + shiftNs, content));
  }

  #push(id: ObjectTopicId, time: Timestamp, content: Uint8Array | PayloadFetcher): Result {
    const topic = this.#catalog.get(id);
    if (!topic) return unknownTopic(id);
    if (!isTimestamp(time)) {
      return fail("bad-time", `"${topic.name}" got the time ${String(time)}; pass nanoseconds as an int64 bigint`);
    }
    topic.push(new Entry(this.#uids.next(), time, content));
    return OK;
  }

  #with<T>(id: ObjectTopicId, use: (topic: Topic) => T): Result<T> {
    const topic = this.#catalog.get(id);
    return topic ? ok(use(topic)) : unknownTopic(id);
  }
}
