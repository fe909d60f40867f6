// The MQTT plugin. Its client loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims `mqtt://HOST:1883/FILTER`, and the same over TLS. */
export const manifest: PluginManifest = { name: "mqtt", contractVersion: 1, schemes: ["mqtt", "mqtts"] };

/** Subscribes to the URL's filter, or to all. A message keeps its MQTT topic. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./subscribe.js")).subscribe(url, view, options);
}
