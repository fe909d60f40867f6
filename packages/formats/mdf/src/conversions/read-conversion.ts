// Reads CC blocks, which many channels may share, and which may refer to each other.
import { assertValid } from "@pj/format-kit";
import type { BlockReader } from "../blocks/block-reader.js";
import type { Conversion, Reference } from "./conversion.js";
import { KINDS } from "./kinds.js";

const BITS_TO_TEXT = 11;
/** Real files nest three deep at most. The limit also ends a loop of links. */
const MOST_DEPTH = 8;

/** The conversions of one file. Each block is read once for integers and once for floats. */
export class Conversions {
  readonly #blocks: BlockReader;
  readonly #known = new Map<number, Conversion>();

  constructor(blocks: BlockReader) {
    this.#blocks = blocks;
  }

  /** Throws `corrupt` or `truncated` for one that is damaged, since raw values must not pass for physical ones. */
  async read(at: number | undefined, isInteger: boolean, depth = 0): Promise<Conversion | undefined> {
    if (!at) return undefined;
    const key = isInteger ? at : -at;
    if (!this.#known.has(key)) this.#known.set(key, await this.#read(at, isInteger, depth));
    return this.#known.get(key);
  }

  async #read(at: number, isInteger: boolean, depth: number): Promise<Conversion> {
    assertValid(depth <= MOST_DEPTH, `the links to the conversion at byte ${at} form a loop`);
    const blocks = this.#blocks;
    const { links, data } = await blocks.block(at, "CC");
    const kind = data.uint8();
    data.skip(5);
    const valueCount = data.uint16();
    const start = data.skip(16 + 8 * valueCount) + 16;
    const values = Array.from({ length: valueCount }, (_, i) => data.view.getFloat64(start + 8 * i, true));
    const masks = kind === BITS_TO_TEXT ? values.map((_, i) => data.view.getBigUint64(start + 8 * i, true)) : [];
    const references: Reference[] = [];
    const names: string[] = [];
    for (const link of links.slice(4)) {
      const isNested = link !== 0 && (await blocks.header(link, "TX", "MD", "CC")).kind === "CC";
      references.push(
        isNested ? await this.read(link, isInteger, depth + 1) : link ? await blocks.text(link) : undefined,
      );
      names.push(isNested && kind === BITS_TO_TEXT ? await blocks.text((await blocks.block(link)).links[0]) : "");
    }
    assertValid(
      kind < KINDS.length && (kind !== BITS_TO_TEXT || depth === 0),
      `the conversion at byte ${at} is of no known kind`,
    );
    const conversion = KINDS[kind]!({ values, masks, references, names, isInteger });
    return { ...conversion, unit: (await blocks.text(links[1])) || (conversion.unit ?? "") };
  }
}
