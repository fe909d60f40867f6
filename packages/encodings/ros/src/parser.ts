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
import { badMessage } from "@pj/format-kit/internal/decoding";
import { type MessageRow, RowParser } from "@pj/format-kit/internal/message";
import { Cursor } from "./cursor.js";
import { readStruct, skip } from "./decode.js";
import { keyedReaderFor } from "./keyed.js";
import { countByteArrays, type Plan, planSchema } from "./plan.js";
import type { Schema } from "./schema/definition.js";
import { parseMsg } from "./schema/msg.js";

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

  const decode = (payload: Uint8Array, row: MessageRow): void => {
    if (plans.length > 1) plans = [chooseVersion(plans, payload, isCdr)];
    const cursor = new Cursor(payload, isCdr);
    readStruct(plans[0]!, row.root, cursor, row);
    if (cursor.isAtEnd()) return;
    // No ROS schema tells which structs are delimited. All are taken to be like the outermost, which the size must bear out.
    if (cursor.isXcdr2) throw badMessage("its size does not fit its schema in XCDR2");
    row.warn("trailing-bytes", "a message is longer than its schema explains, so the schema may be of another version");
  };
  const limit = options.arrayLimit ?? DEFAULT_ARRAY_LIMIT;
  const hasSeveralByteArrays = plans.some((plan) => countByteArrays(plan, limit) > 1);
  return ok(new RowParser(channel, view, options, { decode, hasSeveralByteArrays }));
}

/** The channel's schema or, where it has none, each known version of its type. */
async function readSchemas({ schema, schemaEncoding, typeName = "" }: Channel, isCdr: boolean): Promise<Schema[]> {
  // A type with no members has an empty definition, which only its encoding tells from a missing one.
  if (!schema?.length) {
    const versions = (await import("./schema/common.js")).commonSchemas(typeName, isCdr);
    if (versions.length > 0) return versions;
    if (!schema || !schemaEncoding) {
      throw new PjError("unsupported", "the recording has no definition of it, and it is not a common ROS type");
    }
  }
  const text = new TextDecoder().decode(schema);
  if (schemaEncoding === "ros2idl") return [(await import("./schema/idl.js")).parseIdl(text, typeName)];
  if (!schemaEncoding || /^ros[12]msg$/.test(schemaEncoding)) return [parseMsg(text, typeName, isCdr)];
  throw new PjError("unsupported", `it is in ${schemaEncoding}, not in ros1msg, ros2msg or ros2idl`);
}

/** Common types have changed between ROS releases. The version that ends where a message ends is taken. */
function chooseVersion(plans: readonly Plan[], payload: Uint8Array, isCdr: boolean): Plan {
  let fitting: Plan | undefined;
  let problem: unknown;
  for (const plan of plans) {
    try {
      const cursor = new Cursor(payload, isCdr);
      skip(plan, cursor);
      if (cursor.isAtEnd()) return plan;
      fitting ??= plan;
    } catch (thrown) {
      problem ??= thrown;
    }
  }
  if (!fitting) throw problem;
  return fitting;
}
