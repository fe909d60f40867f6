// The FlatBuffers plugin. Its decoder loads on first use.
import type { Channel, MessageParser, ParserOptions, ParserView, PluginManifest, Result } from "@pj/base";

/** Takes channels of FlatBuffers messages. */
export const manifest: PluginManifest = { name: "flatbuffers", contractVersion: 1, encodings: ["flatbuffer"] };

/** Plans the decoding of a channel from its binary schema, as `flatc --binary --schema` writes it. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  const { createFlatbuffersParser } = await import("./parser.js");
  return createFlatbuffersParser(channel, view, options);
}
