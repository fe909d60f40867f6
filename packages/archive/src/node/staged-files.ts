// Keeps the files of an archive while they grow side by side, and then makes a ZIP or a folder of them. Each topic has
// three files, so small ones wait in memory: a trip to the disk would cost more than making them.
import { createReadStream, createWriteStream } from "node:fs";
import { appendFile, mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32Final, crc32Init, crc32Update } from "@foxglove/crc";
import { directory, localHeader, type PlacedFile } from "./zip-records.js";

const PIECE_BYTES = 2 ** 20;
const MOST_HELD_BYTES = 2 ** 26;
const FILES_SYNCED_AT_ONCE = 16;

interface StagedFile {
  /** Its last bytes, after those on disk. */
  readonly held: Buffer[];
  size: number;
  sizeOnDisk: number;
  runningCrc: number;
}

/** Files that are only ever appended to. What does not fit in memory goes below `folder`. */
export class StagedFiles {
  readonly #folder: string;
  readonly #files = new Map<string, StagedFile>();
  #heldBytes = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async append(path: string, bytes: Uint8Array): Promise<void> {
    const file = this.#files.get(path) ?? { held: [], size: 0, sizeOnDisk: 0, runningCrc: crc32Init() };
    this.#files.set(path, file);
    // A copy, as the bytes may be a small part of a large buffer.
    file.held.push(Buffer.from(bytes));
    file.size += bytes.length;
    file.runningCrc = crc32Update(file.runningCrc, bytes);
    this.#heldBytes += bytes.length;
    if (file.size - file.sizeOnDisk >= PIECE_BYTES || this.#heldBytes > MOST_HELD_BYTES)
      await this.#spill(path, file, false);
  }

  /** Completes every file in the folder, and syncs it. */
  async finishFolder(signal: AbortSignal | undefined): Promise<void> {
    for (const files = [...this.#files]; files.length > 0;) {
      signal?.throwIfAborted();
      const spills = files.splice(-FILES_SYNCED_AT_ONCE).map(([path, file]) => this.#spill(path, file, true));
      // All must end before a failure lets the folder be removed.
      await Promise.allSettled(spills);
      await Promise.all(spills);
    }
  }

  /** Moves the files into an uncompressed ZIP, and syncs it. */
  async finishZip(zipPath: string, signal: AbortSignal | undefined): Promise<void> {
    const output = createWriteStream(zipPath, { flags: "wx", flush: true, highWaterMark: PIECE_BYTES });
    await pipeline(this.#zipPieces(signal), output);
  }

  async *#zipPieces(signal: AbortSignal | undefined): AsyncGenerator<Buffer, void> {
    const placed: PlacedFile[] = [];
    let offset = 0;
    for (const path of [...this.#files.keys()].sort()) {
      signal?.throwIfAborted();
      const { held, size, sizeOnDisk, runningCrc } = this.#files.get(path)!;
      const file = { path, size, crc: crc32Final(runningCrc), offset };
      const header = localHeader(file);
      placed.push(file);
      offset += header.length + size;
      yield header;
      if (sizeOnDisk > 0) {
        yield* createReadStream(join(this.#folder, path), { highWaterMark: PIECE_BYTES });
        await rm(join(this.#folder, path));
      }
      yield Buffer.concat(held);
    }
    yield directory(placed, offset);
  }

  async #spill(path: string, file: StagedFile, flush: boolean): Promise<void> {
    const bytes = Buffer.concat(file.held.splice(0));
    if (file.sizeOnDisk === 0) await mkdir(dirname(join(this.#folder, path)), { recursive: true });
    await appendFile(join(this.#folder, path), bytes, { flush });
    this.#heldBytes -= bytes.length;
    file.sizeOnDisk = file.size;
  }
}
