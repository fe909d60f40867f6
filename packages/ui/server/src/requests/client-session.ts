// The server's side of the protocol, for one client, whatever carries its messages.
import { fail, ok, PjError, problemOf, type Result } from "@pj/base";
import { isMessage, PROTOCOL_VERSION, type ServerHello, type ServerMessage } from "@pj/client/protocol";
import type { Runtime } from "@pj/runtime";
import { stateOf } from "../state/server-state.js";
import type { Caller, ServeOptions } from "./caller.js";
import { Exports } from "./exports.js";
import { answer } from "./handlers.js";

/** Only a client that has lost count has this many calls unanswered. */
const MOST_RUNNING = 10_000;

/** The way to a client. */
export interface ClientChannel {
  send(message: ServerMessage): void;
  /** What to tell the client when greeting it. */
  readonly welcome: Promise<Pick<ServerHello, "lock" | "requestBytes">>;
}

/** Runs a client's calls as they come, and frees what it has left behind when it goes. */
export class ClientSession {
  readonly #shared: Pick<Caller, "runtime" | "state" | "options" | "exports">;
  readonly #channel: ClientChannel;
  readonly #running = new Map<number, { method: string; controller: AbortController }>();
  #version: unknown;

  constructor(runtime: Runtime, options: ServeOptions, channel: ClientChannel) {
    this.#shared = { runtime, state: stateOf(runtime), options, exports: new Exports() };
    this.#channel = channel;
  }

  greet(): void {
    void this.#channel.welcome.then((rest) =>
      this.#channel.send({ pj: "welcome", version: PROTOCOL_VERSION, ...rest }),
    );
  }

  /** Takes a message, which may be anything at all. */
  receive(message: unknown): void {
    if (!isMessage(message)) return;
    if (message.pj === "hello") {
      this.#version = message.version;
      this.greet();
    } else if (message.pj === "call") void this.#call(message.id, message.method, message.request);
    else if (message.pj === "cancel") this.#running.get(message.id)?.controller.abort();
  }

  /** Cancels the client's calls and exports. What it has loaded or connected stays. */
  end(): void {
    for (const { controller } of this.#running.values()) controller.abort();
    this.#running.clear();
    this.#shared.exports.clear();
  }

  async #call(id: number, method: string, request: unknown): Promise<void> {
    if (!Number.isSafeInteger(id) || this.#running.has(id)) return;
    const call = { method, controller: new AbortController() };
    this.#running.set(id, call);
    const caller: Caller = {
      ...this.#shared,
      signal: call.controller.signal,
      onProgress: (done, total) => this.#channel.send({ pj: "progress", id, done, total }),
      cancelEarlier: () => {
        for (const other of this.#running.values())
          if (other !== call && other.method === method) other.controller.abort();
      },
    };
    const result = await this.#resultOf(method, request, caller);
    if (this.#running.get(id) !== call) return;
    this.#running.delete(id);
    try {
      this.#channel.send({ pj: "answer", id, result });
    } catch (thrown) {
      this.#channel.send({ pj: "answer", id, result: { ok: false, error: problemOf(thrown, "internal") } });
    }
  }

  async #resultOf(method: string, request: unknown, caller: Caller): Promise<Result<unknown>> {
    // A hello may have come before this server listened, so only one that has been heard counts against a client.
    if (this.#version !== undefined && this.#version !== PROTOCOL_VERSION)
      return fail(
        "protocol-mismatch",
        `this server speaks version ${PROTOCOL_VERSION} of the protocol; update the client`,
      );
    try {
      if (this.#running.size > MOST_RUNNING)
        throw new PjError("limit", `more than ${MOST_RUNNING} calls are unanswered; wait for some, or pass \`latest\``);
      return ok(await answer(method, request, caller));
    } catch (thrown) {
      return { ok: false, error: problemOf(thrown, "internal") };
    }
  }
}
