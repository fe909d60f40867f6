// The plugin for Avro messages and container files. Its code loads on first use.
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
import { MAGIC } from "./file/magic.js";

/** Claims container files, and channels in the encoding `avro`. */
export const manifest: PluginManifest = {
  name: "avro",
  contractVersion: 1,
  magic: [MAGIC],
  extensions: [".avro"],
  encodings: ["avro"],
};

/** Reads a container file as a topic named after it or, if it holds change events, as a topic for each table. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  return (await import("./file/read-container.js")).readContainer(source, view, options);
}

/** Takes Confluent's header off each message, and gives it its schema from the registry that `?registry=` names. */
export async function createFramer(view: FramerView): Promise<Result<Framer>> {
  return (await import("./registry/framer.js")).createRegistryFramer(view);
}

/** Makes a parser for a channel whose schema is the writer's, as JSON text. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  return (await import("./decode/parser.js")).createAvroParser(channel, view, options);
}
