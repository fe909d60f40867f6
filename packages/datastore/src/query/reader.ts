/** The public way to read an engine: listings, rows and series. */
import {
  ALL_TIME,
  type DatasetId,
  fail,
  type Field,
  type FieldHandle,
  MIN_TIMESTAMP,
  ok,
  type Range,
  type Result,
  type TimeDomainId,
  type Timestamp,
  type TopicId,
  type TypeTreeNode,
} from "@pj/base";
import type { Catalog, DatasetInfo, TimeDomain } from "../catalog/catalog.js";
import type { TopicInfo } from "../catalog/topic.js";
import type { Snapshot } from "../store/snapshot.js";
import { latestAt } from "./latest-at.js";
import { rangeQuery, type RowCursor } from "./row-cursor.js";
import type { Row } from "./row.js";
import { Series } from "./series.js";
import { StringSeries } from "./string-series.js";
import { typeTreeOf } from "./type-tree.js";

/** A topic as it is now. Counts and times leave out the rows below the floor. */
export interface TopicMetadata extends TopicInfo {
  /** In order of id. */
  readonly fields: readonly Field[];
  readonly revision: number;
  readonly rowCount: number;
  readonly timeRange: Range<Timestamp> | undefined;
  /** Rows before this time have been evicted. */
  readonly floor: Timestamp | undefined;
  /** How many rows arrived below the floor, and were not stored. */
  readonly rowsBelowFloor: number;
  /** How many times `expandArray` was asked for more than the limit, and the most that it was ever asked for. */
  readonly clampedSamples: number;
  readonly longestArray: number;
  readonly chunkCount: number;
}

/** What has happened to a topic since some revision. */
export interface TopicChanges {
  /** The revision now, to ask with next time. A new topic starts at 0. */
  readonly revision: number;
  /** No row before this time was added or replaced. `undefined` if none was at all; eviction does not count. */
  readonly earliestTime: Timestamp | undefined;
  /** Whether all rows were dropped or swapped, and the floor with them. */
  readonly wasReset: boolean;
}

/** Reads what has been committed. A reader holds no state, so one can be kept for the life of its engine. */
export class DataReader {
  readonly #catalog: Catalog;

  /** @internal */
  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** Those that have not been removed. */
  listDatasets(): DatasetInfo[] {
    return this.#catalog.datasets.list().map(({ info }) => info);
  }

  /** Fails for a dataset that does not exist, or has been removed. */
  getDataset(dataset: DatasetId): Result<DatasetInfo> {
    const found = this.#catalog.datasets.get(dataset);
    return found.ok ? ok(found.value.info) : found;
  }

  /** A copy, with the display offset as it is now. */
  getTimeDomain(timeDomain: TimeDomainId): Result<TimeDomain> {
    const found = this.#catalog.timeDomains.get(timeDomain);
    return found.ok ? ok({ ...found.value }) : found;
  }

  /** In order of creation. */
  listTopics(dataset: DatasetId): Result<TopicInfo[]> {
    const topics = this.#catalog.topicsOf(dataset);
    return topics.ok ? ok(topics.value.map(({ info }) => info)) : topics;
  }

  /** By its whole name. It gives nothing for an unknown dataset either. */
  findTopic(dataset: DatasetId, name: string): TopicInfo | undefined {
    return this.#catalog.datasets.find(dataset)?.topics.get(name)?.info;
  }

  /** By its whole path. It gives nothing for an unknown topic either. */
  findField(topic: TopicId, path: string): Field | undefined {
    return this.#catalog.topics.find(topic)?.fields.find(path);
  }

  /** The topic's schema. A field that it does not describe is a member of the root, named by its whole path. */
  getTypeTree(topic: TopicId): Result<TypeTreeNode> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    return ok(typeTreeOf(this.#catalog.schemas.getSchema(found.value.info.schema)?.tree, found.value.fields.list()));
  }

  /** What has happened to a topic since one of its revisions. */
  changesSince(topic: TopicId, revision: number): Result<TopicChanges> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    const { changes } = found.value;
    const wasReset = changes.resetRevision > revision;
    return ok({ revision: changes.revision, earliestTime: changes.earliestSince(revision), wasReset });
  }

  /** A topic's fields, count of rows and span of time, as they are now. */
  getMetadata(topic: TopicId): Result<TopicMetadata> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    const { info, fields, changes, store, clampedSamples, longestArray } = found.value;
    const { rowCount, timeRange, floor } = store;
    return ok({
      // Named one by one, as spreading a frozen object is slow, and a live session asks for every topic at each commit.
      id: info.id,
      dataset: info.dataset,
      name: info.name,
      schema: info.schema,
      maxChunkRows: info.maxChunkRows,
      arrayExpansionLimit: info.arrayExpansionLimit,
      fields: fields.list(),
      revision: changes.revision,
      rowCount,
      timeRange,
      floor: floor === MIN_TIMESTAMP ? undefined : floor,
      rowsBelowFloor: store.rowsBelowFloor,
      clampedSamples,
      longestArray,
      chunkCount: store.chunkCount,
    });
  }

  /** The rows in a range; by default, all. */
  rangeQuery(topic: TopicId, range: Range<Timestamp> = ALL_TIME): Result<RowCursor> {
    const found = this.#catalog.topics.get(topic);
    return found.ok ? ok(rangeQuery(found.value.snapshot(), found.value.fields, range)) : found;
  }

  /** The last row at or before a time; of equal ones, the last to arrive. `undefined` before the first row. */
  latestAt(topic: TopicId, time: Timestamp): Result<Row | undefined> {
    const found = this.#catalog.topics.find(topic);
    if (!found) return this.#catalog.topics.unknown(topic);
    return ok(latestAt(found.snapshot(), found.fields, time));
  }

  /** A snapshot of a numeric or bool field. */
  series(field: FieldHandle): Result<Series> {
    return this.#view(field, Series);
  }

  /** A snapshot of a string field. */
  stringSeries(field: FieldHandle): Result<StringSeries> {
    return this.#view(field, StringSeries);
  }

  #view<T>(handle: FieldHandle, View: new (field: Field, snapshot: Snapshot) => T): Result<T> {
    const topic = this.#catalog.topics.get(handle.topic);
    if (!topic.ok) return topic;
    const field = topic.value.fields.resolve(handle);
    if (!field) return topic.value.fields.explain(handle);
    const isString = field.type === "string";
    if (isString === (View === StringSeries)) return ok(new View(field, topic.value.snapshot()));
    return fail(
      "type-mismatch",
      `field "${field.path}" is ${field.type}; read it with ${isString ? "stringSeries" : "series"}`,
    );
  }
}
