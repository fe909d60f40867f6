// A SQLite row: its size and id as varints, then a header with a serial type for each column, then their values.
import { viewOf } from "@pj/base";
import type { Layout, Pages } from "./pages.js";

const FIXED_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];
const FIRST_VARIABLE_TYPE = 12;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A row of a table: a cell of a leaf page, whose record may run on in a chain of overflow pages. */
export class Row {
  readonly page: number;
  readonly cellOffset: number;
  readonly rowId: number;
  /** Of the whole record. */
  readonly recordBytes: number;
  /** Whether the cell lies within its page, and the sizes of its columns add up to that of its record. */
  readonly isSound: boolean;
  /** As much of the record as is loaded. */
  #bytes: Uint8Array;
  #at: number;
  readonly #overflowPage: number = 0;
  readonly #types: number[] = [];
  readonly #starts: number[] = [];

  constructor({ usableBytes, source }: Layout, bytes: Uint8Array, page: number, cellOffset: number) {
    this.page = page;
    this.cellOffset = cellOffset;
    this.#bytes = bytes;
    this.#at = cellOffset;
    this.recordBytes = this.#varint();
    this.rowId = this.#varint();
    const start = this.#at;
    const end = start + localBytes(this.recordBytes, usableBytes);
    const overflows = end - start < this.recordBytes;
    this.isSound = end + (overflows ? 4 : 0) <= bytes.length && this.recordBytes <= source.size;
    if (!this.isSound) return;
    if (overflows) this.#overflowPage = viewOf(bytes).getUint32(end);

    let valueAt = this.#varint();
    const headerEnd = start + valueAt;
    while (this.#at < Math.min(headerEnd, end)) {
      const type = this.#varint();
      this.#types.push(type);
      this.#starts.push(valueAt);
      valueAt +=
        type >= FIRST_VARIABLE_TYPE ? Math.floor((type - FIRST_VARIABLE_TYPE) / 2) : (FIXED_BYTES[type] ?? NaN);
    }
    this.#starts.push(valueAt);
    this.isSound = this.#at === headerEnd && valueAt === this.recordBytes;
    this.#bytes = bytes.subarray(start, end);
  }

  get isLoaded(): boolean {
    return this.#bytes.length === this.recordBytes;
  }

  /** Reads the rest of the record. `claim` tells whether a page is free to be used. Gives `false` if the chain breaks. */
  async load(pages: Pages, claim: (page: number) => boolean = () => true): Promise<boolean> {
    const parts = [this.#bytes];
    let next = this.isLoaded ? 0 : this.#overflowPage;
    for (let left = this.recordBytes - this.#bytes.length; left > 0; left -= parts.at(-1)!.length) {
      const bytes = await pages.read(next);
      if (!bytes || !claim(next)) return false;
      next = viewOf(bytes).getUint32(0);
      parts.push(bytes.subarray(4, 4 + left));
    }
    if (next !== 0) return false;
    this.#bytes = new Uint8Array(this.recordBytes);
    parts.reduce((at, part) => (this.#bytes.set(part, at), at + part.length), 0);
    return true;
  }

  /** Gives `undefined` unless the column holds an integer that is loaded. */
  integer(column: number): bigint | undefined {
    const type = this.#types[column];
    if (type === 8 || type === 9) return type === 8 ? 0n : 1n;
    const [bytes, start, end] = [this.#bytes, this.#starts[column]!, this.#starts[column + 1]!];
    if (!type || type > 6 || end > bytes.length) return undefined;
    if (type === 6) return viewOf(bytes).getBigInt64(start);
    let value = (bytes[start]! << 24) >> 24;
    for (let at = start + 1; at < end; at++) value = value * 256 + bytes[at]!;
    return BigInt(value);
  }

  /** Whether the column holds a blob or text, loaded or not. */
  hasBytes(column: number): boolean {
    return this.#types[column]! >= FIRST_VARIABLE_TYPE;
  }

  /** The blob or text in a column of a row that is loaded. Any other value gives no bytes. */
  bytes(column: number): Uint8Array {
    return this.hasBytes(column)
      ? this.#bytes.subarray(this.#starts[column], this.#starts[column + 1])
      : new Uint8Array();
  }

  text(column: number): string {
    return decoder.decode(this.bytes(column));
  }

  // Seven bits a byte, the highest first, and all eight of a ninth. Past the page it reads zeros, and so ends.
  #varint(): number {
    let value = 0;
    for (let i = 0; i < 8; i++) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    return value * 256 + (this.#bytes[this.#at++] ?? 0);
  }
}

/** How much of a record stays in its leaf page, by the rule in "Cell Payload Overflow Pages" of SQLite's file format. */
function localBytes(recordBytes: number, usableBytes: number): number {
  const most = usableBytes - 35;
  if (recordBytes <= most) return recordBytes;
  const least = Math.floor(((usableBytes - 12) * 32) / 255) - 23;
  const filling = least + ((recordBytes - least) % (usableBytes - 4));
  return filling <= most ? filling : least;
}
