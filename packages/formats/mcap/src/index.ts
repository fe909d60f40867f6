import { type ByteSource, CONTRACT_VERSION, type PluginManifest, type Result, type SourceView } from "@pj/base";
import { MAGIC } from "./opcodes.js";

/** Claims MCAP files. */
export const manifest: PluginManifest = {
  name: "mcap",
  contractVersion: CONTRACT_VERSION,
  magic: [MAGIC],
  extensions: [".mcap", ".mcap.zstd"],
};

/** Reads an MCAP file, and leaves the decoding of its messages to the host's parsers. */
export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  const { readMcap } = await import("./read-mcap.js");
  return readMcap(source, view);
}
