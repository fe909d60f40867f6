// The ZeroMQ plugin. Its native library loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims `zmq://HOST:9872`, and `ipc://PATH` for a socket on this machine. */
export const manifest: PluginManifest = { name: "zmq", contractVersion: 1, schemes: ["zmq", "ipc"] };

/** Subscribes to a publisher, or with `?bind` waits for publishers. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./subscribe.js")).subscribe(() => import("zeromq"), url, view, options);
}
