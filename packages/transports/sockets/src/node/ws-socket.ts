// What the server and the client share of the `ws` library.
import { LIMITS } from "@pj/base";
import { WebSocket } from "ws";
import type { Dial } from "../dial.js";

/** A board that reboots sends no goodbye. Probing an idle connection finds that out. */
export const KEEP_ALIVE_MS = 5000;
const HANDSHAKE_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 2000;

/** Text that is not UTF-8 is the parser's to count; it must not end the connection. */
export const RECEIVE_OPTIONS: { maxPayload: number; skipUTF8Validation: boolean } = {
  maxPayload: LIMITS.liveMessageBytes,
  skipUTF8Validation: true,
};

/** Whether a connection failed on a message past `maxPayload`. */
export function isTooLarge(error: Error): boolean {
  return /^WS_ERR_UNSUPPORTED_(MESSAGE|DATA_PAYLOAD)_LENGTH$/.test((error as NodeJS.ErrnoException).code ?? "");
}

/** Stops reading for a while, so that TCP slows the sender down. */
export function pauseUntil(socket: WebSocket, room: Promise<void>): void {
  if (socket.isPaused) return;
  socket.pause();
  void room.then(() => socket.resume());
}

/** Says goodbye, and reads on until the other side has too, so that nothing on its way is lost. */
export function closeGracefully(socket: WebSocket): void {
  const timer = setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS).unref();
  socket.once("close", () => clearTimeout(timer));
  socket.close(1001);
}

/** Dials with the `ws` library, as Node 20 has no `WebSocket`. */
export const dialInNode: Dial = (url, protocols, events, signal) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(url, protocols, { ...RECEIVE_OPTIONS, handshakeTimeout: HANDSHAKE_TIMEOUT_MS });
    socket.on("upgrade", (response) => {
      // The library refuses a server that picks no subprotocol. Dialling again would lose what that one sends first.
      if (protocols.length > 0) response.headers["sec-websocket-protocol"] ??= protocols[0];
      response.socket.setKeepAlive(true, KEEP_ALIVE_MS);
    });
    socket.on("open", () =>
      events.opened({ send: (text) => socket.send(text), waitFor: (room) => pauseUntil(socket, room) }),
    );
    socket.on("message", (payload: Buffer, isBinary) => events.received(payload, !isBinary));
    let failure: Error | undefined;
    socket.on("error", (error) => {
      if (isTooLarge(error)) events.tooLarge();
      failure = error;
    });
    socket.on("close", () => (failure ? reject(failure) : resolve()));
    signal.addEventListener("abort", () => closeGracefully(socket));
  });
