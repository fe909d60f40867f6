// The ULog plugin. Its reader loads on first use.
import type { ByteSource, LoadOptions, PluginManifest, Result, SourceView } from "@pj/base";
import { MAGIC } from "./records.js";

/** Claims ULog files. */
export const manifest: PluginManifest = {
  name: "ulog",
  contractVersion: 1,
  magic: [MAGIC],
  extensions: [".ulg", ".ulog"],
};

/** Reads a ULog file: a topic per logged message, and the topics `_log`, `_parameters` and `_dropouts`. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { readLog } = await import("./read-log.js");
  return readLog(source, view, options);
}
