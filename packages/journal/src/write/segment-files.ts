// Does the writer's I/O on segments.
import { segmentName } from "../folder/names.js";
import { writeAll } from "../folder/small-files.js";
import type { Folder, WritableFile } from "../ports.js";

/** The next bytes of a segment. */
export interface Piece {
  readonly firstOffset: bigint;
  readonly bytes: Uint8Array;
  /** Whether they finish it. */
  readonly isLast: boolean;
}

/** Writes pieces to their files. A segment is on disk whole, with its name, before the next is made. */
export class SegmentFiles {
  readonly #folder: Folder;
  #file: WritableFile | undefined;
  #byteLength = 0;
  #isNameSynced = false;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  async write({ firstOffset, bytes, isLast }: Piece): Promise<void> {
    if (!this.#file) {
      this.#file = await this.#folder.openForWriting(segmentName(firstOffset));
      this.#byteLength = 0;
      this.#isNameSynced = false;
    }
    await writeAll(this.#file, bytes, this.#byteLength);
    this.#byteLength += bytes.length;
    if (!isLast) return;
    await this.sync();
    await this.close();
  }

  async sync(): Promise<void> {
    if (!this.#file) return;
    await this.#file.sync();
    if (!this.#isNameSynced) await this.#folder.sync();
    this.#isNameSynced = true;
  }

  async close(): Promise<void> {
    const file = this.#file;
    this.#file = undefined;
    await file?.close();
  }
}
