/** Writes the payloads of images and other objects, and the two tables that list them. */
import { crc32 } from "@foxglove/crc";
import { type Timestamp, type Warning, WarningLog } from "@pj/base";
import { compressBlock } from "@pj/parquet/row-groups";
import {
  OBJECT_COLUMNS,
  OBJECT_TOPIC_COLUMNS,
  OBJECT_TOPICS_PATH,
  OBJECTS_PATH,
  payloadsPath,
} from "../format/objects.js";
import type { ObjectContents, LoadedRecording } from "../loaded-recording.js";
import { type AppendFile, CatalogWriter } from "./catalog-writer.js";

const BLOCK_BYTES = 2 ** 18;
const MOST_BLOCK_OBJECTS = 4096;
const FULL_FILE_BYTES = 2 ** 29;
const MOST_HELD_CELLS = 2 ** 18;

interface Held {
  readonly time: Timestamp;
  readonly payload: Uint8Array;
}

/** The topic of rows that some objects came with, so that picking it picks them. Its name is the start of theirs. */
function topicOf({ topics }: LoadedRecording, name: string): string {
  const starts = topics.map((topic) => topic.name).filter((start) => `${name}/`.startsWith(`${start}/`));
  return starts.sort((a, b) => b.length - a.length)[0] ?? name;
}

/** Takes the objects of one recording after another. It holds one block of payloads at a time. */
export class ObjectWriter {
  readonly #append: AppendFile;
  readonly #topics: CatalogWriter;
  readonly #objects: CatalogWriter;
  #file = 0;
  #fileBytes = 0;
  #rowCount = 0;

  constructor(append: AppendFile) {
    this.#append = append;
    this.#topics = new CatalogWriter(OBJECT_TOPICS_PATH, OBJECT_TOPIC_COLUMNS, append);
    this.#objects = new CatalogWriter(OBJECTS_PATH, OBJECT_COLUMNS, append);
  }

  /** Gives a warning for the payloads that could not be fetched. */
  async add(id: number, recording: LoadedRecording, { name, metadata, entries }: ObjectContents): Promise<Warning[]> {
    const lost = new WarningLog();
    const firstRow = this.#rowCount;
    const block: Held[] = [];
    let span: [min: Timestamp, max: Timestamp] | undefined;
    let [heldBytes, storedBytes] = [0, 0];
    for (const entry of entries) {
      const read = await entry.read();
      if (!read.ok) {
        lost.add("objects-not-archived", `an object of "${name}" cannot be read: ${read.error.message}`);
        continue;
      }
      if (heldBytes + read.value.length > BLOCK_BYTES || block.length === MOST_BLOCK_OBJECTS) {
        storedBytes += await this.#addBlock(block.splice(0));
        heldBytes = 0;
      }
      block.push({ time: entry.time, payload: read.value });
      heldBytes += read.value.length;
      span = [span?.[0] ?? entry.time, entry.time];
    }
    storedBytes += await this.#addBlock(block);
    const counts = [firstRow, this.#rowCount - firstRow, storedBytes].map(BigInt);
    this.#topics.add([id, name, topicOf(recording, name), JSON.stringify(metadata), ...counts, ...(span ?? [])]);
    if (this.#topics.heldCells > MOST_HELD_CELLS) await this.#topics.flush();
    return lost.list();
  }

  async finish(): Promise<void> {
    await this.#objects.finish();
    await this.#topics.finish();
  }

  /** Gives the bytes that it takes in its file. */
  async #addBlock(block: readonly Held[]): Promise<number> {
    if (block.length === 0) return 0;
    if (this.#fileBytes >= FULL_FILE_BYTES) [this.#file, this.#fileBytes] = [this.#file + 1, 0];
    const plain = new Uint8Array(block.reduce((sum, { payload }) => sum + payload.length, 0));
    const starts: number[] = [];
    let end = 0;
    for (const { payload } of block) {
      plain.set(payload, end);
      starts.push(end);
      end += payload.length;
    }
    const packed = compressBlock(plain);
    const stored = packed.length < plain.length ? packed : plain;
    const place = [this.#file, BigInt(this.#fileBytes), stored.length, crc32(stored), plain.length];
    await this.#append(payloadsPath(this.#file), stored);
    this.#fileBytes += stored.length;
    for (const [i, { time, payload }] of block.entries())
      this.#objects.add([time, ...place, starts[i]!, payload.length]);
    this.#rowCount += block.length;
    if (this.#objects.heldCells > MOST_HELD_CELLS) await this.#objects.flush();
    return stored.length;
  }
}
