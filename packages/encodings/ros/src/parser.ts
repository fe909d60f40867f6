// Makes the parser for a channel of ROS 1 or ROS 2 messages.
import {
  type Channel,
  DEFAULT_ARRAY_LIMIT,
  fail,
  messageOf,
  type MessageParser,
  ok,
  type ParserOptions,
  type ParserView,
  PjError,
  type Result,
} from "@pj/base";
import { type MessageRow, RowParser } from "@pj/format-kit/flatten";
import { CdrReader } from "./cdr-reader.js";
import { LayoutChooser } from "./choose-layout.js";
import { readStruct } from "./decode.js";
import { keyedReaderFor } from "./keyed.js";
import { countByteArrays, type Plan, planSchema } from "./plan.js";
import { RepeatedLayout } from "./repeated-layout.js";
import { readSchemas } from "./schema/read-schemas.js";

/** Finding a layout costs about as much as a message, so where none lasts it is tried for only one in so many. */
const MESSAGES_PER_ATTEMPT = 32;

export async function createRosParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Promise<Result<MessageParser>> {
  const isCdr = channel.encoding === "cdr";
  let plans: Plan[];
  try {
    const readerFor = options.arrayKeys === "off" ? undefined : keyedReaderFor;
    plans = (await readSchemas(channel, isCdr)).map((schema) => planSchema(schema, isCdr, readerFor));
  } catch (thrown) {
    const code = thrown instanceof PjError ? thrown.code : "bad-schema";
    return fail(code, `the schema of ${channel.typeName ?? channel.topic} cannot be used: ${messageOf(thrown)}`);
  }

  const layouts = new LayoutChooser(plans, isCdr);
  let [repeated, missCount]: [RepeatedLayout | undefined, number] = [undefined, 0];
  const decode = (payload: Uint8Array, row: MessageRow): void => {
    if (repeated?.read(payload, row)) return void (missCount = 0);
    repeated = undefined;
    const { plan, dialect } = layouts.choose(payload);
    const cursor = new CdrReader(payload, isCdr, dialect);
    readStruct(plan, row.root, cursor, row, cursor.form);
    if (++missCount % MESSAGES_PER_ATTEMPT === 2)
      repeated = RepeatedLayout.of(plan, new CdrReader(payload, isCdr, dialect), row);
    if (cursor.isAtEnd()) return;
    row.warn("trailing-bytes", "a message is longer than its schema explains, so the schema may be of another version");
  };
  const limit = options.arrayLimit ?? DEFAULT_ARRAY_LIMIT;
  const hasSeveralByteArrays = plans.some((plan) => countByteArrays(plan, limit) > 1);
  const parser = new RowParser(channel, view, options, { decode, hasSeveralByteArrays });
  const isGuessedEmpty =
    !channel.schema?.length && plans[0]!.members.length === 0 && !plans[0]!.name.startsWith("std_msgs/");
  return ok(isGuessedEmpty ? guardEmptyType(parser, channel, view) : parser);
}

/**
 * Some recorders write a definition that they cannot find as an empty one. A message of an empty type is at most a
 * header and zeros, so one that holds more is kept whole.
 */
function guardEmptyType(
  parser: MessageParser,
  { topic, encoding, typeName = "" }: Channel,
  view: ParserView,
): MessageParser {
  const [headerBytes, mostBytes] = encoding === "cdr" ? [4, 8] : [0, 0];
  return {
    parse(message) {
      const { time, payload } = message;
      if (payload.length <= mostBytes && payload.subarray(headerBytes).every((byte) => byte === 0))
        return parser.parse(message);
      view.warn(
        "unsupported",
        `${topic}: the definition of ${typeName} is empty; messages that are not are kept as objects`,
      );
      const objects = view.ensureObjectTopic(topic, { encoding, typeName });
      return objects.ok ? view.pushSlice(objects.value, time, 0, payload.length) : objects;
    },
  };
}
