// Confluent's framing: a zero byte and the id of a schema, in four bytes and big-endian, before each message.
import {
  type Channel,
  type Framer,
  type FramerView,
  ok,
  PjError,
  type RawMessage,
  type Result,
  viewOf,
} from "@pj/base";
import { Router } from "../decode/router.js";
import { Registry } from "./client.js";

const HEADER_BYTES = 5;
/** A schema that the registry lacks is asked for again after this long, as a replica may have been behind. */
const RETRY_MS = 5000;

/** A message with no schema goes on as it came, so that a journal keeps it, and a session has it as an object. */
class RegistryFramer implements Framer {
  readonly #view: FramerView;
  readonly #registry: Registry;
  readonly #routers = new Map<number, Router>();
  readonly #unknown = new Map<number, { readonly why: string; readonly untilMs: number }>();

  constructor(view: FramerView, registry: Registry) {
    this.#view = view;
    this.#registry = registry;
  }

  take(channel: Channel, message: RawMessage): void | Promise<void> {
    const { payload } = message;
    if (payload.length === 0) return;
    if (payload.length < HEADER_BYTES || payload[0] !== 0)
      return this.#passOn(channel, message, "bad-message", "a message lacks the header that names its Avro schema");
    const id = viewOf(payload).getUint32(1);
    const router = this.#routers.get(id);
    if (router) {
      const routed = router.route(channel, { ...message, payload: payload.subarray(HEADER_BYTES) });
      return routed && this.#view.deliver(...routed);
    }
    const unknown = this.#unknown.get(id);
    if (unknown && performance.now() < unknown.untilMs)
      return this.#passOn(channel, message, "unknown-schema", unknown.why);
    return this.#learn(id).then(() => this.take(channel, message));
  }

  async #learn(id: number): Promise<void> {
    try {
      this.#routers.set(id, new Router(await this.#registry.schemaOf(id)));
    } catch (thrown) {
      if (!(thrown instanceof PjError) || thrown.code === "connect-failed") throw thrown;
      const why =
        thrown.code === "unknown-schema" ? thrown.message : `the schema ${id} cannot be used: ${thrown.message}`;
      const nowMs = performance.now();
      for (const [other, { untilMs }] of this.#unknown) if (untilMs < nowMs) this.#unknown.delete(other);
      this.#unknown.set(id, { why, untilMs: nowMs + RETRY_MS });
    }
  }

  #passOn(channel: Channel, message: RawMessage, code: string, why: string): void {
    this.#view.warn(code, `${channel.topic}: ${why}`);
    this.#view.deliver(channel, message);
  }
}

/** See `createFramer`. */
export function createRegistryFramer(view: FramerView): Result<Framer> {
  const registry = Registry.of(view);
  return registry.ok ? ok(new RegistryFramer(view, registry.value)) : registry;
}
