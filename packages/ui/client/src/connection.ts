// Calls over a transport: the greeting, matching answers to calls, cancelling, and what happens when the server goes.
import { PjError } from "@pj/base";
import { isMessage, PROTOCOL_VERSION, type ServerHello } from "./protocol/messages.js";
import { serverStopped } from "./transport/port.js";
import type { Transport } from "./transport/transport.js";

/** What every call takes. */
export interface CallOptions {
  /** Rejects the call with the code `cancelled`, and stops the server's work on it. */
  readonly signal?: AbortSignal | undefined;
  /** Hears how far long work has come: a load, a search. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /**
   * Any key, such as the element that is being drawn. Of the calls that share one, a single call is at the server and only
   * the newest waits. Those in between are never sent, and reject with the code `superseded`.
   */
  readonly latest?: unknown;
}

/** Whether the server can be reached. While it cannot, calls reject with `error`. Only a socket reconnects. */
export type ConnectionState =
  | { readonly state: "open"; readonly error?: undefined }
  | { readonly state: "reconnecting" | "closed"; readonly error: PjError };

interface PendingCall {
  resolve(answer: unknown): void;
  reject(error: PjError): void;
  readonly onProgress: CallOptions["onProgress"];
}

/** Shared, so that two clients that were opened on one worker cannot take each other's answers. */
let lastId = 0;

/** The error of a call whose signal has been aborted. */
export function cancelled(signal: AbortSignal): PjError {
  return new PjError("cancelled", "the call was cancelled", { cause: signal.reason });
}

/** A client's side of the protocol. */
export class Connection {
  current: ConnectionState = { state: "reconnecting", error: new PjError("disconnected", "not connected yet") };
  readonly listeners: Set<(connection: ConnectionState) => void> = new Set();
  readonly transport: Transport;
  /** The longest request that the server takes. */
  requestBytes: number = Infinity;
  readonly #pending = new Map<number, PendingCall>();
  readonly #closed = new AbortController();

  constructor(transport: Transport) {
    this.transport = transport;
  }

  start(): void {
    this.transport.start({
      onOpen: () => this.transport.send({ pj: "hello", version: PROTOCOL_VERSION }),
      onMessage: (data) => this.#receive(data),
      onLost: (error, isFinal) => (isFinal ? this.close(error) : this.#enter({ state: "reconnecting", error })),
    });
  }

  call(method: string, request: unknown, options: CallOptions & { transfer?: boolean | undefined }): Promise<unknown> {
    const { signal, onProgress, transfer } = options;
    const id = ++lastId;
    const onAbort = (): void => {
      this.#pending.get(id)?.reject(cancelled(signal!));
      if (this.current.state === "open") this.transport.send({ pj: "cancel", id });
    };
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw cancelled(signal);
      if (this.current.error) throw this.current.error;
      this.#pending.set(id, { resolve, reject, onProgress });
      signal?.addEventListener("abort", onAbort);
      this.transport.send({ pj: "call", id, method, request }, { transfer, mostBytes: this.requestBytes });
    }).finally(() => {
      this.#pending.delete(id);
      signal?.removeEventListener("abort", onAbort);
    });
  }

  /** Rejects what waits, and every later call, with this error. */
  close(error: PjError): void {
    if (this.current.state === "closed") return;
    if (this.current.state === "open") this.transport.send({ pj: "leave" });
    this.#closed.abort();
    this.transport.close();
    this.#enter({ state: "closed", error });
  }

  #receive(message: unknown): void {
    if (!isMessage(message)) return;
    if (message.pj === "welcome") this.#greet(message);
    else if (message.pj === "stopped") this.close(serverStopped("its owner closed it"));
    else if (message.pj === "progress") this.#pending.get(message.id)?.onProgress?.(message.done, message.total);
    else if (message.pj === "answer") {
      const [call, { result }] = [this.#pending.get(message.id), message];
      if (result.ok) call?.resolve(result.value);
      else call?.reject(new PjError(result.error.code, result.error.message));
    }
  }

  #greet({ version, lock, requestBytes = Infinity }: ServerHello): void {
    if (this.current.state !== "reconnecting") return;
    if (version !== PROTOCOL_VERSION) {
      const what = `the server speaks version ${version} of the protocol, and this client ${PROTOCOL_VERSION}`;
      const advice = "install one version of @pj/client and @pj/server, and reload the page";
      return this.close(new PjError("protocol-mismatch", `${what}; ${advice}`));
    }
    this.requestBytes = requestBytes;
    if (lock !== undefined) {
      // The lock is granted only once its holder has died. The request fails if this client closes first.
      const onDeath = (): void => this.close(serverStopped("its worker has ended"));
      globalThis.navigator?.locks?.request(lock, { signal: this.#closed.signal }, onDeath).catch(() => {});
    }
    this.#enter({ state: "open" });
  }

  #enter(next: ConnectionState): void {
    const isNews = next.state !== this.current.state || next.error?.message !== this.current.error?.message;
    if (!isNews) return;
    this.current = next;
    if (next.error) for (const call of this.#pending.values()) call.reject(next.error);
    // Each in a task of its own, so that one that throws stops neither the others nor this connection.
    for (const listener of this.listeners) queueMicrotask(() => this.listeners.has(listener) && listener(next));
  }
}
