// Serves a runtime over WebSockets on an HTTP server that someone else owns. It takes only the upgrades to its own path.
import { randomBytes } from "node:crypto";
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { PjError } from "@pj/base";
import {
  decodeMessage,
  encodeMessage,
  REFUSED_CLOSE_CODE,
  type ServerMessage,
  SUBPROTOCOL,
  tokenIn,
} from "@pj/client/protocol";
import type { Runtime } from "@pj/runtime";
import { type WebSocket, WebSocketServer } from "ws";
import * as ALL_ABILITIES from "../abilities.js";
import type { ServeOptions } from "../requests/caller.js";
import { ClientSession } from "../requests/client-session.js";
import { checkClient, checkSite, type GuardOptions } from "./guards.js";

/** The most that clients can make a server hold, and for how long. */
export interface ServerLimits {
  /** Default: 64. */
  readonly connections: number;
  /** Of one request, and so of the files that one call sends. Default: 1 MiB. */
  readonly requestBytes: number;
  /** Of all answers that clients have yet to read. Past it, large answers are refused. Default: 128 MiB. */
  readonly unreadBytes: number;
  /** For a request's headers to arrive, and for `authorize` to decide. Default: 10,000. */
  readonly requestMs: number;
  /** For a client to read what it has been sent. Default: 60,000. */
  readonly answerMs: number;
}

/** Where on a server to answer, to whom, and what they may do. */
export interface MountOptions extends ServeOptions, GuardOptions {
  /** Default: `/`. */
  readonly path?: string | undefined;
  readonly limits?: Partial<ServerLimits> | undefined;
}

/** A runtime that is being served on an HTTP server. */
export interface Mounted {
  /** What clients must pass as `token`, or put after `#token=` in their URL. */
  readonly token: string | undefined;
  /** Drops every client, and takes no more. The HTTP server goes on. */
  close(): void;
}

export const DEFAULT_LIMITS: ServerLimits = {
  connections: 64,
  requestBytes: 2 ** 20,
  unreadBytes: 128 * 2 ** 20,
  requestMs: 10_000,
  answerMs: 60_000,
};

const MOST_ADDED_BYTES = 2 ** 30;
/** An answer this small is always sent, so that a client learns whether its change was made. */
const SMALL_ANSWER_BYTES = 2 ** 16;
const UNREADABLE_CLOSE_CODE = 1007;

function refuseUpgrade(socket: Duplex, status: number, reason: string): void {
  const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${Buffer.byteLength(reason)}`;
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${reason}`, () => socket.destroy());
}

/** Answers one client until its socket closes. `all` has every client's socket. */
function attend(
  runtime: Runtime,
  socket: WebSocket,
  all: Set<WebSocket>,
  options: ServeOptions,
  limits: ServerLimits,
): void {
  const send = (message: ServerMessage): void => {
    // Only a client that goes on asking without reading gets this far.
    if (socket.bufferedAmount > 2 * limits.unreadBytes + limits.requestBytes) return socket.terminate();
    const bytes = encodeMessage(message);
    const unreadBytes = [...all].reduce((sum, { bufferedAmount }) => sum + bufferedAmount, 0);
    if (bytes.length > SMALL_ANSWER_BYTES && unreadBytes > limits.unreadBytes)
      throw new PjError("limit", "too many answers are unread; ask for less at a time, or close other tabs");
    socket.send(bytes);
  };
  const welcome = Promise.resolve({ requestBytes: limits.requestBytes });
  const session = new ClientSession(runtime, options, { send, welcome });
  // A pong comes only once the client has read all that was sent before the ping.
  let hasAnswered = true;
  const pinging = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, limits.answerMs).unref();
  socket.on("pong", () => (hasAnswered = true));
  socket.on("message", (data: Buffer) => {
    let message: unknown;
    try {
      message = decodeMessage(data);
    } catch {
      return socket.close(UNREADABLE_CLOSE_CODE, "a request could not be read");
    }
    session.receive(message);
  });
  socket.on("close", () => {
    clearInterval(pinging);
    session.end();
  });
}

function checkGuards({ token, origins = [] }: GuardOptions): void {
  if (token === "") throw new PjError("bad-argument", "the `token` is empty; pass a secret, or none for a random one");
  const bad = origins.find((origin) => !URL.canParse(origin));
  if (bad !== undefined)
    throw new PjError("bad-argument", `"${bad}" is no origin; write it as https://HOST or http://HOST:PORT`);
}

/** Lets clients reach a runtime at a path of an HTTP or HTTPS server, such as the one behind an Express app. */
export function mount(
  runtime: Runtime,
  server: Pick<Server, "on" | "off" | "listenerCount">,
  options: MountOptions = {},
): Mounted {
  checkGuards(options);
  const { path = "/", abilities = ALL_ABILITIES, maxAddedBytes = MOST_ADDED_BYTES } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const token = options.token ?? (options.authorize ? undefined : randomBytes(24).toString("base64url"));
  const handleProtocols = (offered: Set<string>): string | false => offered.has(SUBPROTOCOL) && SUBPROTOCOL;
  const admitted = new WebSocketServer({ noServer: true, handleProtocols, maxPayload: limits.requestBytes });
  // A client that is turned away is upgraded only to be told why, and nothing that it sends is kept.
  const refused = new WebSocketServer({ noServer: true, handleProtocols, maxPayload: 1024 });

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const foreign = checkSite(request, options);
    if (foreign) return refuseUpgrade(socket, 403, foreign);
    const deadline = setTimeout(() => socket.destroy(), limits.requestMs).unref();
    socket.once("close", () => clearTimeout(deadline));
    const given = tokenIn(request.headers["sec-websocket-protocol"]);
    const refusal = await checkClient(request, given, { ...options, token });
    if (!refusal && admitted.clients.size >= limits.connections)
      return refuseUpgrade(socket, 503, "too many clients are connected; close other tabs");
    (refusal ? refused : admitted).handleUpgrade(request, socket, head, (client) => {
      // A close follows each error, and that frees what the client had.
      client.on("error", () => {});
      if (refusal) return client.close(REFUSED_CLOSE_CODE, refusal);
      clearTimeout(deadline);
      attend(runtime, client, admitted.clients, { ...options, abilities, maxAddedBytes }, limits);
    });
  }

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const isOurs = request.url?.split("?")[0] === path;
    if (!isOurs && server.listenerCount("upgrade") > 1) return;
    socket.on("error", () => socket.destroy());
    if (isOurs) upgrade(request, socket, head).catch(() => refuseUpgrade(socket, 400, "the request cannot be read"));
    else refuseUpgrade(socket, 404, "there is no socket at this path");
  }

  server.on("upgrade", onUpgrade);
  return {
    token,
    close() {
      server.off("upgrade", onUpgrade);
      for (const sockets of [admitted, refused]) {
        sockets.close();
        for (const client of sockets.clients) client.terminate();
      }
    },
  };
}
