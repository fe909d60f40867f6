// Fetches a row group in one read, while the one before it is being decoded.
import type { ByteSource } from "@pj/base";
import type { RowGroup } from "hyparquet";
import { firstPageOf } from "./page/page-reader.js";

/** A larger group is read page by page, so that memory stays bounded. */
const MOST_GROUP_BYTES = 24 << 20;
/** Reading a header asks for more than it needs. */
const SLACK_BYTES = 4 << 10;

interface Fetched {
  readonly group: RowGroup;
  readonly start: number;
  readonly bytes: Promise<Uint8Array>;
}

/** For a reader that takes whole groups, one after another. */
export class GroupsAhead {
  readonly #source: ByteSource;
  #present: Uint8Array | undefined;
  #next: Fetched | undefined;

  constructor(source: ByteSource) {
    this.#source = source;
  }

  /** The file with a group in memory, if that is small enough and not the only one. What it gives is borrowed until the next call. */
  async sourceOf(group: RowGroup, next: RowGroup | undefined): Promise<ByteSource | undefined> {
    const source = this.#source;
    const fetched = this.#next?.group === group ? this.#next : next && this.#fetch(group);
    const bytes = await fetched?.bytes;
    this.#next = next && this.#fetch(next, this.#present);
    this.#present = bytes;
    if (!fetched || !bytes) return undefined;
    const read = (byteOffset: number, byteLength: number): Promise<Uint8Array> => {
      const at = byteOffset - fetched.start;
      const isHeld = at >= 0 && at + byteLength <= bytes.length;
      return isHeld ? Promise.resolve(bytes.subarray(at, at + byteLength)) : source.read(byteOffset, byteLength);
    };
    return { name: source.name, size: source.size, read };
  }

  #fetch(group: RowGroup, spare?: Uint8Array): Fetched | undefined {
    let [start, end] = [Infinity, 0];
    for (const { meta_data: chunk } of group.columns) {
      if (!chunk) return undefined;
      start = Math.min(start, firstPageOf(chunk));
      end = Math.max(end, firstPageOf(chunk) + Number(chunk.total_compressed_size));
    }
    const { size } = this.#source;
    if (!(start >= 0 && start < end && end <= size && end - start <= MOST_GROUP_BYTES)) return undefined;
    const bytes = this.#source.read(start, Math.min(end + SLACK_BYTES, size) - start, spare);
    // A load that ends early never awaits this read, and its failure must not count as unhandled.
    bytes.catch(() => {});
    return { group, start, bytes };
  }
}
