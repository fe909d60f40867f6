// Writes the rows of live topics to files as they come, and starts a topic's next part when it gains a column.
import {
  type ColumnValues,
  createBits,
  createValueArray,
  type FieldSpec,
  PjError,
  type Plugin,
  type TableBatch,
  type TableWriter,
} from "@pj/base";
import pLimit from "p-limit";
import type { ArrivedRows } from "../live/live-session.js";
import type { Runtime } from "../runtime.js";
import { FileStems } from "./file-names.js";
import { pluginFor } from "./formats.js";
import { jsonLines } from "./json-lines.js";
import { rowsOfTable } from "./rows.js";

/** A file that is being written. */
export interface SinkFile {
  /** Adds bytes at its end. */
  append(pieces: readonly Uint8Array[]): Promise<void>;
  /** Makes what has been appended safe from a crash. */
  sync(): Promise<void>;
  /** Syncs it, and gives it its name if it has not had that. */
  finish(): Promise<void>;
}

/** Where the files go. */
export interface SinkFolder {
  /** Starts the first of `STEM.FORMAT`, `STEM.2.FORMAT`… that does not exist. Unless `isAlwaysWhole`, it is hidden until finished. */
  create(stem: string, format: string, isAlwaysWhole: boolean): Promise<SinkFile>;
}

interface Part {
  readonly file: SinkFile;
  /** JSON Lines has none, as each line names its own fields. */
  readonly writer: TableWriter | undefined;
  readonly startMs: number;
}

/** A writer holds rows back to fill a row group. With many topics, that is bounded for all together. */
const MOST_HELD_CELLS = 2 ** 23;
/** A format with a footer is only safe once it is finished, so its parts end at this age. */
const LONGEST_PART_MS = 600_000;

const keyOf = ({ path, type }: FieldSpec): string => `${type}:${path}`;
const isAlwaysWhole = ({ writer }: Pick<Part, "writer">): boolean => !writer || writer.isAlwaysWhole === true;

function batchOf({ times, columns }: ArrivedRows, fields: readonly FieldSpec[]): TableBatch {
  const byKey = new Map(columns.map((column) => [keyOf(column), column]));
  const nulls = ({ type }: FieldSpec): ColumnValues => ({
    values: createValueArray(type, times.length),
    validity: createBits(times.length),
  });
  return { times, columns: fields.map((field) => byKey.get(keyOf(field)) ?? nulls(field)) };
}

/** A file for each topic of some live sessions. Hand `write` and `sync` to `connect` as `onRows` and `sync`. */
export class TopicParts {
  readonly #folder: SinkFolder;
  readonly #format: string;
  readonly #plugin: Plugin | undefined;
  readonly #stems = new FileStems();
  readonly #topics = new Map<
    string,
    { readonly stem: string; fields: readonly FieldSpec[]; part?: Part | undefined }
  >();
  readonly #unsynced = new Set<SinkFile>();
  #heldCells = 0;
  readonly #inTurn = pLimit(1);

  /** Throws for a format that cannot be written a batch at a time. */
  constructor(runtime: Runtime, format: string, folder: SinkFolder) {
    this.#plugin = pluginFor(runtime, format);
    if (!TopicParts.canWrite(runtime, format))
      throw new PjError("unsupported", `"${format}" cannot be written as rows arrive; pass another \`format\``);
    this.#folder = folder;
    this.#format = format;
  }

  /** Whether a format can be written a batch at a time. */
  static canWrite(runtime: Runtime, format: string): boolean {
    const plugin = pluginFor(runtime, format);
    return !plugin || plugin.createTableWriter !== undefined;
  }

  /** Writes rows in the order that they came. */
  readonly write = (all: readonly ArrivedRows[]): Promise<void> =>
    this.#inTurn(async () => {
      const byTopic = new Map<string, ArrivedRows[]>();
      for (const rows of all) if (!byTopic.get(rows.topic)?.push(rows)) byTopic.set(rows.topic, [rows]);
      for (const [topic, own] of byTopic) await this.#writeTopic(topic, own);
      if (this.#heldCells > MOST_HELD_CELLS) await this.#flush();
      if (this.#parts.some((part) => !isAlwaysWhole(part) && Date.now() - part.startMs > LONGEST_PART_MS))
        await this.#finishAll();
    });

  /** Makes the rows so far safe from a crash, and tells whether that could be done. `isLast` finishes the files. */
  readonly sync = (isLast: boolean): Promise<boolean> =>
    this.#inTurn(async () => {
      const isDue = (part: Part): boolean => Date.now() - part.startMs > LONGEST_PART_MS / 2;
      const unsafe = this.#parts.filter((part) => !isAlwaysWhole(part));
      if (unsafe.length > 0 && !isLast && !unsafe.some(isDue)) return false;
      if (unsafe.length > 0) await this.#finishAll();
      for (const file of this.#unsynced) await file.sync();
      this.#unsynced.clear();
      return true;
    });

  /** Finishes every file, also after a failure. */
  finish(): Promise<void> {
    return this.#inTurn(() => this.#finishAll());
  }

  get #parts(): Part[] {
    return [...this.#topics.values()].flatMap(({ part }) => part ?? []);
  }

  async #writeTopic(name: string, all: readonly ArrivedRows[]): Promise<void> {
    if (!this.#topics.has(name)) this.#topics.set(name, { stem: this.#stems.take(name), fields: [] });
    const topic = this.#topics.get(name)!;
    const fields = new Map(topic.fields.map((field) => [keyOf(field), field]));
    for (const { path, type, unit } of all.flatMap(({ columns }) => columns))
      if (!fields.has(keyOf({ path, type }))) fields.set(keyOf({ path, type }), { path, type, unit });
    if (fields.size > topic.fields.length) {
      topic.fields = [...fields.values()];
      if (topic.part?.writer) await this.#finish(topic);
    }
    const { file, writer } = (topic.part ??= await this.#open(topic.stem, topic.fields));
    const pieces: Uint8Array[] = [];
    for (const rows of all) {
      if (writer) pieces.push(...writer.write(batchOf(rows, topic.fields)));
      else {
        const source = { topic: name, fields: rows.columns };
        for await (const piece of jsonLines(rowsOfTable(source, { batches: () => [rows] }), false)) pieces.push(piece);
      }
      this.#heldCells += rows.times.length * (topic.fields.length + 1);
    }
    if (writer?.isAlwaysWhole) pieces.push(...(writer.flush?.() ?? []));
    await file.append(pieces);
    this.#unsynced.add(file);
  }

  async #open(stem: string, fields: readonly FieldSpec[]): Promise<Part> {
    const writer = await this.#plugin?.createTableWriter!(fields);
    const file = await this.#folder.create(stem, this.#format, isAlwaysWhole({ writer }));
    return { file, writer, startMs: Date.now() };
  }

  async #flush(): Promise<void> {
    this.#heldCells = 0;
    for (const { file, writer } of this.#parts) await file.append([...(writer?.flush?.() ?? [])]);
  }

  async #finish(topic: { part?: Part | undefined }): Promise<void> {
    const { part } = topic;
    if (!part) return;
    topic.part = undefined;
    this.#unsynced.delete(part.file);
    await part.file.append([...(part.writer?.finish() ?? [])]);
    await part.file.finish();
  }

  /** One file that fails does not keep the others from being finished. */
  async #finishAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const topic of this.#topics.values())
      await this.#finish(topic).catch((thrown: unknown) => failures.push(thrown));
    if (failures.length > 0) throw failures[0];
  }
}
