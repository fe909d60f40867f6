// The plugin for `-`: a message on each line of standard input, until its end.
import {
  CONTRACT_VERSION,
  type LoadOptions,
  ok,
  type PluginManifest,
  type Result,
  type StreamSource,
  type StreamView,
} from "@pj/base";

/** Takes `stdin://`, for which a runtime also takes `-`. */
export const manifest: PluginManifest = { name: "stdin", contractVersion: CONTRACT_VERSION, schemes: ["stdin"] };

/** Starts reading standard input. */
export async function openStream(_url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return ok((await import("./read-lines.js")).readLines(process.stdin, view, options));
}
