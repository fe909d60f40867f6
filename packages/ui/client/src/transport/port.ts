// Workers and message ports, a browser's and Node's, as one kind of thing.
import { messageOf, PjError } from "@pj/base";
import { buffersOf } from "../protocol/wire.js";
import type { Transport } from "./transport.js";

/** A browser's `Worker`, `MessagePort` or worker scope. */
export interface WebEndpoint {
  postMessage(message: unknown, options: { transfer: ArrayBuffer[] }): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  removeEventListener(type: string, listener: (event: object) => void): void;
  start?(): void;
  close?(): void;
  terminate?(): unknown;
}

/** A `Worker` or `MessagePort` of `node:worker_threads`. */
export interface NodeEndpoint {
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
  on(type: string, listener: (value: unknown) => void): unknown;
  off(type: string, listener: (value: unknown) => void): unknown;
  close?(): void;
  terminate?(): unknown;
}

/** One end of a channel between a client and a server. */
export type Endpoint = WebEndpoint | NodeEndpoint;

/** Sends a message. With `transfer` its arrays are given away, not copied. */
export function postTo(endpoint: Endpoint, message: unknown, transfer = false): void {
  const buffers = transfer ? buffersOf(message) : [];
  if ("on" in endpoint) endpoint.postMessage(message, buffers);
  else endpoint.postMessage(message, { transfer: buffers });
}

/** Hears an endpoint's messages, and why its other end is gone. Gives the function that stops listening. */
export function listenTo(
  endpoint: Endpoint,
  onMessage: (data: unknown) => void,
  onGone: (cause: string) => void,
): () => void {
  const isNode = "on" in endpoint;
  const listeners: Record<string, (event: unknown) => void> = {
    message: (event) => onMessage(isNode ? event : (event as MessageEvent).data),
    close: () => onGone("its port was closed"),
  };
  // In a worker's own scope, an error is no news of the other end.
  if (endpoint.terminate) {
    listeners["error"] = (event) => onGone((event as Partial<Error> | null)?.message ?? "its script did not load");
    listeners["exit"] = (code) => onGone(`its worker exited with ${String(code)}`);
  }
  const entries = Object.entries(listeners);
  for (const [type, listener] of entries) {
    if (isNode) endpoint.on(type, listener);
    else endpoint.addEventListener(type, listener);
  }
  if (!isNode) endpoint.start?.();
  return () => {
    for (const [type, listener] of entries) {
      if (isNode) endpoint.off(type, listener);
      else endpoint.removeEventListener(type, listener);
    }
  };
}

/** The error of every call to a server whose thread or port has ended. */
export function serverStopped(cause: string): PjError {
  return new PjError("disconnected", `the engine has stopped (${cause}); start it again, or reload the page`);
}

/** A transport over a worker or a port, which it ends when it is closed. */
export function portTransport(endpoint: Endpoint): Transport {
  const terminate = endpoint.terminate?.bind(endpoint);
  let stopListening: (() => void) | undefined;
  return {
    // Node cannot clone a blob that is backed by a file.
    carriesBlobs: !("on" in endpoint),
    start(listener) {
      const onGone = (cause: string): void => listener.onLost(serverStopped(cause), true);
      stopListening = listenTo(endpoint, (data) => listener.onMessage(data), onGone);
      // A browser's worker ends without an event, and a page on plain HTTP has no Web Locks to notice that by.
      if (terminate && !("on" in endpoint)) endpoint.terminate = () => (terminate(), onGone("its worker was ended"));
      listener.onOpen();
    },
    send(message, { transfer } = {}) {
      try {
        postTo(endpoint, message, transfer);
      } catch (cause) {
        throw new PjError("bad-argument", `the request cannot be sent (${messageOf(cause)}); pass plain data`, {
          cause,
        });
      }
    },
    close() {
      stopListening?.();
      if (terminate) void terminate();
      else endpoint.close?.();
    },
  };
}
