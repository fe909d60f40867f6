// Stores a message's channel in its headers, and the channel's schema in a stream of its own.
import { createHash } from "node:crypto";
import { JetStreamApiCodes, StorageType } from "@nats-io/jetstream";
import { type Channel, PjError } from "@pj/base";
import { ignoreCode, type Server, withRetries } from "./server.js";
import { getStream, namesOf } from "./stream.js";

/** The headers of a stored message. Its body is the payload, unchanged. */
export const HEADER = { channel: "Pj-Channel", time: "Pj-Time", publishTime: "Pj-Publish-Time" } as const;

/** A schema, and the name that it is stored under. */
export interface Schema {
  readonly digest: string;
  readonly bytes: Uint8Array;
}

// A header is ASCII. Older servers look for their own headers anywhere in the block, so "Nats-" is escaped too.
const NEEDS_ESCAPE = /[^ -~]|N(?=ats-)/g;

/** Turns channels into headers, and stores each schema once. */
export class ChannelEncoder {
  readonly #server: Server;
  readonly #schemas = new WeakMap<Uint8Array, Schema>();
  readonly #stored = new Set<string>();

  constructor(server: Server) {
    this.#server = server;
  }

  encode({ topic, encoding, typeName, schemaEncoding, schema: bytes, isStamped, isUnordered, options }: Channel): {
    text: string;
    schema?: Schema;
  } {
    const schema = bytes?.length ? this.#schemaOf(bytes) : undefined;
    const json = JSON.stringify({
      topic,
      encoding,
      typeName,
      schemaEncoding,
      schema: schema?.digest,
      isStamped,
      isUnordered,
      options,
    });
    const text = json.replace(NEEDS_ESCAPE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return { text, schema };
  }

  /** Must be done before a message that uses the schema is published. */
  async store({ digest, bytes }: Schema): Promise<void> {
    if (this.#stored.has(digest)) return;
    const { manager } = this.#server;
    const { schemas, schemaStream: name } = namesOf(this.#server);
    await withRetries(this.#server, async () => {
      if (!(await manager.streams.info(name).catch(ignoreCode(JetStreamApiCodes.StreamNotFound)))) {
        const { num_replicas } = (await getStream(this.#server)).config;
        const settings = { storage: StorageType.File, max_msgs_per_subject: 1, num_replicas };
        await manager.streams.add({ name, subjects: [`${schemas}.*`], ...settings });
      }
      await manager.jetstream().publish(`${schemas}.${digest}`, bytes);
    });
    this.#stored.add(digest);
  }

  #schemaOf(given: Uint8Array): Schema {
    let schema = this.#schemas.get(given);
    if (!schema) {
      schema = { digest: createHash("sha256").update(given).digest("hex"), bytes: new Uint8Array(given) };
      this.#schemas.set(given, schema);
    }
    return schema;
  }
}

/** Reads the channel in a header, with its schema. Gives `undefined` if the header is not ours. */
export async function decodeChannel(server: Server, text: string): Promise<Channel | undefined> {
  let fields: Partial<Omit<Channel, "schema"> & { schema: string }>;
  try {
    fields = { ...(JSON.parse(text) as object) };
  } catch {
    return undefined;
  }
  const { topic, encoding, schema: digest, ...names } = fields;
  if (typeof topic !== "string" || typeof encoding !== "string") return undefined;
  if (digest === undefined) return { topic, encoding, ...names };
  const { schemas, schemaStream } = namesOf(server);
  const stored = await withRetries(server, () =>
    server.manager.streams
      .getMessage(schemaStream, { last_by_subj: `${schemas}.${digest}` })
      .catch(ignoreCode(JetStreamApiCodes.StreamNotFound)),
  );
  if (stored) return { topic, encoding, ...names, schema: stored.data };
  throw new PjError("corrupt", `the schema of "${topic}" is missing; restore the stream ${schemaStream}`);
}
