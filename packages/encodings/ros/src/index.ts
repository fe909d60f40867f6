// The plugin for ROS 1 and ROS 2 messages. Its decoder loads on first use.
import type { Channel, MessageParser, ParserOptions, ParserView, PluginManifest, Result } from "@pj/base";

/** Takes channels of ROS 1 messages, and of ROS 2 messages in CDR. */
export const manifest: PluginManifest = { name: "ros", contractVersion: 1, encodings: ["ros1", "cdr"] };

/** Plans the decoding of a channel from its `ros1msg`, `ros2msg`, `ros2idl` or `omgidl` schema, or else from its type's name. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  const { createRosParser } = await import("./parser.js");
  return createRosParser(channel, view, options);
}
