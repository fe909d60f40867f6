// Writes a node's rows to the store.
import { maxBigInt, MIN_TIMESTAMP, PjError, unwrap } from "@pj/base";
import type { DatasetId, Field, FieldSpec, Timestamp, TopicId, ValueArray } from "@pj/base";
import type { DataEngine, DataReader, DataWriter } from "@pj/datastore";
import { earlier } from "./checkpoints.js";
import { type EvictedRows, type Rows, rowsBefore } from "./evicted-rows.js";
import type { DisplayOffset } from "./stored-field.js";

/** Where a node's topic goes. */
export interface OutputPlace {
  readonly engine: DataEngine;
  readonly dataset: DatasetId;
  readonly name: string;
  readonly displayOffsetNs: DisplayOffset;
}

/** The topic that a node writes. What is removed and appended takes effect at `commit`, as one revision. */
export class OutputTopic {
  readonly place: OutputPlace;
  readonly topic: TopicId;
  readonly fields: readonly Field[];
  /** Rises whenever the node changes the topic. */
  revision = 0;
  /** Of the last commit. Every reader looks between one schedule and the next. */
  evicted: EvictedRows | undefined;
  readonly #writer: DataWriter;
  readonly #reader: DataReader;
  #belowFloor: Rows[] = [];
  /** Looked up once for each commit, as nothing evicts while a node runs. */
  #floor: Timestamp | undefined;
  #seenRevision = 0;
  #cut: Timestamp | undefined;

  /** Throws a `PjError`, and leaves no topic behind, if the name is taken or a field is refused. */
  constructor(place: OutputPlace, outputs: readonly FieldSpec[]) {
    const { engine, dataset, name } = (this.place = place);
    this.#reader = engine.createReader();
    if (this.#reader.findTopic(dataset, name)) {
      throw new PjError("duplicate-name", `there is already a topic "${name}"; give the derived series another name`);
    }
    this.#writer = engine.createWriter();
    this.topic = unwrap(engine.createTopic(dataset, { name }));
    try {
      this.fields = outputs.map(({ path, type }) => unwrap(engine.createTopicField(this.topic, { path, type })));
    } catch (thrown) {
      engine.retireTopic(this.topic);
      throw thrown;
    }
  }

  /** Whether somebody else has cleared the topic since this was last asked. Throws `series-gone` if it is retired. */
  wasReset(): boolean {
    const changes = this.place.engine.changesSince(this.topic, this.#seenRevision);
    if (!changes.ok) throw new PjError("series-gone", "its topic was retired; define it anew");
    this.#seenRevision = changes.value.revision;
    return changes.value.wasReset;
  }

  /** Drops all rows and the floor, at once. */
  clear(): void {
    if (!this.place.engine.clearTopic(this.topic).ok) return;
    this.wasReset();
    this.revision++;
  }

  removeFrom(time: Timestamp): void {
    this.#cut = earlier(this.#cut, maxBigInt(time, MIN_TIMESTAMP));
  }

  append(times: BigInt64Array, columns: readonly ValueArray[]): void {
    unwrap(
      this.#writer.appendColumns(
        this.topic,
        times,
        this.fields.map((field, i) => ({ field, values: columns[i]! })),
      ),
    );
    const floor = (this.#floor ??= unwrap(this.#reader.getMetadata(this.topic)).floor ?? MIN_TIMESTAMP);
    const rows = floor === MIN_TIMESTAMP ? undefined : rowsBefore(floor, { times, columns });
    if (rows) this.#belowFloor.push(rows);
  }

  commit(): void {
    const { engine } = this.place;
    const [batch, cut, added] = [this.#writer.flush(this.topic), this.#cut, this.#belowFloor];
    [this.evicted, this.#belowFloor, this.#floor] = [undefined, [], undefined];
    if (batch.isEmpty && cut === undefined) return;
    this.#cut = undefined;
    unwrap<unknown>(cut === undefined ? engine.commitChunks(batch) : engine.replaceFrom(this.topic, cut, batch));
    this.revision++;
    if (added.length === 0 && cut === undefined) return;
    const { revision, floor = MIN_TIMESTAMP } = unwrap(this.#reader.getMetadata(this.topic));
    if (added.length > 0 || (cut ?? floor) < floor) this.evicted = { revision, cut, added };
  }

  /** Only for a topic that has its dataset to itself. */
  evictBefore(time: Timestamp): void {
    unwrap(this.place.engine.evictBefore(time, this.place.dataset));
  }
}
