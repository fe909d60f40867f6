// Follows the links of a file from block to block. No link is trusted: it may loop, or lead anywhere.
import { type ByteSource, LIMITS, PjError, type ReportView } from "@pj/base";
import { assertValid, ByteCursor, isDamage } from "@pj/format-kit";
import { textBeforeNul } from "@pj/format-kit/columns";
import { joinValues } from "@pj/format-kit/flatten";
import { textOfXml } from "./xml.js";

/** `##`, two letters, four spare bytes, the block's length and its count of links. */
export const HEADER_BYTES = 24;
const PAGE_BYTES = 32 << 10;
const MOST_PAGES = 512;

/** The start of a block. `kind` is its two letters. */
export interface BlockHeader {
  readonly kind: string;
  readonly at: number;
  readonly length: number;
  readonly linkCount: number;
}

/** A block that is in memory. A link is the offset of another block, or 0. */
export interface Block extends BlockHeader {
  readonly links: readonly number[];
  readonly data: ByteCursor;
}

/** Reads the small blocks that describe the data. They lie all over the file, so recent pages of it are kept. */
export class BlockReader {
  readonly source: ByteSource;
  readonly report: Pick<ReportView, "warn">;
  /** Every offset that a link has named so far. */
  readonly linked: Set<number> = new Set();
  readonly #pages = new Map<number, Uint8Array>();
  readonly #owned = new Set<number>();
  readonly #texts = new Map<number, string>();

  constructor(source: ByteSource, report: Pick<ReportView, "warn">) {
    this.source = source;
    this.report = report;
  }

  /** Some bytes, or fewer at the end of the file. */
  async bytes(at: number, length: number): Promise<Uint8Array> {
    if (length > PAGE_BYTES) return this.source.read(at, Math.min(length, this.source.size - at));
    const start = at - (at % PAGE_BYTES);
    if (start >= this.source.size) return new Uint8Array();
    let page = this.#pages.get(start);
    if (!page) {
      if (this.#pages.size === MOST_PAGES) this.#pages.clear();
      this.#pages.set(start, (page = await this.source.read(start, Math.min(PAGE_BYTES, this.source.size - start))));
    }
    const head = page.subarray(at - start, at - start + length);
    if (at + length <= start + PAGE_BYTES) return head;
    return joinValues("uint8", [head, await this.bytes(start + PAGE_BYTES, length - head.length)]) as Uint8Array;
  }

  /** Throws `truncated` or `corrupt` unless a block starts at `at`, and is of one of the kinds if any are named. */
  async header(at: number, ...kinds: string[]): Promise<BlockHeader> {
    if (at + HEADER_BYTES > this.source.size) throw pastTheEnd(at);
    const cursor = new ByteCursor(await this.bytes(at, HEADER_BYTES));
    const kind = /^##([A-Z]{2})$/.exec(String.fromCharCode(...cursor.take(8).subarray(0, 4)))?.[1];
    assertValid(
      kind && (kinds.length === 0 || kinds.includes(kind)),
      `byte ${at} starts no ${kinds[0] ?? "known"} block`,
    );
    return { kind, at, length: cursor.size64(), linkCount: cursor.size64() };
  }

  /** Reads a whole block, and throws as `header` does. */
  async block(at: number, ...kinds: string[]): Promise<Block> {
    const header = await this.header(at, ...kinds);
    const { length, linkCount } = header;
    if (at + length > this.source.size) throw pastTheEnd(at);
    const isSized = length >= HEADER_BYTES + 8 * linkCount && length <= LIMITS.fileMessageBytes;
    assertValid(isSized, `the block at byte ${at} has a wrong length`);
    const data = new ByteCursor(await this.bytes(at + HEADER_BYTES, length - HEADER_BYTES));
    const links = Array.from({ length: linkCount }, () => data.size64());
    for (const link of links) this.linked.add(link);
    return { ...header, links, data };
  }

  /** Reads a block that only one other may link to, so that no links can loop, or multiply the work. */
  async ownedBlock(at: number, ...kinds: string[]): Promise<Block> {
    const block = await this.block(at, ...kinds);
    assertValid(!this.#owned.has(at), `the links to the block at byte ${at} form a loop`);
    this.#owned.add(at);
    return block;
  }

  /** Reads a list in which the first link of each block leads to the next. Damage costs one item, or the rest if it must. */
  async list<T>(
    first: number | undefined,
    kind: string,
    what: string,
    read: (block: Block) => Promise<T>,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let at = first; at;) {
      const block = await this.orWarn(`some ${what}s are left out`, this.ownedBlock(at, kind));
      const item = block && (await this.orWarn(`a ${what} is left out`, read(block)));
      if (item !== undefined) items.push(item);
      at = block?.links[0];
    }
    return items;
  }

  /** The text of a TX block, or that of the comment in an MD block. It is empty for no link. */
  async text(at: number | undefined): Promise<string> {
    if (!at) return "";
    let text = this.#texts.get(at);
    if (text === undefined) {
      const { kind, data } = await this.block(at, "TX", "MD");
      text = textBeforeNul(data.take(data.left));
      this.#texts.set(at, (text = kind === "MD" ? textOfXml(text) : text));
    }
    return text;
  }

  /** Turns damage into a warning that starts with what is lost. */
  async orWarn<T>(loss: string, work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (thrown) {
      if (!isDamage(thrown)) throw thrown;
      this.report.warn(thrown.code, `${loss}: ${thrown.message}`);
      return undefined;
    }
  }
}

/** The error for a block that the file does not hold in full. */
export function pastTheEnd(at: number): PjError {
  return new PjError("truncated", `the block at byte ${at} runs past the end of the file`);
}
