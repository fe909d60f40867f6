// The plugin for JSON, CBOR, MessagePack and BSON. Its decoders load on first use.
import type {
  ByteSource,
  Channel,
  Framer,
  FramerView,
  LoadOptions,
  MessageParser,
  ParserOptions,
  ParserView,
  PluginManifest,
  Result,
  SourceView,
} from "@pj/base";

/** Claims files of JSON rows, and channels in JSON and its binary relatives. */
export const manifest: PluginManifest = {
  name: "json",
  contractVersion: 1,
  extensions: [".jsonl", ".ndjson", ".json"],
  encodings: ["json", "cbor", "msgpack", "bson"],
};

/** Reads JSON Lines, or one array of objects, as a topic named after the file. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { readJsonFile } = await import("./file/read-json-file.js");
  return readJsonFile(source, view, options);
}

/** Makes a parser for a channel. It needs no schema: fields appear as messages bring them. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  const { createMessageParser } = await import("./message/message-parser.js");
  return createMessageParser(channel, view, options);
}

/** Sends Debezium's change events to a topic for each table, and lets all other messages pass. */
export async function createFramer(view: FramerView): Promise<Result<Framer>> {
  const { ChangeFramer } = await import("./changes/framer.js");
  return { ok: true, value: new ChangeFramer(view) };
}
