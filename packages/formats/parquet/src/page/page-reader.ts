// Reads a page: a header in Thrift, then repetition levels, definition levels and values.
import { crc32 } from "@foxglove/crc";
import { type ByteSource, createValueArray, LIMITS, PjError, type ValueArray } from "@pj/base";
import { assertValid, ByteCursor, readAhead } from "@pj/format-kit";
import { copyPicked } from "@pj/format-kit/flatten";
import type { ColumnMetaData, Encoding, PageHeader } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import type { Leaf } from "../schema.js";
import { decodeThrift } from "../thrift.js";
import { readHybrid } from "./bit-packing.js";
import { decompressPage } from "./codecs.js";
import { countOf, readLevels } from "./levels.js";
import { readValues } from "./values.js";

/** Entries of one leaf: two levels for each, and a value for each whose definition level is the leaf's highest. */
export interface Entries {
  readonly repetitions: Uint8Array;
  readonly definitions: Uint8Array;
  readonly values: ValueArray;
}

const AHEAD_BYTES = 1 << 18;
const USUAL_HEADER_BYTES = 1 << 10;
const LONGEST_HEADER_BYTES = 1 << 24;

/** Where a column's pages start. Some writers give a dictionary offset of 0 for none. */
export function firstPageOf(chunk: ColumnMetaData): number {
  const [firstData, dictionary] = [Number(chunk.data_page_offset), Number(chunk.dictionary_page_offset ?? 0)];
  return dictionary > 0 && dictionary < firstData ? dictionary : firstData;
}

/** Decodes the pages of one column in one row group. */
export class PageReader {
  /** Where the page being read starts. */
  byteOffset: number;
  readonly #source: ByteSource;
  readonly #leaf: Leaf;
  readonly #chunk: ColumnMetaData;
  #nextOffset: number;
  #entriesLeft: number;
  #dictionary: ValueArray | undefined;

  constructor(source: ByteSource, leaf: Leaf, chunk: ColumnMetaData) {
    this.byteOffset = this.#nextOffset = firstPageOf(chunk);
    const chunkBytes = Number(chunk.total_compressed_size);
    this.#source = readAhead(source, (chunkBytes > 0 ? Math.min(chunkBytes, AHEAD_BYTES) : 0) + USUAL_HEADER_BYTES);
    this.#leaf = leaf;
    this.#chunk = chunk;
    this.#entriesLeft = Number(chunk.num_values);
  }

  /** Where the last page that was read ends. */
  get byteEnd(): number {
    return this.#nextOffset;
  }

