// Reads the fields of a record's body. Numbers are little-endian, and text, lists and maps start with their length in
// bytes (uint32).
import { ByteCursor, isDamage } from "@pj/format-kit";

/** The fields of a schema record. `data` is a view of the record. */
export interface SchemaRecord {
  readonly id: number;
  readonly name: string;
  readonly encoding: string;
  readonly data: Uint8Array;
}

/** The fields of a channel record. */
export interface ChannelRecord {
  readonly id: number;
  /** 0 if its messages have no schema. */
  readonly schemaId: number;
  readonly topic: string;
  readonly messageEncoding: string;
  readonly metadata: Map<string, string>;
}

/** Gives what `read` makes of a body, or `undefined` if a field runs past its end. */
export function parseFields<T>(body: Uint8Array, read: (fields: ByteCursor) => T): T | undefined {
  try {
    return read(new ByteCursor(body));
  } catch (thrown) {
    if (isDamage(thrown)) return undefined;
    throw thrown;
  }
}

export function readText(fields: ByteCursor): string {
  return fields.text(fields.uint32());
}

export function readList<T>(fields: ByteCursor, readEntry: (entry: ByteCursor) => T): T[] {
  const entries: T[] = [];
  for (const list = new ByteCursor(fields.take(fields.uint32())); list.left > 0;) entries.push(readEntry(list));
  return entries;
}

export function readTextMap(fields: ByteCursor): Map<string, string> {
  return new Map(readList(fields, (entry) => [readText(entry), readText(entry)]));
}

/** Reads the body of a schema record. Gives `undefined` if it is damaged. */
export function parseSchemaRecord(body: Uint8Array): SchemaRecord | undefined {
  return parseFields(body, (f) => ({
    id: f.uint16(),
    name: readText(f),
    encoding: readText(f),
    data: f.take(f.uint32()),
  }));
}

/** Reads the body of a channel record. Gives `undefined` if more than its metadata is damaged. */
export function parseChannelRecord(body: Uint8Array): ChannelRecord | undefined {
  return parseFields(body, (f) => ({
    id: f.uint16(),
    schemaId: f.uint16(),
    topic: readText(f),
    messageEncoding: readText(f),
    metadata: parseFields(f.take(f.left), readTextMap) ?? new Map<string, string>(),
  }));
}
