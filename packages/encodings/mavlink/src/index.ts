// The plugin for MAVLink, live and in telemetry logs. Its code and its table of messages load on first use.
import {
  type ByteSource,
  type Channel,
  type Framer,
  type FramerView,
  type MessageParser,
  ok,
  type ParserOptions,
  type ParserView,
  type PluginManifest,
  type Result,
  type SourceView,
} from "@pj/base";

/** Claims `.tlog` files, and channels in the encoding `mavlink`. */
export const manifest: PluginManifest = {
  name: "mavlink",
  contractVersion: 1,
  extensions: [".tlog"],
  encodings: ["mavlink"],
};

/** Whether a file starts with a stamp from 2005 to 2041, and then a frame. */
export function claimsFile(firstBytes: Uint8Array): boolean {
  return firstBytes[0] === 0 && firstBytes[1]! >> 2 === 1 && (firstBytes[8] === 0xfd || firstBytes[8] === 0xfe);
}

/** Reads a telemetry log: a topic for each sender and message, and the topics `_log` and `_parameters`. */
export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  return (await import("./read-tlog.js")).readTlog(source, view);
}

/** Finds the frames in what a source receives, tests their checksums, and gives each the topic that it has in a log. */
export async function createFramer(view: FramerView): Promise<Result<Framer>> {
  return ok((await import("./framer.js")).createFrameFinder(view));
}

/** Makes a parser for a channel of whole frames, whose `typeName` is the name of their message. */
export async function createParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  return (await import("./parser.js")).createFrameParser(channel, view, options);
}
