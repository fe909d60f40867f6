import { viewOf } from "@pj/format-kit/internal/decoding";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads the fields of a record's body in turn. */
export class FieldReader {
  /** How many bytes have been read. */
  at = 0;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  private constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
  }

  /** Gives what `read` makes of a body, or `undefined` if a field runs past its end. */
  static parse<T>(body: Uint8Array, read: (fields: FieldReader) => T): T | undefined {
    try {
      return read(new FieldReader(body));
    } catch (thrown) {
      if (thrown instanceof RangeError) return undefined;
      throw thrown;
    }
  }

  get isDone(): boolean {
    return this.at === this.#bytes.length;
  }

  uint8(): number {
    return this.#view.getUint8(this.at++);
  }

  uint16(): number {
    return this.#view.getUint16((this.at += 2) - 2, true);
  }

  uint32(): number {
    return this.#view.getUint32((this.at += 4) - 4, true);
  }

  /** A 64-bit length, offset or count. */
  size64(): number {
    return this.uint32() + this.uint32() * 2 ** 32;
  }

  int64(): bigint {
    return this.#view.getBigInt64((this.at += 8) - 8, true);
  }

  bytes(length: number = this.uint32()): Uint8Array {
    if (length > this.#bytes.length - this.at) throw new RangeError("a field runs past its record");
    return this.#bytes.subarray(this.at, (this.at += length));
  }

  text(): string {
    return decoder.decode(this.bytes());
  }

  /** An array or a map, whose length counts bytes. */
  list<T>(readEntry: (fields: FieldReader) => T): T[] {
    const entries: T[] = [];
    for (const fields = new FieldReader(this.bytes()); !fields.isDone;) entries.push(readEntry(fields));
    return entries;
  }
}
