// The plugin for ArduPilot's DataFlash logs. Its reader loads on first use.
import { type ByteSource, fail, type LoadOptions, type PluginManifest, type Result, type SourceView } from "@pj/base";

/** The FMT message that describes FMT messages, with which every log starts. Some downloads put a few bytes before it. */
// oxlint-disable-next-line no-control-regex
const BINARY_START = /\xa3\x95\x80\x80\x59FMT\0/;
const TEXT_START = /^FMT, ?128, ?89, ?FMT,/m;

/** Claims DataFlash logs by their content, as many other files end in `.bin`. */
export const manifest: PluginManifest = {
  name: "ardupilot",
  contractVersion: 1,
  magic: ["\xa3\x95\x80"],
  sharedExtensions: [".bin", ".px4log"],
};

/** Whether a file starts as a DataFlash log does. One that was converted to text is claimed too, to say what to do. */
export function claimsFile(firstBytes: Uint8Array): boolean {
  const start = String.fromCharCode(...firstBytes);
  return BINARY_START.test(start) || TEXT_START.test(start);
}

/** Reads a DataFlash log: a topic for each message and instance, and the topics `_log` and `_parameters`. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions = {}): Promise<Result> {
  if (TEXT_START.test(String.fromCharCode(...(await source.read(0, 64)))))
    return fail("unsupported", "this is a DataFlash log as text; open the .bin file that it was made from");
  const { readLog } = await import("./read-log.js");
  return readLog(source, view, options);
}
