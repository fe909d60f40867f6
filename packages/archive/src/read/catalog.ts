// Reads an archive's catalog: its recordings, their metadata, topics and objects.
import type { Range, Timestamp, Value, Warning } from "@pj/base";
import {
  damaged,
  fieldsPath,
  groupsPath,
  type Manifest,
  MANIFEST_PATH,
  parseManifest,
  RECORDINGS_PATH,
} from "../format/manifest.js";
import { OBJECT_TOPICS_PATH, OBJECTS_PATH } from "../format/objects.js";
import { decodeValue, METADATA_COLUMNS, metadataBucketOf, metadataPath, RECORDING_COLUMNS } from "../format/tables.js";
import { CatalogTable, type RowSpan } from "./catalog-table.js";
import type { ArchiveFiles } from "./files.js";
import { type ArchivedTopic, GroupTable } from "./group-table.js";
import { Memo } from "./memo.js";
import { type ArchivedObjects, readObjectTopics } from "./objects.js";

/** When a recording has rows, apart from stray stamps, and the start that relative times count from. */
export interface RecordingTimes {
  readonly span: Range<Timestamp> | undefined;
  readonly start: Timestamp | undefined;
}

const [, NAME, T_MIN, T_MAX, T_START, SCHEMAS, WARNINGS] = RECORDING_COLUMNS;
const [OWNER, KEY] = METADATA_COLUMNS;

/** A recording's rows lie together, in a table of metadata and in that of the topics of objects. */
async function rowsByOwner(table: CatalogTable): Promise<Map<number, RowSpan>> {
  const [owners = []] = (await table.read([OWNER!])) as number[][];
  const spans = new Map<number, RowSpan>();
  for (let start = 0, end = 0; start < owners.length; start = end) {
    while (owners[end] === owners[start]) end++;
    spans.set(owners[start]!, { start, end });
  }
  return spans;
}

/** All that an archive knows without opening a segment. Each part is read when it is first needed. */
export class Catalog {
  readonly files: ArchiveFiles;
  readonly manifest: Manifest;
  readonly #tables = new Memo<string, CatalogTable>();
  readonly #groups = new Memo<number, GroupTable>();
  readonly #owners = new Memo<number | string, Map<number, RowSpan>>();

  private constructor(files: ArchiveFiles, manifest: Manifest) {
    this.files = files;
    this.manifest = manifest;
  }

  static async open(files: ArchiveFiles): Promise<Catalog> {
    return new Catalog(files, parseManifest(await files.readWhole(MANIFEST_PATH)));
  }

  /** By recording. */
  async names(): Promise<string[]> {
    return (await (await this.#table(RECORDINGS_PATH)).read([NAME!]))[0] as string[];
  }

  /** By recording. */
  async times(): Promise<RecordingTimes[]> {
    const cells = await (await this.#table(RECORDINGS_PATH)).read([T_MIN!, T_MAX!, T_START!]);
    const [mins = [], maxes = [], starts = []] = cells as (bigint | null)[][];
    return mins.map((min, id) => ({
      span: min === null ? undefined : { min: starts[id] ?? min, max: maxes[id]! },
      start: starts[id] ?? undefined,
    }));
  }

  /** Opens a schema's table of fields, which `groups` otherwise does when it first needs it. */
  fields(schemaId: number): Promise<CatalogTable> {
    return this.#table(fieldsPath(schemaId));
  }

  groups(schemaId: number): Promise<GroupTable> {
    return this.#groups.get(schemaId, async () => {
      const schema = this.manifest.schemas[schemaId];
      if (!schema) throw damaged(`${MANIFEST_PATH} lacks schema ${schemaId}`);
      return GroupTable.open(schemaId, schema, await this.#table(groupsPath(schemaId)), () => this.fields(schemaId));
    });
  }

  /** The topics of a recording that are wanted, in order, and the warnings that it had when it was packed. */
  async contents(
    id: number,
    wantsTopic: (name: string) => boolean,
  ): Promise<{ topics: ArchivedTopic[]; warnings: Warning[] }> {
    const cells = await (await this.#table(RECORDINGS_PATH)).read([SCHEMAS!, WARNINGS!], { start: id, end: id + 1 });
    const [schemaIds, warnings] = cells.map(([cell]): unknown => JSON.parse(cell as string)) as [number[], Warning[]];
    const topics: ArchivedTopic[] = [];
    for (const schemaId of schemaIds) {
      const name = this.manifest.schemas[schemaId]?.topic;
      if (typeof name === "string" && !wantsTopic(name)) continue;
      const topic = (await this.groups(schemaId)).topics.get(id);
      if (!topic) throw damaged(`${groupsPath(schemaId)} lacks recording ${id}`);
      if (wantsTopic(topic.name)) topics.push(topic);
    }
    return { topics, warnings };
  }

  /** A recording's topics of objects that are wanted, by their own name or by that of the topic that they came with. */
  async objectsOf(id: number, wantsTopic: (name: string) => boolean): Promise<ArchivedObjects[]> {
    if (!this.manifest.hasObjects) return [];
    const table = await this.#table(OBJECT_TOPICS_PATH);
    const rows = (await this.#owners.get(OBJECT_TOPICS_PATH, () => rowsByOwner(table))).get(id);
    const all = rows ? await readObjectTopics(table, rows) : [];
    return all.filter(({ topic, description }) => wantsTopic(description.name) || wantsTopic(topic));
  }

  /** Opens the table with a row for each object. */
  objectTable(): Promise<CatalogTable> {
    return this.#table(OBJECTS_PATH);
  }

  /** One recording's metadata, in order of key. */
  async metadataOf(id: number): Promise<Map<string, Value>> {
    const entries: [string, Value][] = [];
    for (const bucket of this.manifest.metadataBuckets) {
      const table = await this.#table(metadataPath(bucket));
      const rows = (await this.#owners.get(bucket, () => rowsByOwner(table))).get(id);
      if (!rows) continue;
      const [, keys = [], types = [], texts = []] = (await table.read(METADATA_COLUMNS, rows)) as string[][];
      for (const [i, key] of keys.entries()) entries.push([key, decodeValue(types[i]!, texts[i]!)]);
    }
    return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** The value of one key, by recording. */
  async metadataValues(key: string): Promise<Map<number, Value>> {
    const values = new Map<number, Value>();
    const bucket = metadataBucketOf(key);
    if (!this.manifest.metadataBuckets.includes(bucket)) return values;
    const [owners = [], keys = [], types = [], texts = []] = await (
      await this.#table(metadataPath(bucket))
    ).read(METADATA_COLUMNS);
    for (let row = keys.indexOf(key); row >= 0; row = keys.indexOf(key, row + 1))
      values.set(owners[row] as number, decodeValue(types[row] as string, texts[row] as string));
    return values;
  }

  /** Every key that any recording has. */
  async metadataKeys(): Promise<Set<string>> {
    const keys = new Set<string>();
    for (const bucket of this.manifest.metadataBuckets)
      for (const key of (await (await this.#table(metadataPath(bucket))).read([KEY!]))[0]!) keys.add(key as string);
    return keys;
  }

  #table(path: string): Promise<CatalogTable> {
    return this.#tables.get(path, async () => CatalogTable.open(await this.files.open(path)));
  }
}
