// Gives each change event the channel of its table. Every JSON message passes here, so others must cost next to nothing.
import type { Channel, Framer, FramerView, RawMessage } from "@pj/base";
import { changeChannel } from "@pj/format-kit";
import { OPEN_OBJECT } from "../decode/json-bytes.js";
import { CHANGE_EVENT, isSameSchema, readEnvelope } from "./envelope.js";
import { skipSpace } from "./members.js";

/** What an envelope, a wrapper or a marker can start with, in Debezium's order or any other. */
const FIRST_KEYS = "before after source op ts_ms ts_us ts_ns transaction schema payload status id data_collections"
  .split(" ")
  .map((key) => `"${key}"`);
const FIRST_LETTERS = new Set(FIRST_KEYS.map((key) => (key.charCodeAt(1) << 8) | key.charCodeAt(2)));
const TELLING_KEYS = ['"op"', '"payload"', '"event_count"'];
const COLON = 58;
const HEARTBEAT_TOPIC = "__debezium-heartbeat";

function startsWith(bytes: Uint8Array, at: number, text: string): boolean {
  for (let i = 1; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

const isFirstKey = (bytes: Uint8Array, at: number): boolean => FIRST_KEYS.some((key) => startsWith(bytes, at, key));

function mayBeEnvelope(bytes: Uint8Array): boolean {
  const start = skipSpace(bytes, 0);
  if (bytes[start] !== OPEN_OBJECT) return bytes.length < 16;
  const at = skipSpace(bytes, start + 1);
  return FIRST_LETTERS.has((bytes[at + 1]! << 8) | bytes[at + 2]!) && isFirstKey(bytes, at);
}

/** Ordinary messages start with `id` or `ts_ms` too. This spares them the search for members. */
function hasEnvelopeKey(bytes: Uint8Array): boolean {
  for (let at = 1; at < bytes.length; at++) {
    if (bytes[at] !== COLON) continue;
    let end = at - 1;
    while (bytes[end]! <= 32) end--;
    for (const key of TELLING_KEYS) if (startsWith(bytes, end + 1 - key.length, key)) return true;
  }
  // A tombstone or a heartbeat has none of them.
  return bytes.length < 40;
}

/** The framer of `json`. */
export class ChangeFramer implements Framer {
  readonly #view: FramerView;
  /** The last channel of each table. */
  readonly #channels = new Map<string, Channel>();

  constructor(view: FramerView) {
    this.#view = view;
  }

  take(channel: Channel, message: RawMessage): void {
    const { payload } = message;
    const envelope =
      channel.encoding === "json" && mayBeEnvelope(payload) && hasEnvelopeKey(payload) && readEnvelope(payload);
    if (envelope === "marker") return;
    if (envelope === "bare" && (this.#channels.size > 0 || channel.topic.startsWith(HEARTBEAT_TOPIC))) return;
    if (!envelope || envelope === "bare") return this.#view.deliver(channel, message);
    let table = this.#channels.get(envelope.topic);
    if (!table || !isSameSchema(table.schema, envelope.schema)) {
      const schema = envelope.schema && { schemaEncoding: "kafka-connect", schema: new Uint8Array(envelope.schema) };
      table = changeChannel({ ...channel, typeName: CHANGE_EVENT, ...schema }, envelope);
      this.#channels.set(envelope.topic, table);
    }
    this.#view.deliver(table, { time: envelope.time, payload: envelope.payload });
  }
}
