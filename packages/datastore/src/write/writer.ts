import {
  checkValue,
  type Column,
  type DatasetId,
  fail,
  type Failure,
  type Field,
  type FieldHandle,
  isTimestamp,
  OK,
  ok,
  type PrimitiveType,
  type Result,
  type Timestamp,
  type TopicId,
  type Value,
} from "@pj/base";
import { badTime, repeatedField } from "@pj/base/internal/host-rules";
import type { Catalog, TopicOptions } from "../catalog/catalog.js";
import { expandArray } from "./expand-array.js";
import { Stage } from "./stage.js";
import { FlushedRows, type WriteBatch } from "./write-batch.js";

/** A row between `beginRow` and `finishRow`. A topic's next row uses it again. */
interface OpenRow {
  time: Timestamp | undefined;
  refusal: Failure | undefined;
  readonly fields: Field[];
  readonly values: (Value | null)[];
  /** By field id: the number of the last row that named it. */
  readonly marks: number[];
  number: number;
}

/**
 * Gathers rows, in any time order, for `DataEngine.commitChunks`. A field that a row leaves out is null. The writer
 * keeps no array that it is handed, and a refused row or batch changes nothing.
 */
export class DataWriter {
  readonly #catalog: Catalog;
  readonly #stages = new Map<TopicId, Stage>();
  readonly #openRows = new Map<TopicId, OpenRow>();
  #recentTopic = 0;
  #recent: Stage | undefined;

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

  /** Finds a field, or adds it. A new field is null in every earlier row. */
  ensureColumn(topic: TopicId, path: string, type: PrimitiveType): Result<Field> {
    const found = this.#catalog.topics.get(topic);
    if (!found.ok) return found;
    if (this.#isInRow(topic) && !found.value.fields.find(path)) return rowIsOpen(topic, `add the field "${path}"`);
    return found.value.ensureField({ path, type });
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
    if (!this.#stage(topic)) return this.#unknownTopic(topic);
    if (this.#isInRow(topic)) return rowIsOpen(topic, "begin another");
    if (!isTimestamp(time)) return badTime(time);
    let row = this.#openRows.get(topic);
    if (!row)
      this.#openRows.set(topic, (row = { time, refusal: undefined, fields: [], values: [], marks: [], number: 0 }));
    row.time = time;
    row.refusal = undefined;
    row.fields.length = row.values.length = 0;
    row.number++;
    return OK;
  }

  /** Sets a field of the open row. A failure refuses the whole row, and `finishRow` repeats it. */
  set(handle: FieldHandle, value: Value | null): Result {
    const stage = this.#stage(handle.topic);
    if (!stage) return this.#unknownTopic(handle.topic);
    const row = this.#openRows.get(handle.topic);
    if (row?.time === undefined) return row?.refusal ?? noOpenRow(handle.topic);
    const field = stage.topic.fields.resolve(handle);
    if (!field) return refuse(row, stage.topic.fields.explain(handle));
    if (row.marks[field.id] === row.number) return refuse(row, repeatedField(field));
    const checked = value === null ? OK : checkValue(field, value);
    if (!checked.ok) return refuse(row, checked);
    row.marks[field.id] = row.number;
    row.fields.push(field);
    row.values.push(value);
    return OK;
  }

  setNull(handle: FieldHandle): Result {
    return this.set(handle, null);
  }

  finishRow(topic: TopicId): Result {
    const row = this.#openRows.get(topic);
    if (row?.time === undefined) return row?.refusal ?? noOpenRow(topic);
    const { time } = row;
    row.time = undefined;
    return this.appendRow(topic, time, row.fields, row.values);
  }

  /**
   * Writes a whole row in one call, which is several times faster than `beginRow`, `set` and `finishRow`. It is fastest
   * with the same frozen array of fields in every call.
   */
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
    return new FlushedRows(this.#catalog, stage && !stage.isEmpty ? [stage.take()] : []);
  }

  /** Takes the finished rows of every topic. */
  flushAll(): WriteBatch {
    const parts = [];
    for (const [topic, stage] of this.#stages) {
      if (stage.topic.isRetired) this.#stages.delete(topic);
      else if (!stage.isEmpty) parts.push(stage.take());
    }
    return new FlushedRows(this.#catalog, parts);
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
      this.#stages.set(topic, (stage = new Stage(found)));
    }
    this.#recentTopic = topic;
    return (this.#recent = stage);
  }

  #unknownTopic(topic: TopicId): Failure {
    return this.#catalog.topics.unknown(topic);
  }
}

function refuse(row: OpenRow, refusal: Failure): Failure {
  row.time = undefined;
  return (row.refusal = refusal);
}

function rowIsOpen(topic: TopicId, action: string): Failure {
  return fail("row-open", `topic ${topic} has an open row; call finishRow before you ${action}`);
}

function noOpenRow(topic: TopicId): Failure {
  return fail("no-open-row", `topic ${topic} has no open row; call beginRow first`);
}
