// Gives each message of one schema its channel: that of its table if it is a change event.
import { type Channel, PjError, type RawMessage } from "@pj/base";
import { ByteCursor, changeChannel, type ChangeEvent, changeEventOf } from "@pj/format-kit";
import { type Plan, planSchema } from "../schema/plan.js";
import { CHANGE_EVENT, isEnvelope, isMarker, readEnvelope } from "./envelope.js";

/** The channels of one schema. Each is the same object every time, which spares the host comparing schemas. */
export class Router {
  readonly plan: Plan;
  readonly isEnvelope: boolean;
  readonly #isMarker: boolean;
  readonly #schema: Uint8Array;
  readonly #topics = new Map<string, Channel>();
  readonly #tables = new Map<string, Channel>();

  /** Throws a `PjError` if the schema cannot be used. */
  constructor(schema: Uint8Array) {
    this.#schema = schema;
    this.plan = planSchema(schema);
    this.isEnvelope = isEnvelope(this.plan);
    this.#isMarker = isMarker(this.plan);
  }

  /** Gives nothing for a heartbeat or the marker of a transaction. */
  route(given: Channel, message: RawMessage): [Channel, RawMessage] | undefined {
    if (this.#isMarker) return undefined;
    let channel = this.#topics.get(given.topic);
    if (!channel) {
      channel = { ...given, typeName: this.plan.name || this.plan.kind, schemaEncoding: "avro", schema: this.#schema };
      this.#topics.set(given.topic, channel);
    }
    const event = this.isEnvelope && this.#eventOf(message.payload);
    if (!event) return [channel, message];
    if (!this.#tables.has(event.topic))
      this.#tables.set(event.topic, changeChannel({ ...channel, typeName: CHANGE_EVENT }, event));
    return [this.#tables.get(event.topic)!, { time: event.time, payload: message.payload }];
  }

  #eventOf(payload: Uint8Array): ChangeEvent | undefined {
    const input = new ByteCursor(payload);
    try {
      const envelope = readEnvelope(this.plan, input);
      return input.left === 0 ? changeEventOf(envelope) : undefined;
    } catch (thrown) {
      // It goes on as an ordinary message, so that a journal keeps it and its parser counts it.
      if (thrown instanceof PjError) return undefined;
      throw thrown;
    }
  }
}
