/** Reads what the catalog says of images and other objects, and hands them to a view without their payloads. */
import { type ObjectMetadata, type Range, type SourceView, type Timestamp, unwrap } from "@pj/base";
import { decompressBlock } from "@pj/parquet/row-groups";
import { OBJECT_COLUMNS, OBJECT_TOPIC_COLUMNS, payloadsPath } from "../format/objects.js";
import type { CatalogTable, RowSpan } from "./catalog-table.js";
import type { ArchiveFiles } from "./files.js";

/** A topic of objects of an archived recording. */
export interface ObjectTopicDescription {
  readonly name: string;
  readonly metadata: ObjectMetadata;
  readonly entryCount: number;
  readonly timeRange: Range<Timestamp> | undefined;
  readonly storedBytes: number;
}

/** A topic of objects, with the topic of rows that it came with, and its rows in the table of objects. */
export interface ArchivedObjects {
  readonly description: ObjectTopicDescription;
  readonly topic: string;
  readonly rows: RowSpan;
}

type TopicCells = [number[], string[], string[], string[], bigint[], bigint[], bigint[], bigint[], bigint[]];
type ObjectCells = [bigint[], number[], bigint[], number[], number[], number[], number[], number[]];

/** Reads some rows of the table of topics. */
export async function readObjectTopics(table: CatalogTable, span: RowSpan): Promise<ArchivedObjects[]> {
  const cells = (await table.read(OBJECT_TOPIC_COLUMNS, span)) as TopicCells;
  const [, names, topics, metadata, firstRows, counts, bytes, tMins, tMaxes] = cells;
  return names.map((name, i) => {
    const [start, entryCount] = [Number(firstRows[i]), Number(counts[i])];
    const description = {
      name,
      metadata: JSON.parse(metadata[i]!) as ObjectMetadata,
      entryCount,
      timeRange: entryCount > 0 ? { min: tMins[i]!, max: tMaxes[i]! } : undefined,
      storedBytes: Number(bytes[i]),
    };
    return { description, topic: topics[i]!, rows: { start, end: start + entryCount } };
  });
}

/** Writes a topic's objects through a view. A payload is fetched, and checked against its CRC, when it is read. */
export async function loadObjects(
  files: ArchiveFiles,
  table: CatalogTable,
  { description: { name, metadata }, rows }: ArchivedObjects,
  view: SourceView,
): Promise<void> {
  const topic = unwrap(view.ensureObjectTopic(name, metadata));
  const cells = (await table.read(OBJECT_COLUMNS, rows)) as ObjectCells;
  const [times, fileNumbers, offsets, blockBytes, crcs, plainBytes, starts, lengths] = cells;
  const readBlock = async (i: number): Promise<Uint8Array> => {
    const place = { byteOffset: Number(offsets[i]), byteLength: blockBytes[i]!, crc: crcs[i]! };
    const stored = await files.read(payloadsPath(fileNumbers[i]!), place);
    return stored.length < plainBytes[i]! ? decompressBlock(stored, plainBytes[i]!) : stored;
  };
  // Objects are mostly read in order, so the last block is kept.
  let last: { key: string; block: Promise<Uint8Array> } | undefined;
  const fetch = async (i: number): Promise<Uint8Array> => {
    const key = `${fileNumbers[i]} ${offsets[i]} ${blockBytes[i]}`;
    if (last?.key !== key) last = { key, block: readBlock(i) };
    const block = await last.block.catch((thrown: unknown) => {
      last = undefined;
      throw thrown;
    });
    return new Uint8Array(block.subarray(starts[i], starts[i]! + lengths[i]!));
  };
  for (const [i, time] of times.entries()) unwrap(view.pushLazy(topic, time, () => fetch(i)));
}
