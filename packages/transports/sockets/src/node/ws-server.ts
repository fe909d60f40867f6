// A WebSocket server that senders connect to.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type LoadOptions, OK, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { arrivalTime, parseStreamUrl, showAddress } from "@pj/format-kit";
import { listenFailure } from "@pj/format-kit/node";
import { WebSocketServer } from "ws";
import { closeGracefully, isTooLarge, KEEP_ALIVE_MS, pauseUntil, RECEIVE_OPTIONS } from "./ws-socket.js";

/** Listens on `ws-listen://HOST:PORT` for any number of senders. */
export async function listenWebSocket(
  url: string,
  view: StreamView,
  options: LoadOptions,
): Promise<Result<StreamSource>> {
  const parsed = parseStreamUrl(url, 9871, options);
  if (!parsed.ok) return parsed;
  const http = createServer({ keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, (_, response) => {
    response.writeHead(426, { Upgrade: "websocket" }).end("This port takes WebSocket connections.\n");
  });
  try {
    await once(http.listen(parsed.value.port, parsed.value.host), "listening");
  } catch (thrown) {
    return listenFailure(showAddress(parsed.value), thrown);
  }
  const channel = { topic: "ws", encoding: parsed.value.encoding };
  const server = new WebSocketServer({ server: http, ...RECEIVE_OPTIONS });
  server.on("error", ({ message }) => view.warn("read-failed", `a connection could not be accepted: ${message}`));
  server.on("connection", (socket) => {
    socket.on("message", (payload: Buffer) => {
      if (!view.deliver(channel, { time: arrivalTime(), payload })) pauseUntil(socket, view.drained());
    });
    socket.on("error", (error) => {
      if (isTooLarge(error))
        view.warn("dropped", "ws: a message passes the limit of 64 MiB, which ended its connection");
      else view.warn("bad-message", `ws: a sender broke the protocol, which ended its connection: ${error.message}`);
    });
  });
  // It closes once its last client has.
  const ended = new Promise<Result>((resolve) => server.once("close", () => resolve(OK)));
  let isClosing = false;
  view.status(`listening on ${showAddress({ ...parsed.value, port: (http.address() as AddressInfo).port })}`);
  return ok({
    ended,
    async close() {
      if (!isClosing) {
        isClosing = true;
        server.close();
        http.close().closeAllConnections();
        for (const socket of server.clients) closeGracefully(socket);
      }
      await ended;
    },
  });
}
