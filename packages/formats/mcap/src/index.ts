// The MCAP plugin. Its reader and its writer load on first use.
import type { ByteSource, MessageFile, PluginManifest, Result, SourceView } from "@pj/base";
import { MAGIC } from "./opcodes.js";

/** Claims MCAP files, and the export format `mcap`. */
export const manifest: PluginManifest = {
  name: "mcap",
  contractVersion: 1,
  magic: [MAGIC],
  extensions: [".mcap", ".mcap.zstd"],
  exportFormat: "mcap",
};

/** Reads an MCAP file, and leaves the decoding of its messages to the host's parsers. */
export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  const { readMcap } = await import("./read-mcap.js");
  return readMcap(source, view);
}

/** Writes messages as an indexed MCAP file, whose chunks are not compressed. */
export async function* writeMessages(file: MessageFile): AsyncIterable<Uint8Array> {
  const { writeMcap } = await import("./write-mcap.js");
  yield* writeMcap(file);
}
