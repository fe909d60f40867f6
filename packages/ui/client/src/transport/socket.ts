// A WebSocket to a server, which is opened again whenever it breaks.
import { messageOf, PjError } from "@pj/base";
import WebSocket from "isomorphic-ws";
import { REFUSED_CLOSE_CODE, subprotocolsFor } from "../protocol/subprotocol.js";
import { decodeMessage, encodeMessage } from "../protocol/wire.js";
import type { Transport, TransportListener } from "./transport.js";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;
const QUIET_CHECKS = 6;

/** A socket's address, and the token in the fragment of a URL such as `pj view` prints. */
function parseAddress(given: string | URL): { url: URL; token: string | undefined } {
  const base = (globalThis.location as Location | undefined)?.href;
  const url = URL.canParse(given, base) ? new URL(given, base) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol))
    throw new PjError("bad-url", "this is not the URL of a server; pass one that starts with http, https, ws or wss");
  const token = new URLSearchParams(url.hash.slice(1)).get("token") ?? undefined;
  url.protocol = url.protocol.replace("http", "ws");
  url.hash = "";
  return { url, token };
}

/** Node's socket would wait for the goodbye of a server that is gone, and keep the process alive meanwhile. */
function hangUp(socket: WebSocket): void {
  if ("terminate" in (socket as object)) socket.terminate();
  else socket.close();
}

/**
 * A transport over a WebSocket. `token` takes the place of one in the URL. A link that is cut, as when a robot drives out of
 * range, closes no socket, so a quiet server is asked for a sign of life, and given up after about `timeoutMs` without one.
 */
export function socketTransport(address: string | URL, token: string | undefined, timeoutMs: number): Transport {
  const parsed = parseAddress(address);
  const { host } = parsed.url;
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;
  let isClosed = false;

  function dial(listener: TransportListener): void {
    const own = (socket = new WebSocket(parsed.url, subprotocolsFor(token ?? parsed.token)));
    let [cause, quietChecks, isLost] = ["", 0, false];
    const lose = (why: string): void => {
      if (isLost || isClosed) return;
      isLost = true;
      clearTimeout(timer);
      hangUp(own);
      // The spread keeps the clients of a restarted server from all coming back at once.
      timer = setTimeout(() => dial(listener), retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
      const what = `the server at ${host} has stopped, or cannot be reached${why && ` (${why})`}`;
      listener.onLost(new PjError("disconnected", `${what}; check that it runs, and lets this origin connect`), false);
    };
    // Checks are counted rather than timed, so that a page which was asleep blames nobody for that.
    const check = (): void => {
      if (++quietChecks > QUIET_CHECKS) return lose("it does not answer");
      if (quietChecks === 2 && own.readyState === WebSocket.OPEN) listener.onOpen();
      timer = setTimeout(check, timeoutMs / QUIET_CHECKS);
    };
    check();
    own.binaryType = "arraybuffer";
    own.addEventListener("open", () => listener.onOpen());
    // Only Node says what went wrong. Either way, a close follows.
    own.addEventListener("error", ({ message }) => (cause = message ?? ""));
    own.addEventListener("message", ({ data }) => {
      if (isLost) return;
      let message: unknown;
      try {
        message = decodeMessage(new Uint8Array(data as ArrayBuffer));
      } catch {
        return listener.onLost(new PjError("protocol-mismatch", `${host} is no pj server; check the URL`), true);
      }
      [retryMs, quietChecks] = [FIRST_RETRY_MS, 0];
      listener.onMessage(message);
    });
    own.addEventListener("close", ({ code, reason }) =>
      code === REFUSED_CLOSE_CODE ? listener.onLost(new PjError("refused", reason), true) : lose(reason || cause),
    );
  }

  return {
    carriesBlobs: false,
    start: dial,
    send(message, { mostBytes = Infinity } = {}) {
      let bytes: Uint8Array;
      try {
        bytes = encodeMessage(message);
      } catch (cause) {
        throw new PjError("bad-argument", `the request cannot be sent (${messageOf(cause)}); pass plain data`, {
          cause,
        });
      }
      if (bytes.length > mostBytes) throw tooLong(bytes.length, mostBytes);
      if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      socket.close();
    },
  };
}

/** The error for a request that a server would not take. */
export function tooLong(bytes: number, mostBytes: number): PjError {
  const advice = "send less at a time, or raise its `limits.requestBytes`";
  return new PjError("limit", `the request has ${bytes} bytes, and the server takes up to ${mostBytes}; ${advice}`);
}
