// The MDF plugin. Its reader loads on first use.
import type { ByteSource, LoadOptions, PluginManifest, Result, SourceView } from "@pj/base";

/** Claims MDF files, finalised or not. Those before version 4 are claimed to say what to do. */
export const manifest: PluginManifest = {
  name: "mdf",
  contractVersion: 1,
  magic: ["MDF     ", "UnFinMF "],
  extensions: [".mf4"],
  sharedExtensions: [".mdf"],
};

/** Reads an MDF 4 file: a topic for each channel group, and for CAN frames one for each message or id. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions = {}): Promise<Result> {
  const { readMdf } = await import("./read-mdf.js");
  return readMdf(source, view, options);
}
