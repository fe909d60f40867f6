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
} from "@pj/base";
import { failureOf } from "@pj/format-kit";
import { CHANGE_EVENT } from "../changes/envelope.js";
import { CborDecoder } from "../decode/cbor.js";
import { JsonMessageDecoder } from "../decode/json-message.js";
import type { MessageDecoder } from "../decode/message-decoder.js";
import { MessagePackDecoder } from "../decode/msgpack.js";
import { FlatRows, type LongBytes } from "../rows/flat-rows.js";
import { RowWriter } from "../rows/row-writer.js";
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
  const decoder = await createDecoder(rows);
  const writer = new RowWriter(view, channel.topic);

  const storeBytes = ({ key, byteOffset, byteLength }: LongBytes, time: Timestamp): void => {
    const topic = unwrap(view.ensureObjectTopic(`${channel.topic}/${key.path}`, { kind: "bytes", field: key.path }));
    unwrap(view.pushSlice(topic, time, byteOffset, byteLength));
  };

  const store = (message: RawMessage): Result => {
    rows.clear();
    const text = decoder.decode(message.payload);
    // In a file every message is a row, even an empty batch.
    if (rows.rowCount === 0 && !options.live) rows.startRow(true);
    for (let row = 0, stored = 0; row < rows.rowCount; row++) {
      const time = clock.value.timeOf(rows, row, text, message);
      const written = writer.write(rows, row, time, clock.value.timeKeys);
      if (!written.ok) return written;
      while (rows.longBytes[stored]?.row === row) storeBytes(rows.longBytes[stored++]!, time);
    }
    rows.warn(view);
    return OK;
  };

  const preview = (message: RawMessage): number | undefined => {
    rows.clear();
    decoder.decode(message.payload);
    return clock.value.preview(rows, message);
  };

  return ok({
    preview: options.live ? preview : undefined,
    parse(message) {
      try {
        return store(message);
      } catch (thrown) {
        return failureOf(thrown);
      }
    },
  });
}