  get isAtEnd(): boolean {
    return !(this.#entriesLeft > 0);
  }

  /** The entries of the next data page, or `undefined` after the last. */
  async next(): Promise<Entries | undefined> {
    while (this.#entriesLeft > 0) {
      const { header, body } = await this.#readPage();
      if (header.type === "DATA_PAGE") return this.#decodeV1(header, body);
      if (header.type === "DATA_PAGE_V2") return this.#decodeV2(header, body);
      if (header.type === "INDEX_PAGE") continue;
      const count = header.dictionary_page_header?.num_values ?? -1;
      assertValid(header.type === "DICTIONARY_PAGE" && isCount(count), "a page is of no known kind");
      this.#dictionary = this.#values(await this.#decompress(body, header.uncompressed_page_size), "PLAIN", count);
    }
    return undefined;
  }

  async #readPage(): Promise<{ header: PageHeader; body: Uint8Array }> {
    const start = (this.byteOffset = this.#nextOffset);
    assertValid(isCount(start) && start >= 4 && start < this.#source.size, "a page lies outside the file");
    const { header, headerBytes } = await this.#readHeader(start, USUAL_HEADER_BYTES);
    const length = header.compressed_page_size;
    assertValid(lengthsOf(header).every(isCount), "a page has an impossible length");
    this.#nextOffset = start + headerBytes + length;
    assertValid(this.#nextOffset <= this.#source.size, "a page runs past the end of the file");
    assertValid(this.#isPlausible(length, this.#chunk.total_compressed_size), "a page is longer than its column");
    const body = await this.#source.read(start + headerBytes, length);
    assertValid(header.crc === undefined || header.crc === (crc32(body) | 0), "a page fails its CRC");
    return { header, body };
  }

  /** A header does not give its own length, and its statistics can make it long. */
  async #readHeader(start: number, guessBytes: number): Promise<{ header: PageHeader; headerBytes: number }> {
    const reader = new ByteCursor(await this.#source.read(start, guessBytes));
    try {
      return decodeThrift(reader.bytes, (headerBytes) => ({ header: parquetHeader(reader), headerBytes }));
    } catch (thrown) {
      const mayBeLonger = reader.bytes.length === guessBytes && guessBytes < LONGEST_HEADER_BYTES;
      if (mayBeLonger && thrown instanceof PjError && thrown.code === "truncated")
        return this.#readHeader(start, guessBytes * 32);
      throw thrown;
    }
  }

  async #decodeV1({ data_page_header: page, uncompressed_page_size }: PageHeader, body: Uint8Array): Promise<Entries> {
    assertValid(page, "a page lacks its header");
    const count = this.#claim(page.num_values);
    const reader = await this.#decompress(body, uncompressed_page_size);
    const levels = (highest: number, encoding: Encoding): Uint8Array => {
      if (highest > 0 && encoding !== "RLE")
        throw new PjError("unsupported", `its levels have the encoding ${encoding}`);
      return readLevels(reader.take(highest && reader.uint32()), highest, count);
    };
    const repetitions = levels(this.#leaf.repeated, page.repetition_level_encoding);
    const definitions = levels(this.#leaf.defined, page.definition_level_encoding);
    // The buffer is ours. At its start the values are aligned, and need no second one.
    const values = reader.bytes.copyWithin(0, reader.offset).subarray(0, reader.left);
    return this.#entries(repetitions, definitions, new ByteCursor(values), page.encoding);
  }

  /** In version 2 the levels come first, uncompressed. */
  async #decodeV2(
    { data_page_header_v2: page, uncompressed_page_size }: PageHeader,
    body: Uint8Array,
  ): Promise<Entries> {
    assertValid(page, "a page lacks its header");
    const count = this.#claim(page.num_values);
    const reader = new ByteCursor(body);
    const repetitions = readLevels(reader.take(page.repetition_levels_byte_length), this.#leaf.repeated, count);
    const definitions = readLevels(reader.take(page.definition_levels_byte_length), this.#leaf.defined, count);
    const valueBytes = uncompressed_page_size - reader.offset;
    const stored = reader.take(reader.left);
    const values =
      page.is_compressed === false
        ? new ByteCursor(new Uint8Array(stored))
        : await this.#decompress(stored, valueBytes);
    return this.#entries(repetitions, definitions, values, page.encoding);
  }

  #claim(count: number): number {
    assertValid(isCount(count) && count <= this.#entriesLeft, "a page has more values than its column");
    if (count * 8 > LIMITS.blockBytes) {
      throw new PjError("limit", "a page is over the limit of 1 GiB when decoded; write it with smaller pages");
    }
    this.#entriesLeft -= count;
    return count;
  }

  async #decompress(body: Uint8Array, byteLength: number): Promise<ByteCursor> {
    assertValid(this.#isPlausible(byteLength, this.#chunk.total_uncompressed_size), "a page is longer than its column");
    return new ByteCursor(await decompressPage(this.#chunk.codec, body, byteLength));
  }

  /** Some writers get a column's totals wrong, so these are held only against a length that is large. */
  #isPlausible(byteLength: number, total: bigint): boolean {
    return isCount(byteLength) && (byteLength <= 1 << 24 || byteLength <= Number(total));
  }

  #entries(repetitions: Uint8Array, definitions: Uint8Array, reader: ByteCursor, encoding: Encoding): Entries {
    const count = countOf(definitions, this.#leaf.defined);
    const usesDictionary = count > 0 && (encoding === "RLE_DICTIONARY" || encoding === "PLAIN_DICTIONARY");
    return {
      repetitions,
      definitions,
      values: usesDictionary ? this.#lookUp(reader, count) : this.#values(reader, encoding, count),
    };
  }

  #values(reader: ByteCursor, encoding: Encoding, count: number): ValueArray {
    const { element, type } = this.#leaf;
    const stored = readValues(reader, encoding, element, count);
    if (element.type === "FIXED_LEN_BYTE_ARRAY" && "starts" in stored) {
      assertValid(
        stored.starts.every((start, i) => stored.ends[i]! - start === element.type_length),
        "a value has the wrong length",
      );
    }
    return type!.convert(stored);
  }

  #lookUp(reader: ByteCursor, count: number): ValueArray {
    const dictionary = this.#dictionary;
    assertValid(dictionary, "a page lacks its dictionary");
    const indexes = readHybrid(reader, reader.uint8(), new Int32Array(count));
    for (let i = 0; i < count; i++)
      assertValid(indexes[i]! >>> 0 < dictionary.length, "an index lies outside its dictionary");
    const values = createValueArray(this.#leaf.type!.type, count);
    copyPicked(dictionary, indexes, values);
    return values;
  }
}

function lengthsOf({ compressed_page_size, uncompressed_page_size, data_page_header_v2: v2 }: PageHeader): number[] {
  const levels = v2 ? [v2.repetition_levels_byte_length, v2.definition_levels_byte_length] : [];
  return [compressed_page_size, uncompressed_page_size, ...levels];
}

/** Also checks the type, which damage to a header can change. */
function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}
