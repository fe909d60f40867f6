// The WebSocket plugin for a browser. Its client loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims WebSocket servers, those of rosbridge too. `@pj/sockets/node` claims these and more. */
export const manifest: PluginManifest = {
  name: "websocket",
  contractVersion: 1,
  schemes: ["ws", "wss", "rosbridge", "rosbridges"],
};

/** Connects with the global `WebSocket`, as a browser has it. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  const [{ connectWebSocket }, { dialInBrowser }] = await Promise.all([import("./ws-client.js"), import("./dial.js")]);
  return connectWebSocket(dialInBrowser, url, view, options);
}
