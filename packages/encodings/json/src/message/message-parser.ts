// Makes the parser for a channel whose messages have no schema.
import {
  type Channel,
  fail,
  type MessageParser,
  OK,
  ok,
  type ParserOptions,
  type ParserView,
  type RawMessage,
  type Result,
  type Timestamp,
  unwrap,
  type Value,
} from "@pj/base";
import { failureOf } from "@pj/format-kit";
import { CHANGE_EVENT } from "../changes/envelope.js";
import { CborDecoder } from "../decode/cbor.js";
import { JsonMessageDecoder } from "../decode/json-message.js";
import type { MessageDecoder } from "../decode/message-decoder.js";
import { MessagePackDecoder } from "../decode/msgpack.js";
import { FlatRows, type LongBytes } from "../rows/flat-rows.js";
import { RowWriter } from "../rows/row-writer.js";
import { MessagePattern } from "./message-pattern.js";
import { StampClock } from "./stamp-clock.js";

const DECODERS = new Map<string, (rows: FlatRows) => MessageDecoder | Promise<MessageDecoder>>([
  ["json", (rows) => new JsonMessageDecoder(rows)],
  ["cbor", (rows) => new CborDecoder(rows)],
  ["msgpack", (rows) => new MessagePackDecoder(rows)],
  // Its library is large, so it loads on first use.
  ["bson", async (rows) => new (await import("../decode/bson.js")).BsonDecoder(rows)],
]);

/** Makes the parser for a channel in any of the four encodings. */
export async function createMessageParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  if (channel.encoding === "json" && channel.typeName === CHANGE_EVENT)
    return (await import("../changes/parser.js")).createChangeParser(channel, view, options);
  const createDecoder = DECODERS.get(channel.encoding);
  if (!createDecoder)
    return fail("unsupported", `the encoding "${channel.encoding}" is none of ${[...DECODERS.keys()].join(", ")}`);
  const clock = StampClock.create(channel.topic, view, options);
  if (!clock.ok) return clock;
  const rows = new FlatRows(options);
  return ok(new RowsParser(channel, view, options, clock.value, rows, await createDecoder(rows)));
}

/** A pattern that fits fewer messages does not repay its making, so the wait for the next doubles, up to a bound. */
const LEAST_FITS = 8;
const LONGEST_WAIT = 1024;

class RowsParser implements MessageParser {
  readonly preview: MessageParser["preview"];
  readonly #channel: Channel;
  readonly #view: ParserView;
  readonly #isLive: boolean;
  readonly #clock: StampClock;
  readonly #rows: FlatRows;
  readonly #decoder: MessageDecoder;
  readonly #writer: RowWriter;
  #pattern: MessagePattern | undefined;
  #fitCount = 0;
  #wait = 0;
  #messagesUntilTry = 0;
  /** The message that was last previewed, if it fits the pattern, which spares reading it twice. */
  #ahead: RawMessage | undefined;
  #aheadValues: Value[] | undefined;

  constructor(
    channel: Channel,
    view: ParserView,
    options: ParserOptions,
    clock: StampClock,
    rows: FlatRows,
    decoder: MessageDecoder,
  ) {
    this.#channel = channel;
    this.#view = view;
    this.#isLive = options.live === true;
    this.#clock = clock;
    this.#rows = rows;
    this.#decoder = decoder;
    this.#writer = new RowWriter(view, channel.topic);
    this.preview = options.live ? (message) => this.#preview(message) : undefined;
  }

  parse(message: RawMessage): Result {
    const values = message === this.#ahead ? this.#aheadValues : this.#pattern?.read(message.payload);
    this.#ahead = this.#aheadValues = undefined;
    try {
      if (!values) return this.#store(message);
      this.#fitCount++;
      const time = this.#clock.isTimeless ? message.time : this.#clock.timeOf(this.#rows, 0, message.payload, message);
      return this.#view.appendBoundRecord(time, this.#pattern!.fields, values);
    } catch (thrown) {
      return failureOf(thrown);
    }
  }

  #preview(message: RawMessage): number | undefined {
    this.#aheadValues = this.#pattern?.read(message.payload);
    this.#ahead = this.#aheadValues && message;
    if (this.#ahead) return this.#clock.previewSameKeys();
    this.#decode(message);
    return this.#clock.preview(this.#rows, message);
  }

  #decode({ payload }: RawMessage): Uint8Array {
    if (this.#pattern) {
      this.#wait = this.#fitCount < LEAST_FITS ? Math.min(2 * this.#wait + 1, LONGEST_WAIT) : 0;
      this.#messagesUntilTry = this.#wait;
      this.#pattern = undefined;
    }
    this.#rows.clear();
    return this.#decoder.decode(payload);
  }

  #store(message: RawMessage): Result {
    const [rows, clock] = [this.#rows, this.#clock];
    const text = this.#decode(message);
    // In a file every message is a row, even an empty batch.
    if (rows.rowCount === 0 && !this.#isLive) rows.startRow(true);
    for (let row = 0, stored = 0; row < rows.rowCount; row++) {
      const time = clock.timeOf(rows, row, text, message);
      const written = this.#writer.write(rows, row, time, clock.timeKeys);
      if (!written.ok) return written;
      while (rows.longBytes[stored]?.row === row) this.#storeBytes(rows.longBytes[stored++]!, time);
    }
    rows.warn(this.#view);
    if (this.#channel.encoding === "json" && this.#messagesUntilTry-- <= 0) this.#learn(message);
    return OK;
  }

  #learn({ payload }: RawMessage): void {
    const stampKeys = this.#clock.settle();
    if (!stampKeys) return;
    this.#pattern = MessagePattern.of(payload, this.#rows, this.#writer, stampKeys);
    this.#fitCount = 0;
    if (!this.#pattern) this.#messagesUntilTry = this.#wait = Math.min(2 * this.#wait + 1, LONGEST_WAIT);
  }

  #storeBytes({ key, byteOffset, byteLength }: LongBytes, time: Timestamp): void {
    const name = `${this.#channel.topic}/${key.path}`;
    const topic = unwrap(this.#view.ensureObjectTopic(name, { kind: "bytes", field: key.path }));
    unwrap(this.#view.pushSlice(topic, time, byteOffset, byteLength));
  }
}
