// The part of a parser that is the same for every encoding with a schema.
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
  warnOfAll,
} from "@pj/base";
import { failureOf } from "../../errors.js";
import { warnOfBadText } from "../../text/to-utf8.js";
import { FoundClock, type StampHints } from "./found-time.js";
import { LongArrays } from "./long-arrays.js";
import { SliceTopics } from "./objects.js";
import type { PathNode } from "./path-node.js";
import { MessageRow } from "./row.js";
import { type MessageClock, messageClock } from "./time.js";

/** Reads the messages of one schema. */
export interface MessageDecoder {
  /** Fills a row from a payload. It throws a `PjError` if the payload does not fit the schema. */
  decode(payload: Uint8Array, row: MessageRow): void;
  /** Whether a message can hold more than one long byte array. */
  readonly hasSeveralByteArrays: boolean;
  /** With these, a live message's time field is found as that of JSON is, and is then no field. */
  readonly stampHints?: StampHints | undefined;
}

/** Makes a parser of a decoder: it adds what all binary encodings share, which is time, field names and objects. */
export class RowParser implements MessageParser {
  readonly preview: MessageParser["preview"];
  readonly #topic: string;
  readonly #view: ParserView;
  readonly #decoder: MessageDecoder;
  readonly #row: MessageRow;
  readonly #clock: MessageClock;
  readonly #objects: SliceTopics;
  readonly #arrays: LongArrays;
  readonly #nodesByPath = new Map<string, PathNode>();
  /** Frozen, so that the writer knows them again without comparing them. */
  #fields: readonly Field[] = [];
  #rowSize = 0;
  #stampPaths: readonly string[] | undefined;

  constructor(channel: Channel, view: ParserView, options: ParserOptions, decoder: MessageDecoder) {
    this.#topic = channel.topic;
    this.#view = view;
    this.#decoder = decoder;
    this.#row = new MessageRow(options.arrayLimit ?? DEFAULT_ARRAY_LIMIT);
    this.#clock =
      decoder.stampHints && options.live && options.timeField !== "publish"
        ? new FoundClock(channel.topic, view, options, this.#row, decoder.stampHints)
        : messageClock(channel.topic, view, options, (path) => this.#row.get(this.#nodeOf(path)));
    this.preview = this.#clock.preview && ((message) => this.#preview(message));
    this.#objects = new SliceTopics(view, channel.topic, decoder.hasSeveralByteArrays);
    this.#arrays = new LongArrays(view, channel.topic, this.#row.arrayLimit, decoder.decode.bind(decoder));
  }

  /** Stores a message as one row. One that cannot be decoded gives a failure, and stores nothing. */
  parse(message: RawMessage): Result {
    try {
      this.#row.begin();
      this.#decoder.decode(message.payload, this.#row);
      return this.#store(message);
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  #preview(message: RawMessage): number | undefined {
    this.#row.begin();
    this.#decoder.decode(message.payload, this.#row);
    return this.#clock.preview!(message);
  }

  /** Before the first message is stored, no node has a field yet. */
  #nodeOf(path: string): PathNode | undefined {
    return this.#nodesByPath.size > 0
      ? this.#nodesByPath.get(path)
      : this.#row.nodes.find((node) => node.path === path);
  }

  #store(message: RawMessage): Result {
    const row = this.#row;
    const stampPaths = this.#clock.stampPaths?.(message);
    if (row.reshaped || row.size !== this.#rowSize || stampPaths !== this.#stampPaths) {
      row.nodes.length = this.#rowSize = row.size;
      this.#stampPaths = stampPaths;
      this.#fields = Object.freeze(
        this.#withoutStamp(row.nodes).map((node) => (node.field ??= this.#createField(node))),
      );
      row.reshaped = false;
    }
    if (row.values.length !== row.size) row.values.length = row.size;
    const time = this.#clock.timeOf(message);
    const appended = this.#view.appendBoundRecord(time, this.#fields, this.#withoutStamp(row.values));
    if (!appended.ok) return appended;
    for (const slice of row.slices) this.#objects.push(row, slice, message.payload, time);
    if (row.clamped.length > 0) this.#arrays.keep(row, message, time);
    warnOfBadText(this.#view, row.texts.replacedCount);
    if (row.warnings) warnOfAll(this.#view, row.warnings.list(), this.#topic);
    return OK;
  }

  /** Takes what the row has in each slot. */
  #withoutStamp<T>(slots: T[]): T[] {
    const paths = this.#stampPaths;
    return paths?.length ? slots.filter((_, slot) => !paths.includes(this.#row.nodes[slot]!.path)) : slots;
  }

  #createField(node: PathNode): Field {
    const type = node.type!;
    let path = node.path;
    for (let suffix = 2; ;) {
      const holder = this.#nodesByPath.get(path);
      const field = holder ? undefined : this.#view.ensureField(path, type);
      if (field && (field.ok || field.error.code !== "type-mismatch")) {
        const created = unwrap(field);
        this.#nodesByPath.set(path, node);
        if (path !== node.path) this.#reportRenaming(node, path);
        return created;
      }
      const typeDiffers = path === node.path && holder?.type !== type;
      path = typeDiffers ? `${node.path}@${type}` : `${node.path}_${suffix++}`;
    }
  }

  #reportRenaming(node: PathNode, path: string): void {
    const name = `"${this.#topic}/${node.path}"`;
    if (path.endsWith(`@${node.type}`)) {
      this.#view.warn("type-changed", `${name} also has ${node.type} values; those are in "${path}"`);
    } else {
      this.#view.warn("duplicate-name", `two fields are named ${name}; one of them is now "${path}"`);
    }
  }
}
