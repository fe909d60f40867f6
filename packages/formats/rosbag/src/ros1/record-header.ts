// The headers of a ROS 1 bag's records.
import type { ByteWindow } from "@pj/format-kit";

/** The kinds of record, by their `op` field. */
export const OP = { message: 2, bagHeader: 3, indexData: 4, chunk: 5, chunkInfo: 6, connection: 7 } as const;

/** The longest header that is believed. Only a topic's name makes one longer than about 100 bytes. */
export const MOST_HEADER_BYTES = 2048;

const EQUALS = 0x3d;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * A list of fields, each a length (uint32) and `name=value`: the header of a record, or the data of a connection. It is
 * pointed at one list after another and looks fields up in place, so that a message costs no map and no string.
 */
export class Fields {
  #window!: ByteWindow;
  #start = 0;
  #end = 0;
  #valueEnd = 0;

  /** Tells whether the range is exactly a list of fields. */
  point(window: ByteWindow, start: number, end: number): boolean {
    this.#window = window;
    this.#start = start;
    this.#end = end;
    let at = start;
    while (at + 4 < end) at += 4 + window.uint32(at);
    return at === end;
  }

  /** Where the value of a field starts, or -1 if there is none, or none of `valueBytes`. */
  find(name: string, valueBytes?: number): number {
    const window = this.#window;
    for (let at = this.#start; at < this.#end; at = this.#valueEnd) {
      const valueAt = at + 4 + name.length + 1;
      this.#valueEnd = at + 4 + window.uint32(at);
      if (valueAt > this.#valueEnd || window.uint8(valueAt - 1) !== EQUALS) continue;
      let same = 0;
      while (same < name.length && window.uint8(at + 4 + same) === name.charCodeAt(same)) same++;
      if (same === name.length)
        return valueBytes === undefined || valueAt + valueBytes === this.#valueEnd ? valueAt : -1;
    }
    return -1;
  }

  /** An unsigned field of 1, 4 or 8 bytes. */
  number(name: string, valueBytes: 1 | 4 | 8): number | undefined {
    const at = this.find(name, valueBytes);
    if (at < 0) return undefined;
    if (valueBytes === 1) return this.#window.uint8(at);
    return valueBytes === 4 ? this.#window.uint32(at) : this.#window.size64(at);
  }

  /** A field of seconds and nanoseconds, each a uint32. */
  time(name: string): bigint | undefined {
    const at = this.find(name, 8);
    return at < 0 ? undefined : BigInt(this.#window.uint32(at)) * 1_000_000_000n + BigInt(this.#window.uint32(at + 4));
  }

  bytes(name: string): Uint8Array | undefined {
    const at = this.find(name);
    return at < 0 ? undefined : this.#window.bytes(at, this.#valueEnd);
  }

  text(name: string): string | undefined {
    const bytes = this.bytes(name);
    return bytes && decoder.decode(bytes);
  }
}

/** The header of a record: its length (uint32), its fields, and the length of the data that follows (uint32). */
export class RecordHeader extends Fields {
  op = 0;
  dataStart = 0;
  dataEnd = 0;

  /** Reads the header at `at`, and tells whether there is a whole one. */
  read(window: ByteWindow, at: number): boolean {
    if (at + 4 > window.size) return false;
    const fieldsEnd = at + 4 + window.uint32(at);
    this.dataStart = fieldsEnd + 4;
    if (this.dataStart > Math.min(at + MOST_HEADER_BYTES, window.size)) return false;
    this.op = this.point(window, at + 4, fieldsEnd) ? (this.number("op", 1) ?? 0) : 0;
    this.dataEnd = this.dataStart + window.uint32(fieldsEnd);
    return this.op >= OP.message && this.op <= OP.connection;
  }
}
