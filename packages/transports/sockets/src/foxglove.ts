// The client's side of the Foxglove WebSocket protocol: operations in JSON text, and messages in binary frames.
import type { Channel, StreamView } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import type { Link } from "./dial.js";

/** Servers built on Foxglove's SDK accept only the first, and older ones only the second. */
export const FOXGLOVE_PROTOCOLS: string[] = ["foxglove.sdk.v1", "foxglove.websocket.v1"];

const MESSAGE_DATA = 0x01;
/** An opcode, a subscription's id and a timestamp. */
const HEADER_BYTES = 13;
/** What a channel's schema is written in, where the server does not say. */
const USUAL_SCHEMA_ENCODINGS = new Map([
  ["json", "jsonschema"],
  ["protobuf", "protobuf"],
  ["flatbuffer", "flatbuffer"],
  ["ros1", "ros1msg"],
  ["cdr", "ros2msg"],
]);
const BINARY_SCHEMAS = new Set<unknown>(["protobuf", "flatbuffer"]);

type Json = Readonly<Record<string, unknown>>;

function readObject(payload: Uint8Array): Json | undefined {
  try {
    return Object(JSON.parse(new TextDecoder().decode(payload))) as Json;
  } catch {
    return undefined;
  }
}

/** Whether a connection's first message is the one that every Foxglove server starts with. */
export function isServerInfo(payload: Uint8Array): boolean {
  const first = readObject(payload);
  return first?.["op"] === "serverInfo" && Array.isArray(first["capabilities"]);
}

function channelOf({ topic, encoding, schemaName, schema = "", schemaEncoding: named }: Json): Channel | undefined {
  if (typeof topic !== "string" || typeof encoding !== "string" || typeof schema !== "string") return undefined;
  const schemaEncoding = typeof named === "string" && named ? named : USUAL_SCHEMA_ENCODINGS.get(encoding);
  try {
    const bytes = BINARY_SCHEMAS.has(schemaEncoding)
      ? Uint8Array.from(atob(schema), (character) => character.charCodeAt(0))
      : new TextEncoder().encode(schema);
    return {
      topic,
      encoding,
      typeName: typeof schemaName === "string" ? schemaName : undefined,
      schemaEncoding,
      schema: bytes,
      isStamped: true,
    };
  } catch {
    return undefined;
  }
}

/**
 * One connection, subscribed to the channels that the user wants. It never stops reading: Foxglove's SDK drops what a
 * slow client has not taken, and tells nobody, whereas the host counts what it has to drop.
 */
export class FoxgloveClient {
  readonly #link: Link;
  readonly #view: StreamView;
  readonly #subscriptionOfChannel = new Map<unknown, number>();
  readonly #channels = new Map<number | undefined, Channel>();
  #nextSubscription = 1;

  constructor(link: Link, view: StreamView) {
    this.#link = link;
    this.#view = view;
  }

  receive(payload: Uint8Array, isText: boolean): void {
    if (isText) this.#receiveOperation(readObject(payload));
    else if (payload[0] === MESSAGE_DATA) this.#receiveData(payload);
  }

  #receiveData(frame: Uint8Array): void {
    if (frame.length < HEADER_BYTES)
      return this.#view.warn("bad-message", "the Foxglove server sent a frame that is cut short");
    const fields = new ByteCursor(frame.subarray(1));
    const channel = this.#channels.get(fields.uint32());
    if (!channel)
      return this.#view.warn("dropped", "the Foxglove server sent data on a channel that it does not advertise");
    this.#view.deliver(channel, { time: fields.int64(), payload: fields.take(fields.left) });
  }

  #receiveOperation(operation: Json | undefined): void {
    if (!operation) return this.#view.warn("bad-message", "the Foxglove server sent text that is not JSON");
    const { op, name, channels, channelIds, level, message } = operation;
    if (op === "serverInfo" && typeof name === "string") this.#view.setMetadata("server", name);
    else if (op === "advertise" && Array.isArray(channels))
      this.#subscribe(channels.map((entry) => Object(entry) as Json));
    else if (op === "unadvertise" && Array.isArray(channelIds)) for (const id of channelIds) this.#forget(id);
    else if (op === "status" && level !== 0 && typeof message === "string")
      this.#view.warn("server-status", `the Foxglove server says: ${message.slice(0, 500)}`);
  }

  #subscribe(advertised: readonly Json[]): void {
    const subscriptions: { id: number; channelId: unknown }[] = [];
    for (const entry of advertised) {
      if (typeof entry["topic"] === "string" && this.#view.wantsTopic?.(entry["topic"]) === false) continue;
      const [channel, channelId] = [channelOf(entry), entry["id"]];
      if (!channel || typeof channelId !== "number") {
        this.#view.warn(
          "unsupported",
          `the Foxglove server's channel ${JSON.stringify(entry["topic"])} is malformed, and was left out`,
        );
        continue;
      }
      const known = this.#subscriptionOfChannel.get(channelId);
      const id = known ?? this.#nextSubscription++;
      this.#subscriptionOfChannel.set(channelId, id);
      this.#channels.set(id, channel);
      if (known === undefined) subscriptions.push({ id, channelId });
    }
    if (subscriptions.length > 0) this.#link.send(JSON.stringify({ op: "subscribe", subscriptions }));
  }

  #forget(channelId: unknown): void {
    this.#channels.delete(this.#subscriptionOfChannel.get(channelId));
    this.#subscriptionOfChannel.delete(channelId);
  }
}
