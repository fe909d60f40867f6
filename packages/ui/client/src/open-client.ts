// Connects a client to its server.
import { PjError } from "@pj/base";
import { Client } from "./client.js";
import { cancelled, Connection } from "./connection.js";
import { type Endpoint, portTransport } from "./transport/port.js";
import { socketTransport } from "./transport/socket.js";
import type { Transport } from "./transport/transport.js";

/** How to reach a server. */
export interface ClientOptions {
  /** For a server on a socket. Default: the one in the URL's `#token=`. */
  readonly token?: string | undefined;
  /** How long the server may take to greet, and one on a socket may stay silent before it counts as lost. Default: 30,000. */
  readonly timeoutMs?: number | undefined;
  /** Gives up on opening. It has no effect afterwards. */
  readonly signal?: AbortSignal | undefined;
}

function transportTo(target: Endpoint | string | URL, token: string | undefined, timeoutMs: number): Transport {
  if (typeof target === "string" || target instanceof URL) return socketTransport(target, token, timeoutMs);
  if ("postMessage" in Object(target)) return portTransport(target);
  throw new PjError("bad-argument", "there is nothing to connect to; pass a Worker, a MessagePort or a URL");
}

/**
 * Connects to a server: in a worker, at the other end of a port, or at a URL such as `pj view` prints. It resolves once the
 * server has greeted, and rejects with the code `disconnected`, `refused` or `protocol-mismatch`.
 */
export async function openClient(
  target: Endpoint | Promise<Endpoint> | string | URL,
  options: ClientOptions = {},
): Promise<Client> {
  const { token, timeoutMs = 30_000, signal } = options;
  if (signal?.aborted) throw cancelled(signal);
  // An endpoint is listened to at once, so that no news of its death is missed.
  const connection = new Connection(transportTo(target instanceof Promise ? await target : target, token, timeoutMs));
  const silence = `the server has not answered in ${timeoutMs} ms; check that it calls \`serve\`, or raise \`timeoutMs\``;
  const timer = setTimeout(() => connection.close(new PjError("disconnected", silence)), timeoutMs);
  const onAbort = (): void => connection.close(cancelled(signal!));
  signal?.addEventListener("abort", onAbort);
  await new Promise((resolve) => {
    connection.listeners.add(resolve);
    connection.start();
    // It may have been aborted while the worker was being made.
    if (signal?.aborted) onAbort();
  });
  connection.listeners.clear();
  clearTimeout(timer);
  signal?.removeEventListener("abort", onAbort);
  const { error } = connection.current;
  if (!error) return new Client(connection);
  // A server that was never there is more likely a wrong address than an outage, so it is not tried again.
  connection.close(error);
  throw error;
}
