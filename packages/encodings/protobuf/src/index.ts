// The Protobuf plugin. Its decoder loads on first use.
import type { Channel, MessageParser, ParserOptions, ParserView, PluginManifest, Result } from "@pj/base";

/** Takes channels of Protobuf messages. */
export const manifest: PluginManifest = {
  name: "protobuf",
  contractVersion: 1,
  encodings: ["protobuf"],
};

/** Plans the decoding of a channel from its schema, a `FileDescriptorSet` that defines its `typeName`. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  const { createProtobufParser } = await import("./parser.js");
  return createProtobufParser(channel, view, options);
}
