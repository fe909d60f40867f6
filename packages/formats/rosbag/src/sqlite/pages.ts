// The header and the pages of a SQLite file.
import { type ByteSource, PjError, viewOf } from "@pj/base";

/** The file's header, which takes up the start of page 1. */
export const FILE_HEADER_BYTES = 100;

const BLOCK_BYTES = 256 << 10;
const MOST_BLOCKS = 16;

/** How a database file is cut into pages, which count from 1. */
export interface Layout {
  readonly source: ByteSource;
  readonly pageBytes: number;
  /** Without what an extension reserves at the end of each page. */
  readonly usableBytes: number;
  /** The whole pages that the file holds. */
  readonly pageCount: number;
  readonly isCutOff: boolean;
  readonly firstFreePage: number;
}

/** Reads the header of a database. Throws a `PjError` if it is of no use. */
export async function readLayout(source: ByteSource): Promise<Layout> {
  if (source.size < FILE_HEADER_BYTES) {
    throw new PjError("truncated", `the file ends at byte ${source.size}, inside the SQLite header; it holds no data`);
  }
  const header = viewOf(await source.read(0, FILE_HEADER_BYTES));
  const pageBytes = header.getUint16(16) === 1 ? 65_536 : header.getUint16(16);
  const usableBytes = pageBytes - header.getUint8(20);
  if (usableBytes < 480 || (pageBytes & (pageBytes - 1)) !== 0) {
    throw new PjError("corrupt", "the SQLite header is damaged at byte 16: it gives no valid page size");
  }
  if (header.getUint32(56) > 1) throw new PjError("unsupported", "the database is in UTF-16; only UTF-8 is read");
  const pageCount = Math.floor(source.size / pageBytes);
  const isCutOff = source.size % pageBytes !== 0 || pageCount < header.getUint32(28);
  return { source, pageBytes, usableBytes, pageCount, isCutOff, firstFreePage: header.getUint32(32) };
}

/** Gives the pages of a database. A table's pages lie mostly in order, so it fetches them in blocks and keeps a few. */
export class Pages {
  readonly layout: Layout;
  readonly #blocks = new Map<number, Uint8Array>();

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** The usable bytes of a page, or `undefined` if the file has no such page. */
  async read(page: number): Promise<Uint8Array | undefined> {
    const { source, pageBytes, usableBytes, pageCount } = this.layout;
    if (page < 1 || page > pageCount) return undefined;
    const within = ((page - 1) * pageBytes) % BLOCK_BYTES;
    const start = (page - 1) * pageBytes - within;
    const block = this.#blocks.get(start) ?? (await source.read(start, Math.min(BLOCK_BYTES, source.size - start)));
    this.#blocks.delete(start);
    this.#blocks.set(start, block);
    if (this.#blocks.size > MOST_BLOCKS) this.#blocks.delete(this.#blocks.keys().next().value!);
    return block.subarray(within, within + usableBytes);
  }
}
