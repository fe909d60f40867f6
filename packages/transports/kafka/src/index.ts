// The Kafka plugin, for Node. Its client loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims `kafka://HOST:9092/TOPIC,TOPIC`, and `kafkas://` for TLS. */
export const manifest: PluginManifest = { name: "kafka", contractVersion: 1, schemes: ["kafka", "kafkas"] };

/** Reads every partition of some topics or, with `?group=`, this process's share of them. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./consume.js")).consume(url, view, options);
}
