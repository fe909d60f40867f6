// Knows which topic, encoding and schema the channel id of a message stands for.
import type { Channel, SourceView } from "@pj/base";
import { MessageFeed } from "@pj/format-kit/container";
import { parseChannelRecord, parseSchemaRecord } from "./fields.js";

interface Schema {
  readonly typeName: string;
  readonly schemaEncoding: string;
  readonly schema: Uint8Array;
}

interface ChannelEntry {
  readonly schemaId: number;
  readonly topic: string;
  readonly encoding: string;
  readonly metadata: ReadonlyMap<string, string>;
  made?: { readonly schema: Schema | undefined; readonly feed: MessageFeed };
}

/** The schemas and channels of a file. They may be repeated, as in a summary or in every chunk; the latest holds. */
export class Channels {
  /** Whether `feedOf` has met a channel whose topic is not wanted. */
  hasUnwanted = false;
  readonly #view: SourceView;
  readonly #schemas = new Map<number, Schema>();
  readonly #channels = new Map<number, ChannelEntry>();
  /** By channel, what `feedOf` has found since the last change. */
  #feeds: (MessageFeed | undefined)[] = [];

  constructor(view: SourceView) {
    this.#view = view;
  }

  /** Takes the body of a schema record, and tells whether it could be read. */
  addSchema(body: Uint8Array): boolean {
    const read = parseSchemaRecord(body);
    if (!read) return false;
    const { id, name: typeName, encoding: schemaEncoding, data: schema } = read;
    const known = this.#schemas.get(id);
    const isRepeat = known?.typeName === typeName && known.schemaEncoding === schemaEncoding;
    if (id === 0 || (isRepeat && isSame(known.schema, schema))) return true;
    this.#schemas.set(id, { typeName, schemaEncoding, schema: new Uint8Array(schema) });
    this.#feeds = [];
    return true;
  }

  /** Takes the body of a channel record, and tells whether it could be read. */
  addChannel(body: Uint8Array): boolean {
    const read = parseChannelRecord(body);
    if (!read) return false;
    const { id, schemaId, topic, messageEncoding: encoding, metadata } = read;
    const known = this.#channels.get(id);
    if (known?.schemaId === schemaId && known.topic === topic && known.encoding === encoding) return true;
    this.#channels.set(id, { schemaId, topic, encoding, metadata });
    this.#feeds[id] = undefined;
    return true;
  }

  /** Whether a channel is known, and its schema too if it has one. */
  isComplete(id: number): boolean {
    const schemaId = this.#channels.get(id)?.schemaId;
    return schemaId !== undefined && (schemaId === 0 || this.#schemas.has(schemaId));
  }

  /** A channel whose schema is lost is still fed, as its encoding may need none. */
  feedOf(id: number): MessageFeed | undefined {
    return this.#feeds[id] ?? this.#findFeed(id);
  }

  isUnwanted(id: number): boolean {
    return this.#feeds[id]?.isWanted === false;
  }

  #findFeed(id: number): MessageFeed | undefined {
    const entry = this.#channels.get(id);
    if (!entry) return undefined;
    const schema = this.#schemas.get(entry.schemaId);
    if (!entry.made || entry.made.schema !== schema) {
      const { topic, encoding, metadata } = entry;
      const channel: Channel = { topic, encoding, ...schema, ...(metadata.size > 0 && { metadata }) };
      entry.made = { schema, feed: new MessageFeed(this.#view, channel) };
    }
    this.hasUnwanted ||= !entry.made.feed.isWanted;
    return (this.#feeds[id] = entry.made.feed);
  }
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
