/** The public way to write to an engine: by row, by field, or by whole columns. */
import {
  type Column,
  type DatasetId,
  fail,
  type Failure,
  type Field,
  type FieldHandle,
  OK,
  ok,
  type PrimitiveType,
  type Result,
  type Timestamp,
  type TopicId,
  type Value,
} from "@pj/base";
import { badTime } from "@pj/base/internal/host-rules";
import type { Catalog, TopicOptions } from "../catalog/catalog.js";
import { expandArray } from "./expand-array.js";
import { OpenRow } from "./open-row.js";
import { Stage } from "./stage.js";
import { FlushedRows, type WriteBatch } from "./write-batch.js";

/**
 * Gathers rows, in any time order, for `DataEngine.commitChunks`. A field that a row leaves out is null. The writer
 * keeps no array that it is handed, and a refused row or batch changes nothing.
 */
export class DataWriter {
  readonly #catalog: Catalog;
  /** Only of the topics written since their last flush, so that an idle topic costs the writer nothing. */
  readonly #stages = new Map<TopicId, Stage>();
  readonly #openRows = new Map<TopicId, OpenRow>();
  /** The last stage and row that were asked for, which spares most calls a look-up. */
  #recentTopic = 0;
  #recent: Stage | undefined = undefined;
  #recentRow: OpenRow | undefined = undefined;

  /** @internal */
  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** The same as `DataEngine.createTopic`. */
  registerTopic(dataset: DatasetId, options: TopicOptions): Result<TopicId> {
    const topic = this.#catalog.createTopic(dataset, options);
    return topic.ok ? ok(topic.value.info.id) : topic;
  }

  /** Creates a topic with the one field `value`. */
  registerScalarSeries(dataset: DatasetId, name: string, type: PrimitiveType = "float64"): Result<Field> {
    const topic = this.#catalog.createTopic(dataset, { name });
    if (!topic.ok) return topic;
    const field = topic.value.addField({ path: "value", type });
    if (!field.ok) this.#catalog.retireTopic(topic.value);
    return field;
  }

  /** Finds a field, or adds it. A new field is null in every earlier row. It keeps the first unit that it is given. */
  ensureColumn(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    if (this.#isInRow(topic) && !found.value.fields.find(path)) return rowIsOpen(topic, `add the field "${path}"`);
    return found.value.ensureField({ path, type, unit });
  }

  /**
   * Makes fields for the elements `path[0]`, `path[1]`, … of a sample's array, up to the topic's limit, and gives how
   * many elements have fields. The schema gives their type; where it has none, `elementType` does.
   */
  expandArray(topic: TopicId, path: string, length: number, elementType: PrimitiveType = "float64"): Result<number> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    if (this.#isInRow(topic)) return rowIsOpen(topic, `expand "${path}"`);
    const tree = this.#catalog.schemas.getSchema(found.value.info.schema)?.tree;
    return expandArray(found.value, tree, path, length, elementType);
  }

  /** Opens a row. Each topic can have one open. */
  beginRow(topic: TopicId, time: Timestamp): Result {
    const row = this.#row(topic);
    if (row === undefined) return this.#unknownTopic(topic);
    if (row.time !== undefined) return rowIsOpen(topic, "begin another");
    if (typeof time !== "bigint" || BigInt.asIntN(64, time) !== time) return badTime(time);
    row.begin(time);
    return OK;
  }

  /** Sets a field of the open row. A failure refuses the whole row, and `finishRow` repeats it. */
  set(handle: FieldHandle, value: Value | null): Result {
    const row = this.#recentRow;
    return row !== undefined && row.trySet(handle, value) ? OK : this.#setChecked(handle, value);
  }

  /** The same as leaving the field out, but it counts as set, so it cannot be set again in this row. */
  setNull(handle: FieldHandle): Result {
    return this.set(handle, null);
  }

  /** Adds the open row to those that wait for a flush. Fails if none is open, or a `set` has refused it. */
  finishRow(topic: TopicId): Result {
    const row = this.#row(topic);
    if (row === undefined) return this.#unknownTopic(topic);
    return row.time === undefined ? (row.refusal ?? noOpenRow(topic)) : row.finish(this.#stage(topic)!);
  }

  /** Writes a whole row in one call. It is fastest with the same fields, in the same order, in every call. */
  appendRow(topic: TopicId, time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    const stage = this.#stage(topic);
    return stage === undefined ? this.#unknownTopic(topic) : stage.appendRow(time, fields, values);
  }

  /** Writes a row for each of `times`. Every column has exactly that many values. */
  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result {
    return this.#stage(topic)?.appendColumns(times, columns) ?? this.#unknownTopic(topic);
  }

  /** Takes a topic's finished rows. An open row stays open. */
  flush(topic: TopicId): WriteBatch {
    const stage = this.#stages.get(topic);
    this.#stages.delete(topic);
    return this.#batchOf(stage ? [stage] : []);
  }

  /** Takes the finished rows of every topic. */
  flushAll(): WriteBatch {
    const stages = [...this.#stages.values()];
    this.#stages.clear();
    return this.#batchOf(stages);
  }

  #batchOf(stages: readonly Stage[]): WriteBatch {
    this.#recentTopic = 0;
    this.#recent = undefined;
    return new FlushedRows(
      this.#catalog,
      stages.filter((stage) => !stage.isEmpty && !stage.topic.isRetired),
    );
  }

  #setChecked(handle: FieldHandle, value: Value | null): Result {
    const row = this.#row(handle.topic);
    if (row === undefined) return this.#unknownTopic(handle.topic);
    if (row.time === undefined) return row.refusal ?? noOpenRow(handle.topic);
    return row.trySet(handle, value) ? OK : row.set(handle, value);
  }

  #row(topic: TopicId): OpenRow | undefined {
    const recent = this.#recentRow;
    const row = recent !== undefined && recent.topic.info.id === topic ? recent : this.#findRow(topic);
    return row !== undefined && row.topic.isRetired === false ? row : undefined;
  }

  #findRow(topic: TopicId): OpenRow | undefined {
    let row = this.#openRows.get(topic);
    if (!row) {
      const found = this.#catalog.topics.find(topic);
      if (!found) return undefined;
      this.#openRows.set(topic, (row = new OpenRow(found)));
    }
    return (this.#recentRow = row);
  }

  #isInRow(topic: TopicId): boolean {
    return this.#openRows.get(topic)?.time !== undefined;
  }

  #stage(topic: TopicId): Stage | undefined {
    // Kept small, so that it is inlined into the path of every row.
    const stage = topic === this.#recentTopic ? this.#recent : this.#findStage(topic);
    return stage !== undefined && stage.topic.isRetired === false ? stage : undefined;
  }

  #findStage(topic: TopicId): Stage | undefined {
    let stage = this.#stages.get(topic);
    if (!stage) {
      const found = this.#catalog.topics.find(topic);
      if (!found) return undefined;
      this.#stages.set(topic, (stage = new Stage(found, this.#stages)));
    }
    this.#recentTopic = topic;
    return (this.#recent = stage);
  }

  #unknownTopic(topic: TopicId): Failure {
    return this.#catalog.topics.unknown(topic);
  }
}

function rowIsOpen(topic: TopicId, action: string): Failure {
  return fail("row-open", `topic ${topic} has an open row; call finishRow before you ${action}`);
}

function noOpenRow(topic: TopicId): Failure {
  return fail("no-open-row", `topic ${topic} has no open row; call beginRow first`);
}
