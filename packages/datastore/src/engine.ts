/** The entry point of the datastore. It checks arguments, and leaves the work to the folders beside it. */
import {
  type DatasetId,
  fail,
  type Field,
  type FieldId,
  type FieldSpec,
  isTimestamp,
  OK,
  ok,
  type Result,
  type TimeDomainId,
  type Timestamp,
  type TopicId,
} from "@pj/base";
import { badTime } from "@pj/base/internal/host-rules";
import { Catalog, type DatasetOptions, type TimeDomainOptions, type TopicOptions } from "./catalog/catalog.js";
import type { Topic } from "./catalog/topic.js";
import { DataReader, type TopicChanges } from "./query/reader.js";
import type { TypeRegistry } from "./schema/type-registry.js";
import { flushTo } from "./transfer/flush-to.js";
import { mergeDatasets, type MergeReport, type MergeSource } from "./transfer/merge-datasets.js";
import { replaceDataset, type ReplaceOptions } from "./transfer/replace-dataset.js";
import { openBatch, type WriteBatch } from "./write/write-batch.js";
import { DataWriter } from "./write/writer.js";

/** Owns all datasets, topics and rows. It is synchronous and deterministic, and one thread owns it. */
export class DataEngine {
  readonly #catalog = new Catalog();

  /** The schemas that topics can be created from. */
  get typeRegistry(): TypeRegistry {
    return this.#catalog.schemas;
  }

