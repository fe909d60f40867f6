// Writes the files of an archive, a recording at a time, in bounded memory.
import { type ColumnValues, tableTopicOf, type Warning } from "@pj/base";
import type { DataReader, TopicMetadata } from "@pj/datastore";
import { FORMAT_NAME, FORMAT_VERSION, type Manifest, MANIFEST_PATH, RECORDINGS_PATH } from "../format/manifest.js";
import { encodeValue, METADATA_COLUMNS, metadataBucketOf, metadataPath, RECORDING_COLUMNS } from "../format/tables.js";
import { type LoadedRecording, rowGroupsOf } from "../loaded-recording.js";
import { type AppendFile, CatalogWriter } from "./catalog-writer.js";
import { FolderNames, nameColumns } from "./names.js";
import { ObjectWriter } from "./object-writer.js";
import { SchemaWriter } from "./schema-writer.js";

// These bound what is held besides the recording at hand, however many recordings and topics there are.
const MOST_HELD_CELLS = 2 ** 22;
const MOST_HELD_CHUNKS = 2 ** 16;

const HALF_PAIRS = /\p{Surrogate}/gu;

/** Acts on whichever holds most, until all together hold no more than the limit. */
async function trim<T>(
  holders: readonly T[],
  limit: number,
  heldBy: (holder: T) => number,
  release: (holder: T) => Promise<void>,
): Promise<void> {
  let held = holders.reduce((sum, holder) => sum + heldBy(holder), 0);
  if (held <= limit) return;
  for (const largest of holders.toSorted((a, b) => heldBy(b) - heldBy(a))) {
    if (held <= limit) return;
    held -= heldBy(largest);
    await release(largest);
  }
}

/** UTF-8 cannot hold half a surrogate pair. It is replaced before statistics are taken, so that they stay true. */
function replaceLoneSurrogates({ values }: ColumnValues): number {
  if (!Array.isArray(values)) return 0;
  let count = 0;
  for (const [row, text] of values.entries()) if ((values[row] = text.replace(HALF_PAIRS, "\uFFFD")) !== text) count++;
  return count;
}

function isTable({ name, topics }: LoadedRecording): boolean {
  return topics.length === 1 && topics[0]!.name === tableTopicOf(name);
}

/** Smaller limits than the usual ones. */
export interface WriterLimits {
  readonly groupRows?: number | undefined;
  readonly heldCells?: number | undefined;
}

/** Writes the files of an archive, one recording at a time. After a failure they are of no use. */
export class ArchiveWriter {
  readonly #append: AppendFile;
  readonly #recordings: CatalogWriter;
  readonly #metadata = new Map<number, CatalogWriter>();
  readonly #schemas = new Map<string, SchemaWriter>();
  readonly #folders = new FolderNames();
  readonly #groupRows: number | undefined;
  readonly #heldCells: number;
  #objects: ObjectWriter | undefined;
  #count = 0;

  constructor(append: AppendFile, { groupRows, heldCells = MOST_HELD_CELLS }: WriterLimits = {}) {
    this.#heldCells = heldCells;
    this.#groupRows = groupRows;
    this.#append = append;
    this.#recordings = new CatalogWriter(RECORDINGS_PATH, RECORDING_COLUMNS, append);
  }

  /** Adds a recording, whose name should be unique. Gives a warning for whatever could not be kept exactly. */
  async add(recording: LoadedRecording, reader: DataReader): Promise<Warning[]> {
    const id = this.#count++;
    const schemaIds: number[] = [];
    let mended = 0;
    for (const topic of recording.topics) {
      const writer = this.#writerFor(isTable(recording) ? null : topic.name, topic);
      schemaIds.push(writer.id);
      if (topic.rowCount === 0) writer.addEmpty(id, topic.name);
      for (const group of rowGroupsOf(reader, topic, topic.fields, this.#groupRows)) {
        for (const column of group.columns) mended += replaceLoneSurrogates(column);
        await writer.addGroup(id, topic.name, group);
      }
    }
    const lost: Warning[] = [];
    for (const objects of recording.objects ?? [])
      lost.push(...(await (this.#objects ??= new ObjectWriter(this.#append)).add(id, recording, objects)));
    for (const [key, value] of recording.metadata) this.#bucketFor(key).add([id, key, ...encodeValue(value)]);
    const span = recording.usualRange;
    const times = [span?.min ?? null, span?.max ?? null, span?.min ?? null];
    this.#recordings.add([id, recording.name, ...times, JSON.stringify(schemaIds), JSON.stringify(recording.warnings)]);

    await trim(
      this.#tables(),
      this.#heldCells,
      (table) => table.heldCells,
      (table) => table.flush(),
    );
    await trim(
      [...this.#schemas.values()],
      MOST_HELD_CHUNKS,
      (each) => each.heldChunks,
      (each) => each.endSegment(),
    );
    const message = "text that is not valid Unicode was archived with U+FFFD in place of the bad part";
    return mended > 0 ? [...lost, { code: "bad-text", message, count: mended }] : lost;
  }

  /** Writes the footers and the catalog. */
  async finish(): Promise<void> {
    for (const table of this.#tables()) await table.finish();
    await this.#objects?.finish();
    const manifest: Manifest = {
      format: FORMAT_NAME,
      version: this.#objects ? FORMAT_VERSION : 1,
      schemas: [...this.#schemas.values()].map(({ schema }) => schema),
      metadataBuckets: [...this.#metadata.keys()],
      ...(this.#objects && { hasObjects: true }),
    };
    await this.#append(MANIFEST_PATH, new TextEncoder().encode(JSON.stringify(manifest)));
  }

  #tables(): (CatalogWriter | SchemaWriter)[] {
    return [this.#recordings, ...this.#metadata.values(), ...this.#schemas.values()];
  }

  #writerFor(topic: string | null, { fields }: TopicMetadata): SchemaWriter {
    const key = JSON.stringify([topic, fields.map(({ path, type, unit }) => [path, type, unit])]);
    let writer = this.#schemas.get(key);
    if (!writer) {
      const schema = { topic, folder: this.#folders.of(topic), fields: nameColumns(fields) };
      this.#schemas.set(key, (writer = new SchemaWriter(this.#schemas.size, schema, this.#append)));
    }
    return writer;
  }

  #bucketFor(key: string): CatalogWriter {
    const bucket = metadataBucketOf(key);
    const table = this.#metadata.get(bucket) ?? new CatalogWriter(metadataPath(bucket), METADATA_COLUMNS, this.#append);
    this.#metadata.set(bucket, table);
    return table;
  }
}
