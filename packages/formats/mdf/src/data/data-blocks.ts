// Finds the blocks that hold a group's records or a channel's values: one, or those of a list, packed or not.
import { assertValid, ByteCursor } from "@pj/format-kit";
import { type Block, type BlockReader, HEADER_BYTES, pastTheEnd } from "../blocks/block-reader.js";
import type { Unfinished } from "../blocks/file-header.js";
import { DataStream, type Segment } from "./data-stream.js";
import { unzip } from "./unzip.js";

const DATA_KINDS = ["DT", "DZ", "SD", "DV", "DI"];
const HAS_EQUAL_LENGTHS = 1;
const HAS_INVALIDATION_BLOCKS = 2 ** 31;
const ZIP_INFO_BYTES = 24;

/** One entry of a list. */
export interface ListedBlock {
  readonly at: number;
  /** Where the list says that it lies in the stream: in bytes, or for a list of columns in records. */
  readonly offset: number | undefined;
  readonly invalidationAt?: number | undefined;
}

/** The blocks that a link leads to. In a list of columns, invalidation bits lie in blocks of their own. */
export interface BlockList {
  readonly entries: readonly ListedBlock[];
  readonly isColumns: boolean;
}

/** The entries of a DL or an LD block. An unfinished one may have a wrong count, and links that are not set yet. */
function entriesOf({ kind, links, data }: Block, firstIndex: number): ListedBlock[] {
  const [flags, stated] = [data.uint32(), data.uint32()];
  const hasInvalidation = kind === "LD" && flags >= HAS_INVALIDATION_BLOCKS;
  const equalLength = flags & HAS_EQUAL_LENGTHS ? data.size64() : undefined;
  const entries = links.slice(1, hasInvalidation ? 1 + stated : undefined).map((at, i) => ({
    at,
    offset: equalLength === undefined ? (data.left >= 8 ? data.size64() : undefined) : (firstIndex + i) * equalLength,
    invalidationAt: hasInvalidation ? links[1 + stated + i] : undefined,
  }));
  return entries.filter(({ at }) => at !== 0);
}

/** The data blocks of one file. */
export class DataBlocks {
  readonly #blocks: BlockReader;
  readonly #unfinished: Unfinished;
  readonly #lists = new Map<number, BlockList>();

  constructor(blocks: BlockReader, unfinished: Unfinished) {
    this.#blocks = blocks;
    this.#unfinished = unfinished;
  }

  /** Lists the blocks that a link leads to, and reads none of them. */
  async list(link: number): Promise<BlockList> {
    if (link && !this.#lists.has(link)) {
      const list = await this.#blocks.orWarn("the data of a group is left out", this.#list(link));
      this.#lists.set(link, list ?? { entries: [], isColumns: false });
    }
    return this.#lists.get(link) ?? { entries: [], isColumns: false };
  }

  /** The stream of some blocks. A block that is lost leaves a hole, up to where its list puts the next, in `unitBytes`. */
  async open(entries: readonly ListedBlock[], unitBytes = 1): Promise<DataStream> {
    const segments: Segment[] = [];
    const seen = new Set<number>();
    const cache: UnzipCache = { at: 0, bytes: undefined };
    let [offset, isAfterHole] = [0, false];
    for (const [i, { at, offset: stated }] of entries.entries()) {
      if (isAfterHole && !(stated! * unitBytes >= offset)) break;
      if (isAfterHole) offset = stated! * unitBytes;
      const opening = this.#segment(at, offset, i === entries.length - 1, seen, cache);
      const segment = await this.#blocks.orWarn("a block of data is left out", opening);
      isAfterHole = !segment;
      if (segment?.length) segments.push(segment);
      offset += segment?.length ?? 0;
    }
    return new DataStream(segments);
  }

