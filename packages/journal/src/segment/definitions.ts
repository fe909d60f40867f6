// The MCAP schemas and channels of a segment, and what the journal keeps in them.
import { type Channel, PjError } from "@pj/base";
import {
  type ChannelRecord,
  OPCODE,
  parseChannelRecord,
  parseSchemaRecord,
  PREFIX_BYTES,
  type SchemaRecord,
} from "@pj/mcap/records";
import { checkIdentity, identityOf } from "../folder/identity.js";
import { segmentName } from "../folder/names.js";
import { membersOf } from "../folder/small-files.js";

/** Which journal a segment belongs to, and where. */
export interface SegmentStamp {
  readonly id: string;
  readonly firstOffset: bigint;
}

/** A key of a channel's metadata, which is there if its log times are a server's stamps and not times of arrival. */
export const STAMPED_KEY = "pj-journal.stamped";

/** A key of a channel's metadata, which is there if its messages came in no order of time. */
export const UNORDERED_KEY = "pj-journal.unordered";

/** A key of a channel's metadata, which holds its reading options as a JSON object. */
export const OPTIONS_KEY = "pj-journal.options";

const STAMP_SCHEMA_ID = 1;

/** The stamp is a schema that no channel uses: a chunk can hold that under its CRC, and other tools pass over it. */
export function stampSchema({ id, firstOffset }: SegmentStamp): SchemaRecord {
  const data = new TextEncoder().encode(JSON.stringify({ ...identityOf(id), firstOffset: String(firstOffset) }));
  return { id: STAMP_SCHEMA_ID, name: "pj-journal.segment", encoding: "json", data };
}

/** The schemas and channels of one segment. */
export class Definitions {
  readonly schemas: Map<number, SchemaRecord> = new Map();
  readonly channels: Map<number, ChannelRecord> = new Map();
  readonly #stamp: SegmentStamp;
  readonly #resolved = new Map<number, Channel>();

  constructor(stamp: SegmentStamp) {
    this.#stamp = stamp;
  }

  /** Takes a record of a chunk. An id keeps its meaning throughout a segment. */
  add(record: Uint8Array): void {
    const body = record.subarray(PREFIX_BYTES);
    const schema = record[0] === OPCODE.schema && parseSchemaRecord(body);
    if (schema) this.addSchema(schema);
    const channel = record[0] === OPCODE.channel && parseChannelRecord(body);
    if (channel && !this.channels.has(channel.id)) this.channels.set(channel.id, channel);
  }

  /** Throws if it is the stamp of another version, journal or place. */
  addSchema(schema: SchemaRecord): void {
    if (schema.id === STAMP_SCHEMA_ID) this.#checkStamp(membersOf(new TextDecoder().decode(schema.data)));
    if (!this.schemas.has(schema.id)) this.schemas.set(schema.id, { ...schema, data: new Uint8Array(schema.data) });
  }

  /** The same object each time. A channel whose schema is lost comes without it, as its encoding may need none. */
  channel(id: number): Channel {
    return this.#resolved.get(id) ?? this.#resolve(id);
  }

  #resolve(id: number): Channel {
    const record = this.channels.get(id);
    if (!record) throw new PjError("corrupt", `${segmentName(this.#stamp.firstOffset)} lacks its channel ${id}`);
    const { name, encoding, data } = this.schemas.get(record.schemaId) ?? {};
    const channel: Channel = {
      topic: record.topic,
      encoding: record.messageEncoding,
      ...(name && { typeName: name }),
      ...(encoding && { schemaEncoding: encoding }),
      ...(data?.length && { schema: data }),
      ...(record.metadata.has(STAMPED_KEY) && { isStamped: true }),
      ...(record.metadata.has(UNORDERED_KEY) && { isUnordered: true }),
      ...(record.metadata.has(OPTIONS_KEY) && { options: membersOf(record.metadata.get(OPTIONS_KEY)!) }),
    };
    this.#resolved.set(id, channel);
    return channel;
  }

  #checkStamp(found: Record<string, unknown>): void {
    const name = segmentName(this.#stamp.firstOffset);
    const id = checkIdentity(name, found);
    if (id !== this.#stamp.id)
      throw new PjError("corrupt", `${name} belongs to the journal ${id}; move it out of this folder`);
    if (found.firstOffset !== String(this.#stamp.firstOffset))
      throw new PjError("corrupt", `${name} starts at offset ${String(found.firstOffset)}; give it back its own name`);
  }
}
