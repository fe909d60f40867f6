// The socket plugin for Node. Each transport loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims UDP, TCP as a client, and WebSockets as a server and as a client. */
export const manifest: PluginManifest = {
  name: "sockets",
  contractVersion: 1,
  schemes: ["udp", "tcp", "ws-listen", "ws", "wss", "rosbridge", "rosbridges"],
};

/** Listens or connects, as the URL's scheme says. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  if (/^udp:/i.test(url)) return (await import("./udp.js")).listenUdp(url, view, options);
  if (/^tcp:/i.test(url)) return (await import("./tcp.js")).connectTcp(url, view, options);
  if (/^ws-listen:/i.test(url)) return (await import("./ws-server.js")).listenWebSocket(url, view, options);
  const [{ connectWebSocket }, { dialInNode }] = await Promise.all([
    import("../ws-client.js"),
    import("./ws-socket.js"),
  ]);
  return connectWebSocket(dialInNode, url, view, options);
}