  async #list(link: number): Promise<BlockList> {
    const blocks = this.#blocks;
    const start = (await blocks.header(link)).kind === "HL" ? (await blocks.block(link)).links[0] : link;
    const kind = start ? (await blocks.header(start, ...DATA_KINDS, "DL", "LD")).kind : "DL";
    if (DATA_KINDS.includes(kind)) return { entries: [{ at: start!, offset: 0 }], isColumns: kind === "DV" };
    const entries: ListedBlock[] = [];
    const lists = await blocks.list(start, kind, "list of data block", (block) => {
      for (const entry of entriesOf(block, entries.length)) entries.push(entry);
      return Promise.resolve(block);
    });
    const last = lists.at(-1);
    if (last && this.#unfinished.lastList) await this.#addUnlisted(entries, Math.max(last.at, entries.at(-1)?.at ?? 0));
    return { entries, isColumns: kind === "LD" };
  }

  /** Adds the blocks of data that follow the block at `after`, which the writer had not yet entered in its list. */
  async #addUnlisted(entries: ListedBlock[], after: number): Promise<void> {
    const header = (at: number): Promise<{ kind: string; length: number } | undefined> =>
      this.#blocks.header(at).catch(() => undefined);
    for (let at = after, block = await header(at); block && block.length >= HEADER_BYTES;) {
      at += 8 * Math.ceil(block.length / 8);
      block = await header(at);
      if (!block || !["DT", "DZ"].includes(block.kind) || this.#blocks.linked.has(at)) return;
      entries.push({ at, offset: undefined });
    }
  }

  async #segment(at: number, offset: number, isLast: boolean, seen: Set<number>, cache: UnzipCache): Promise<Segment> {
    const { source, linked, report } = this.#blocks;
    assertValid(seen.size < seen.add(at).size, `the block at byte ${at} is listed twice`);
    const header = await this.#blocks.header(at, ...DATA_KINDS);
    if (header.kind === "DZ") return zippedSegment(this.#blocks, at, offset, cache);
    const start = at + HEADER_BYTES;
    const isOpen = isLast && header.kind === "DT" && this.#unfinished.lastBlockLength;
    let end = isOpen ? source.size : at + header.length;
    // No block runs over another. If none follows, a length past the end means that the file was cut.
    if (isOpen || end > source.size)
      for (const link of linked) if (link >= start && link < Math.min(end, source.size)) end = link;
    assertValid(end >= start && (isOpen || end === at + header.length), `the block at byte ${at} has a wrong length`);
    if (end > source.size)
      report.warn("truncated", `the file ends inside the block at byte ${at}; all before that was read`);
    return {
      offset,
      length: Math.min(end, source.size) - start,
      read: (from, length) => source.read(start + from, length),
    };
  }
}

/** The block of a stream that was unpacked last. */
interface UnzipCache {
  at: number;
  bytes: Uint8Array | undefined;
}

async function zippedSegment(blocks: BlockReader, at: number, offset: number, cache: UnzipCache): Promise<Segment> {
  const info = new ByteCursor(await blocks.bytes(at + HEADER_BYTES, ZIP_INFO_BYTES));
  const [, , method = 0] = info.take(4);
  const zipped = { method, recordBytes: info.uint32(), length: info.size64() };
  const [start, packedLength] = [at + HEADER_BYTES + ZIP_INFO_BYTES, info.size64()];
  if (start + packedLength > blocks.source.size) throw pastTheEnd(at);
  assertValid(zipped.length <= 2 ** 32, `the block at byte ${at} has a wrong length`);
  let isDamaged = false;
  async function read(from: number, length: number): Promise<Uint8Array | undefined> {
    if (cache.at !== at && !isDamaged) {
      const unpacking = unzip(await blocks.source.read(start, packedLength), zipped);
      [cache.at, cache.bytes] = [at, await blocks.orWarn(`the block at byte ${at} is left out`, unpacking)];
      isDamaged = !cache.bytes;
    }
    return isDamaged ? undefined : cache.bytes!.subarray(from, from + length);
  }
  return { offset, length: zipped.length, read };
}
