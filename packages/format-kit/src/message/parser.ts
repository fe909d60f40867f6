import {
  type Channel,
  DEFAULT_ARRAY_LIMIT,
  type Field,
  type MessageParser,
  OK,
  type ParserOptions,
  type ParserView,
  type RawMessage,
  type Result,
  unwrap,
} from "@pj/base";
import { warnArrayClamped } from "../array-clamped.js";
import { failureOf } from "../decoding/faults.js";
import { SliceTopics } from "./objects.js";
import type { Place } from "./place.js";
import { MessageRow } from "./row.js";
import { type MessageClock, messageClock } from "./time.js";

/** Reads the messages of one schema. */
export interface MessageDecoder {
  /** Fills a row from a payload. It throws a `PjError` if the payload does not fit the schema. */
  decode(payload: Uint8Array, row: MessageRow): void;
  /** Whether a message can hold more than one long byte array. */
  readonly hasSeveralByteArrays: boolean;
}

/** Makes a parser of a decoder: it adds what all binary encodings share, which is time, field names and objects. */
export class RowParser implements MessageParser {
  readonly #topic: string;
  readonly #view: ParserView;
  readonly #decoder: MessageDecoder;
  readonly #row: MessageRow;
  readonly #clock: MessageClock;
  readonly #objects: SliceTopics;
  readonly #placesByPath = new Map<string, Place>();
  #fields: Field[] = [];

  constructor(channel: Channel, view: ParserView, options: ParserOptions, decoder: MessageDecoder) {
    this.#topic = channel.topic;
    this.#view = view;
    this.#decoder = decoder;
    this.#row = new MessageRow(options.arrayLimit ?? DEFAULT_ARRAY_LIMIT);
    this.#clock = messageClock(channel.topic, view, options, (path) => this.#row.get(this.#placesByPath.get(path)));
    this.#objects = new SliceTopics(view, channel.topic, decoder.hasSeveralByteArrays);
  }

  parse(message: RawMessage): Result {
    try {
      this.#row.begin();
      this.#decoder.decode(message.payload, this.#row);
      return this.#store(message);
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  #store(message: RawMessage): Result {
    const row = this.#row;
    if (row.reshaped || row.size !== this.#fields.length) {
      row.places.length = row.size;
      this.#fields = row.places.map((place) => (place.field ??= this.#createField(place)));
      row.reshaped = false;
    }
    if (row.values.length !== row.size) row.values.length = row.size;
    const time = this.#clock(message);
    const appended = this.#view.appendBoundRecord(time, this.#fields, row.values);
    if (!appended.ok) return appended;
    for (const slice of row.slices) this.#objects.push(row, slice, message.payload, time);
    for (const array of row.clamped) warnArrayClamped(this.#view, `${this.#topic}/${array.path}`, row.arrayLimit);
    for (const { code, message: text } of row.warnings) this.#view.warn(code, `${this.#topic}: ${text}`);
    return OK;
  }

  #createField(place: Place): Field {
    const type = place.type!;
    let path = place.path;
    for (let suffix = 2; ;) {
      const holder = this.#placesByPath.get(path);
      const field = holder ? undefined : this.#view.ensureField(path, type);
      if (field && (field.ok || field.error.code !== "type-mismatch")) {
        const created = unwrap(field);
        this.#placesByPath.set(path, place);
        if (path !== place.path) this.#reportRenaming(place, path);
        return created;
      }
      const typeDiffers = path === place.path && holder?.type !== type;
      path = typeDiffers ? `${place.path}@${type}` : `${place.path}_${suffix++}`;
    }
  }

  #reportRenaming(place: Place, path: string): void {
    const name = `"${this.#topic}/${place.path}"`;
    if (path.endsWith(`@${place.type}`)) {
      this.#view.warn("type-changed", `${name} also has ${place.type} values; those are in "${path}"`);
    } else {
      this.#view.warn("duplicate-name", `two fields are named ${name}; one of them is now "${path}"`);
    }
  }
}
