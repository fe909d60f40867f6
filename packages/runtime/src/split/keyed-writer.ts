// Sends what a file's plugin writes to the topics of its keys. That comes before the search for restarts, since each
// sensor's rows may follow a clock, or a part of the file, of their own.
import {
  type Column,
  type Field,
  type FieldHandle,
  OK,
  type RecordValue,
  type Result,
  type Timestamp,
  type TopicId,
  unwrap,
  type Value,
} from "@pj/base";
import { failureOf } from "@pj/format-kit";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import type { WriteViews } from "@pj/plugin-host";
import type { LoadedRuns } from "../load/loaded-runs.js";
import { SplittingWriter } from "../load/splitting-writer.js";
import { writeRows } from "../load/write-decoded.js";
import type { KeyTopics } from "./key-topics.js";
import { splitBlock } from "./split-block.js";

const plainValue = (value: RecordValue | undefined): Value | null | undefined =>
  typeof value === "object" && value !== null ? value.value : value;

function attempt(write: () => Result): Result {
  try {
    return write();
  } catch (thrown) {
    return failureOf(thrown);
  }
}

/** With no key in use, it only passes calls on. */
export class KeyedWriter extends SplittingWriter {
  readonly #keys: KeyTopics;
  /** By topic, its fields by the ids that they have in its parent. */
  readonly #fields = new Map<TopicId, (Field | undefined)[]>();
  #isWritingParts = false;

  constructor(first: WriteViews, runs: LoadedRuns, keys: KeyTopics) {
    super(first, runs);
    this.#keys = keys;
    keys.onTopic = (topic, parent) => this.unorderedTopics.has(parent) && this.unorderedTopics.add(topic);
  }

  override appendRecord(
    topic: TopicId,
    time: Timestamp,
    paths: readonly string[],
    values: ArrayLike<RecordValue>,
  ): Result {
    const name = this.#keys.isInUse && paths.length === values.length ? this.nameOf(topic) : undefined;
    if (name === undefined) return super.appendRecord(topic, time, paths, values);
    return this.#deal(name, paths, values, (part, places) =>
      super.appendRecord(
        part,
        time,
        places.map((i) => paths[i]!),
        places.map((i) => values[i]!),
      ),
    );
  }

  override appendBoundRecord(
    topic: TopicId,
    time: Timestamp,
    handles: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
  ): Result {
    const fields = this.#keys.isInUse && handles.length === values.length && this.fieldsOf(topic, handles);
    if (!fields) return super.appendBoundRecord(topic, time, handles, values);
    const paths = fields.map(({ path }) => path);
    return this.#deal(this.nameOf(topic)!, paths, values, (part, places) =>
      super.appendBoundRecord(
        part,
        time,
        places.map((i) => this.#fieldIn(part, fields[i]!)),
        places.map((i) => values[i]!),
      ),
    );
  }

  override appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result {
    const isKeyed =
      this.#keys.isInUse && !this.#isWritingParts && columns.every(({ values }) => values.length === times.length);
    const handles = isKeyed ? columns.map(({ field }) => field) : undefined;
    const fields = handles && this.fieldsOf(topic, handles);
    const name = this.nameOf(topic)!;
    if (!fields) return super.appendColumns(topic, times, columns);
    if (!fields.some(({ path }) => this.#keys.isKey(name, path)))
      return this.#keys.topicOf(name, null) ? super.appendColumns(topic, times, columns) : OK;
    const block: RowBlock = {
      topic: name,
      times,
      arrivals: times,
      orders: Float64Array.from(times.keys()),
      columns: columns.map(({ values, validity }, i) => ({ ...fields[i]!, values, validity })),
      objects: [],
    };
    return this.expectsRestarts ? this.addBlocks([block]) : attempt(() => this.#writeParts(block));
  }

  override addBlocks(blocks: readonly RowBlock[]): Result {
    if (!this.#keys.isInUse) return super.addBlocks(blocks);
    return attempt(() => super.addBlocks(blocks.flatMap((block) => splitBlock(block, this.#keys))));
  }

  /** Has a record written to the topic of its key, with the places of its other values, if it is wanted. */
  #deal(
    parent: string,
    paths: readonly string[],
    values: ArrayLike<RecordValue>,
    write: (topic: TopicId, places: number[]) => Result,
  ): Result {
    let key: Value | null | undefined;
    const places: number[] = [];
    for (const [i, path] of paths.entries()) {
      if (this.#keys.isKey(parent, path)) key ??= plainValue(values[i]);
      else if (plainValue(values[i]) !== null) places.push(i);
    }
    return attempt(() => {
      const name = this.#keys.topicOf(parent, key);
      return name === null ? OK : write(unwrap(this.ensureTopic(name)), places);
    });
  }

  #fieldIn(topic: TopicId, { id, path, type, unit }: Field): Field {
    if (!this.#fields.has(topic)) this.#fields.set(topic, []);
    return (this.#fields.get(topic)![id] ??= unwrap(this.ensureField(topic, path, type, unit)));
  }

  #writeParts(block: RowBlock): Result {
    const parts = splitBlock(block, this.#keys);
    this.#isWritingParts = true;
    const outcomes = parts.map((part) => writeRows(this, part));
    this.#isWritingParts = false;
    return outcomes.find(({ ok }) => !ok) ?? OK;
  }
}
