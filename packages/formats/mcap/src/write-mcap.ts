// Writes messages as an indexed MCAP file, with @mcap/core.
import { McapWriter } from "@mcap/core";
import { type Channel, formatSeconds, type LogMessage, type MessageFile, PjError } from "@pj/base";
import { PLAIN_METADATA } from "./opcodes.js";

/** Ids have 16 bits, and a schema's cannot be 0. */
const MOST_CHANNELS = 65_535;
const PROFILES = new Map(Object.entries({ cdr: "ros2", ros1: "ros1" }));
/** These describe the file that was read, down to its counts of messages, and would be wrong in this one. */
const STALE_METADATA = /^(?:profile$|library$|rosbag2\.|journal\.)/;

/** The reader turns each entry of a record into `name.key`, which this undoes. */
function metadataRecords(metadata: MessageFile["metadata"]): Map<string, Map<string, string>> {
  const records = new Map<string, Map<string, string>>();
  for (const [path, value] of metadata) {
    if (STALE_METADATA.test(path)) continue;
    const [, name = PLAIN_METADATA, key = path] = /^([^.]+)\.(.+)$/s.exec(path) ?? [];
    records.set(name, (records.get(name) ?? new Map<string, string>()).set(key, String(value)));
  }
  return records;
}

/** Registers each channel, and each distinct schema, once. */
class ChannelIds {
  readonly known: Map<Channel, number> = new Map();
  readonly #schemas = new Map<string, number>();
  readonly #writer: McapWriter;

  constructor(writer: McapWriter) {
    this.#writer = writer;
  }

  async add(channel: Channel): Promise<number> {
    if (this.known.size === MOST_CHANNELS)
      throw new PjError("limit", `an MCAP file holds at most ${MOST_CHANNELS} channels; narrow \`topics\``);
    const id = await this.#writer.registerChannel({
      topic: channel.topic,
      messageEncoding: channel.encoding,
      schemaId: await this.#schemaOf(channel),
      metadata: new Map(channel.metadata),
    });
    this.known.set(channel, id);
    return id;
  }

  async #schemaOf({ typeName: name, schemaEncoding: encoding = "", schema: data }: Channel): Promise<number> {
    if (!name && !data?.length) return 0;
    const key = JSON.stringify([name, encoding, data?.join()]);
    const schema = { name: name ?? "", encoding, data: data ?? new Uint8Array() };
    if (!this.#schemas.has(key)) this.#schemas.set(key, await this.#writer.registerSchema(schema));
    return this.#schemas.get(key)!;
  }
}

function beforeZero({ channel, time }: LogMessage): PjError {
  const what = `"${channel.topic}" has a row at ${formatSeconds(time)} s, and MCAP has no times before 0`;
  return new PjError("bad-time", `${what}; move it with \`offsets\`, or leave it out with \`from\``);
}

/** Gives the bytes of the file, a chunk at a time. */
export async function* writeMcap(file: MessageFile): AsyncGenerator<Uint8Array, void> {
  const pieces: Uint8Array[] = [];
  let position = 0n;
  const writer = new McapWriter({
    writable: {
      position: () => position,
      write(bytes) {
        // The writer uses its buffers again.
        pieces.push(bytes.slice());
        position += BigInt(bytes.length);
        return Promise.resolve();
      },
    },
  });
  const [encoding = ""] = file.encodings.size === 1 ? file.encodings : [];
  await writer.start({ profile: PROFILES.get(encoding) ?? "", library: "pj-datastore" });
  const channels = new ChannelIds(writer);
  for await (const batch of file.batches) {
    for (const message of batch) {
      const { channel, time: logTime, publishTime = logTime, payload: data } = message;
      if (logTime < 0n) throw beforeZero(message);
      const channelId = channels.known.get(channel) ?? (await channels.add(channel));
      await writer.addMessage({ channelId, sequence: 0, logTime, publishTime, data });
    }
    yield* pieces.splice(0);
  }
  for (const [name, metadata] of metadataRecords(file.metadata)) await writer.addMetadata({ name, metadata });
  for await (const { name, mediaType, time, bytes } of file.attachments) {
    await writer.addAttachment({ name, mediaType, logTime: time, createTime: 0n, data: bytes });
    yield* pieces.splice(0);
  }
  await writer.end();
  yield* pieces;
}
