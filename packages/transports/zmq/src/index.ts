import {
  CONTRACT_VERSION,
  type LoadOptions,
  type PluginManifest,
  type Result,
  type StreamSource,
  type StreamView,
} from "@pj/base";

/** Claims `zmq://HOST:9872`. */
export const manifest: PluginManifest = { name: "zmq", contractVersion: CONTRACT_VERSION, schemes: ["zmq"] };

/** Subscribes to a publisher, or with `?bind` waits for publishers. The URL's path is the prefix to subscribe to. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./subscribe.js")).subscribe(() => import("zeromq"), url, view, options);
}
