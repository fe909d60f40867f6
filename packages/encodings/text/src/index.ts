// The plugin for the lines that boards print. Its code loads on first use.
import {
  type Channel,
  type Framer,
  type FramerView,
  type LoadOptions,
  type MessageParser,
  ok,
  type ParserOptions,
  type ParserView,
  type PluginManifest,
  type Result,
} from "@pj/base";

/** Claims channels in the encoding `text`. */
export const manifest: PluginManifest = { name: "text", contractVersion: 1, encodings: ["text"] };

/** Cuts what a source receives into lines, and sends those that hold no readings to the topic `_log`. */
export async function createFramer(view: FramerView, options: LoadOptions): Promise<Result<Framer>> {
  const { TextFramer } = await import("./framer.js");
  return ok(new TextFramer(view, options));
}

/** Makes a parser for a channel whose messages are single lines. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  return ok((await import("./parser.js")).createLineParser(channel, view, options));
}
