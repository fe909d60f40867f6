// The MCAP plugin. Its reader loads on first use.
import type { ByteSource, PluginManifest, Result, SourceView } from "@pj/base";
import { MAGIC } from "./opcodes.js";

/** Claims MCAP files. */
export const manifest: PluginManifest = {
  name: "mcap",
  contractVersion: 1,
  magic: [MAGIC],
  extensions: [".mcap", ".mcap.zstd"],
};

/** Reads an MCAP file, and leaves the decoding of its messages to the host's parsers. */
export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  const { readMcap } = await import("./read-mcap.js");
  return readMcap(source, view);
}
