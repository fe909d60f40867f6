/** Ties a topic's fields, rows and revisions together, so that every edit of the rows is recorded. */
import {
  type ChunkId,
  type DatasetId,
  type Field,
  type FieldId,
  type FieldSpec,
  type IdSequence,
  MIN_TIMESTAMP,
  OK,
  ok,
  type Result,
  type SchemaId,
  type Timestamp,
  type TopicId,
} from "@pj/base";
import { RowStore } from "../store/row-store.js";
import { Snapshot } from "../store/snapshot.js";
import { ChangeLog } from "./change-log.js";
import { FieldTable } from "./field-table.js";

/** What a topic is created with, and keeps. */
export interface TopicInfo {
  readonly id: TopicId;
  readonly dataset: DatasetId;
  readonly name: string;
  /** 0 for a schemaless topic. */
  readonly schema: SchemaId;
  readonly maxChunkRows: number;
  readonly arrayExpansionLimit: number;
}

/** What V8 spends on a topic with no fields and no rows. */
const TOPIC_BYTES = 1500;

/**
 * The index of a few rows is larger than they are, and quick to make again. So only this many such topics keep theirs.
 */
const MOST_SMALL_SNAPSHOTS = 64;

/** What the topics of an engine share. */
export interface TopicContext {
  readonly chunkIds: IdSequence<ChunkId>;
  /** The topics with only a few rows that were read last, oldest first. */
  readonly smallAndRead: Set<Topic>;
}

/** A topic's fields, committed rows and revisions. */
export class Topic {
  readonly info: TopicInfo;
  readonly fields: FieldTable;
  readonly changes: ChangeLog = new ChangeLog();
  /** How many elements each variable array has been expanded to, by path. */
  readonly arrayLengths: Map<string, number> = new Map();
  clampedSamples = 0;
  longestArray = 0;
  isRetired = false;
  store: RowStore;
  readonly #context: TopicContext;
  #snapshot: Snapshot | undefined;

  constructor(info: TopicInfo, context: TopicContext) {
    this.info = Object.freeze(info);
    this.fields = new FieldTable(info.id, info.name);
    this.#context = context;
    this.store = this.createStore();
  }

  get byteLength(): number {
    return TOPIC_BYTES + this.fields.byteLength + this.store.byteLength;
  }

  createStore(): RowStore {
    return new RowStore(this.info.maxChunkRows, this.#context.chunkIds);
  }

  snapshot(): Snapshot {
    return this.#snapshot ?? this.#takeSnapshot();
  }

  addField(spec: FieldSpec, id?: FieldId): Result<Field> {
    const added = this.fields.add(spec, id);
    if (added.ok) this.changes.record();
    return added;
  }

  ensureField(spec: FieldSpec): Result<Field> {
    const known = this.fields.find(spec.path);
    if (known?.type !== spec.type) return this.addField(spec);
    if (known.unit || !spec.unit) return ok(known);
    this.changes.record();
    return ok(this.fields.put(known.id, spec));
  }

  /** Ensures all of the fields, or none. */
  ensureFields(specs: readonly FieldSpec[]): Result {
    const checked = this.fields.check(specs);
    if (!checked.ok) return checked;
    for (const spec of specs) this.ensureField(spec);
    return OK;
  }

  /** Edits the rows as one revision, and tells whether anything changed. */
  edit(action: (store: RowStore) => void): boolean {
    const { store } = this;
    const { floor, rowsBelowFloor } = store;
    action(store);
    this.#snapshot = undefined;
    const changed =
      store.earliestChange !== undefined || store.floor !== floor || store.rowsBelowFloor !== rowsBelowFloor;
    if (changed) this.changes.record(store.earliestChange);
    store.earliestChange = undefined;
    return changed;
  }

  evictBefore(cutoff: Timestamp): boolean {
    return cutoff > this.store.floor && this.edit((store) => store.raiseFloor(cutoff));
  }

  /** Drops every row, the floor and the counts. The fields stay. */
  clear(): void {
    this.store = this.createStore();
    this.#snapshot = undefined;
    this.clampedSamples = 0;
    this.longestArray = 0;
    this.changes.record(MIN_TIMESTAMP);
    this.changes.resetRevision = this.changes.revision;
  }

  #takeSnapshot(): Snapshot {
    const { smallAndRead } = this.#context;
    smallAndRead.delete(this);
    if (this.store.isOnlyLog && smallAndRead.add(this).size > MOST_SMALL_SNAPSHOTS) {
      const [oldest] = smallAndRead;
      smallAndRead.delete(oldest!);
      oldest!.#snapshot = undefined;
    }
    return (this.#snapshot = new Snapshot(this.store.snapshotTree(), this.store.floor));
  }
}