  /** Each writer gathers rows of its own, which no reader sees until they are committed. */
  createWriter(): DataWriter {
    return new DataWriter(this.#catalog);
  }

  /** A reader sees each commit as soon as it is made, so one serves for the engine's whole life. */
  createReader(): DataReader {
    return new DataReader(this.#catalog);
  }

  /** Adds a clock, whose display offset the datasets on it share. */
  createTimeDomain(options: TimeDomainOptions): Result<TimeDomainId> {
    const domain = this.#catalog.createTimeDomain(options);
    return domain.ok ? ok(domain.value.id) : domain;
  }

  /** Display time is stored time minus this offset. */
  setDisplayOffset(timeDomain: TimeDomainId, offsetNs: bigint): Result {
    const domain = this.#catalog.timeDomains.get(timeDomain);
    if (!domain.ok) return domain;
    if (!isTimestamp(offsetNs)) return badTime(offsetNs);
    domain.value.displayOffsetNs = offsetNs;
    return OK;
  }

  /** Adds a group of topics that came from one source. */
  createDataset(options: DatasetOptions): Result<DatasetId> {
    const dataset = this.#catalog.createDataset(options);
    return dataset.ok ? ok(dataset.value.info.id) : dataset;
  }

  /** Adds a topic, whose name must be new in its dataset. */
  createTopic(dataset: DatasetId, options: TopicOptions): Result<TopicId> {
    const topic = this.#catalog.createTopic(dataset, options);
    return topic.ok ? ok(topic.value.info.id) : topic;
  }

  /** Adds a field under the next id, or under a free one that the caller asks for. */
  createTopicField(topic: TopicId, field: FieldSpec & { readonly id?: FieldId | undefined }): Result<Field> {
    const found = this.#catalog.topics.get(topic);
    return found.ok ? found.value.addField(field, field.id) : found;
  }

  /** Makes flushed rows visible, and gives each topic that changed, once. Rows of a retired topic are let go. */
  commitChunks(batch: WriteBatch): Result<TopicId[]> {
    const opened = openBatch(batch, this.#catalog);
    if (!opened.ok) return opened;
    opened.value.markCommitted();
    const changed = opened.value.parts.filter(
      (part) => !part.topic.isRetired && part.topic.edit((store) => part.commitTo(store)),
    );
    return ok(changed.map(({ topic }) => topic.info.id));
  }

  /** Drops a topic's rows at or after `time` and commits a batch of that topic, as one revision. */
  replaceFrom(topic: TopicId, time: Timestamp, batch: WriteBatch): Result {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    if (!isTimestamp(time)) return badTime(time);
    const opened = openBatch(batch, this.#catalog);
    if (!opened.ok) return opened;
    const { parts } = opened.value;
    if (parts.some((part) => part.topic !== found.value)) {
      return fail(
        "bad-batch",
        `the batch holds rows of other topics than "${found.value.info.name}"; make it with flush(topic)`,
      );
    }
    opened.value.markCommitted();
    found.value.edit((store) => {
      store.truncateFrom(time);
      for (const part of parts) part.commitTo(store);
    });
    return OK;
  }

  /** The same as a reader's `changesSince`. */
  changesSince(topic: TopicId, revision: number): Result<TopicChanges> {
    return this.createReader().changesSince(topic, revision);
  }

  /** Encodes the open tails of a dataset whose source has ended. Rows can still be added afterwards. */
  sealDataset(dataset: DatasetId): Result {
    const done = this.#change(dataset, (topic) => topic.edit((store) => store.sealTail()));
    return done.ok ? OK : done;
  }

  /** Cuts each topic, of one dataset or of all, at its own newest time minus the window. Gives those that changed. */
  enforceRetention(retainNs: bigint, dataset?: DatasetId): Result<TopicId[]> {
    if (typeof retainNs !== "bigint" || retainNs < 0n) {
      return fail("bad-argument", `the window is ${retainNs}; pass a bigint of nanoseconds, 0 or more`);
    }
    return this.#change(dataset, (topic) => {
      const newest = topic.store.timeRange?.max;
      return newest !== undefined && topic.evictBefore(newest - retainNs);
    });
  }

  /** Raises the floor of each topic, of one dataset or of all. A row at the cutoff stays. Gives those that changed. */
  evictBefore(cutoff: Timestamp, dataset?: DatasetId): Result<TopicId[]> {
    return isTimestamp(cutoff) ? this.#change(dataset, (topic) => topic.evictBefore(cutoff)) : badTime(cutoff);
  }

  /** Raises one topic's floor, and tells whether it rose. A row at the cutoff stays. */
  evictTopicBefore(topic: TopicId, cutoff: Timestamp): Result<boolean> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    return isTimestamp(cutoff) ? ok(found.value.evictBefore(cutoff)) : badTime(cutoff);
  }

  /** Drops a dataset's rows and floors. Its topics and fields keep their ids. */
  clearDatasetChunks(dataset: DatasetId): Result<TopicId[]> {
    return this.#change(dataset, (topic) => {
      topic.clear();
      return true;
    });
  }

  /** Drops one topic's rows and floor. Its fields keep their ids. */
  clearTopic(topic: TopicId): Result {
    const found = this.#catalog.topics.get(topic);
    if (found.ok) found.value.clear();
    return found.ok ? OK : found;
  }

  /** Frees and unlists a topic. Its id is never used again. */
  retireTopic(topic: TopicId): Result {
    const found = this.#catalog.topics.get(topic);
    if (found.ok) this.#catalog.retireTopic(found.value);
    return found.ok ? OK : found;
  }

  /** Retires a dataset's topics and unlists it. Its id is never used again. */
  removeDataset(dataset: DatasetId): Result {
    const found = this.#catalog.datasets.get(dataset);
    if (found.ok) this.#catalog.removeDataset(found.value);
    return found.ok ? OK : found;
  }

  /**
   * Gives `target` the contents of a dataset of this or another engine, and removes that one. Topics of the same name,
   * and fields of the same path and type, keep their ids; the rest are retired. Gives the changed and retired topics.
   */
  replaceDatasetFrom(
    target: DatasetId,
    source: DataEngine,
    sourceDataset: DatasetId,
    options: ReplaceOptions = {},
  ): Result<TopicId[]> {
    return replaceDataset(this.#catalog, target, source.#catalog, sourceDataset, options);
  }

  /** Folds datasets into `target`, matching topics by name and fields by path, and removes them. All or nothing. */
  mergeDatasets(target: DatasetId, sources: readonly MergeSource[]): Result<MergeReport> {
    return mergeDatasets(this.#catalog, target, sources);
  }

  /**
   * Moves every committed row to another engine, all or nothing, and gives the topics that gained rows. Each must be
   * there with the same id, name and fields. Chunks are copied only where they overlap the target's in time.
   */
  flushTo(target: DataEngine): Result<TopicId[]> {
    return flushTo(this.#catalog, target.#catalog);
  }

  /**
   * The bytes that one dataset holds, or all: chunks, tails, indexes and the catalog. An unknown dataset holds none.
   */
  memoryUsage(dataset?: DatasetId): number {
    const topics = this.#catalog.topicsOf(dataset);
    return topics.ok ? topics.value.reduce((sum, topic) => sum + topic.byteLength, 0) : 0;
  }

  #change(dataset: DatasetId | undefined, didChange: (topic: Topic) => boolean): Result<TopicId[]> {
    const topics = this.#catalog.topicsOf(dataset);
    return topics.ok ? ok(topics.value.filter(didChange).map(({ info }) => info.id)) : topics;
  }
}
