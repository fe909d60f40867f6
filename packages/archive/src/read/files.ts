// Reads ranges of an archive's files, and checks them.
import { crc32 } from "@foxglove/crc";
import { type ByteSource, type FolderSource, PjError } from "@pj/base";
import { damaged, MANIFEST_PATH } from "../format/manifest.js";
import { Memo } from "./memo.js";
import type { ZipEntry } from "./zip-entries.js";

/** Some bytes of a file, and their CRC-32. */
export interface Place {
  readonly byteOffset: number;
  readonly byteLength: number;
  readonly crc: number;
}

/** The files of an archive, in a ZIP or in a folder. */
export class ArchiveFiles {
  bytesRead = 0;
  readonly #source: ByteSource | FolderSource;
  readonly #directory = new Memo<null, Map<string, ZipEntry>>();
  readonly #opened = new Memo<string, ByteSource>();

  constructor(source: ByteSource | FolderSource) {
    this.#source = source;
  }

  open(path: string): Promise<ByteSource> {
    const source = this.#source;
    return this.#opened.get(path, async () =>
      "files" in source ? this.#counted(await source.open(path)) : (await this.#entry(source, path)).open(),
    );
  }

  /** Reads a file, and checks it against its ZIP's CRC. */
  async readWhole(path: string): Promise<Uint8Array> {
    const file = await this.open(path);
    const crc = "files" in this.#source ? undefined : (await this.#entry(this.#source, path)).crc;
    return crc === undefined ? file.read(0, file.size) : this.read(path, { byteOffset: 0, byteLength: file.size, crc });
  }

  async read(path: string, place: Place): Promise<Uint8Array> {
    return (await this.readEach(path, [place]))[0]!;
  }

  /** Places that touch, as the columns of a row group do, are fetched with one read. */
  async readEach(path: string, places: readonly Place[]): Promise<Uint8Array[]> {
    const file = await this.open(path);
    const spans: { readonly start: number; end: number }[] = [];
    for (const { byteOffset, byteLength } of places.toSorted((a, b) => a.byteOffset - b.byteOffset)) {
      const last = spans.at(-1);
      if (last && byteOffset <= last.end) last.end = Math.max(last.end, byteOffset + byteLength);
      else spans.push({ start: byteOffset, end: byteOffset + byteLength });
    }
    const parts = await Promise.all(spans.map(({ start, end }) => file.read(start, end - start)));
    return places.map(({ byteOffset, byteLength, crc }) => {
      const index = spans.findLastIndex(({ start }) => start <= byteOffset);
      const from = byteOffset - spans[index]!.start;
      const bytes = parts[index]!.subarray(from, from + byteLength);
      if (crc32(bytes) !== crc) throw damaged(`${path} fails its CRC after byte ${byteOffset}`);
      return bytes;
    });
  }

  async #entry(zip: ByteSource, path: string): Promise<ZipEntry> {
    const list = async (): Promise<Map<string, ZipEntry>> =>
      (await import("./zip-entries.js")).listZip(this.#counted(zip));
    const entry = (await this.#directory.get(null, list)).get(path);
    if (entry) return entry;
    if (path !== MANIFEST_PATH) throw damaged(`it lacks ${path}`);
    throw new PjError("unknown-format", `it is a ZIP with no ${path}, so no archive; unzip it, and open its files`);
  }

  #counted(source: ByteSource): ByteSource {
    const read = async (byteOffset: number, byteLength: number): Promise<Uint8Array> => {
      const bytes = await source.read(byteOffset, byteLength);
      this.bytesRead += bytes.length;
      return bytes;
    };
    return { name: source.name, size: source.size, read };
  }
}
