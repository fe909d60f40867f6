// The NATS plugin. Its client loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims `nats://HOST:4222/SUBJECT`. */
export const manifest: PluginManifest = { name: "nats", contractVersion: 1, schemes: ["nats"] };

/** Subscribes to the URL's subject, or to all. A message's subject is its topic. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./subscribe.js")).subscribe(url, view, options);
}
