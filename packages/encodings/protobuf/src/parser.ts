// Makes the parser for a channel of Protobuf messages.
import {
  type Channel,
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
import { readMessage } from "./decode.js";
import { findMessage } from "./descriptors.js";
import { countByteArrays, type MessagePlan, planMessage } from "./plan.js";
import { WireReader } from "./wire.js";

export function createProtobufParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Result<MessageParser> {
  const { schema, typeName } = channel;
  if (!schema?.length || !typeName) {
    return fail("unsupported", `${channel.topic} has no descriptor set and type name, which Protobuf messages need`);
  }
  let plan: MessagePlan;
  try {
    plan = planMessage(findMessage(schema, typeName));
  } catch (thrown) {
    const code = thrown instanceof PjError ? thrown.code : "bad-schema";
    return fail(code, `the schema of ${typeName} cannot be used: ${messageOf(thrown)}`);
  }
  const decode = (payload: Uint8Array, row: MessageRow): void =>
    readMessage(plan, row.root, new WireReader(payload, "Protobuf"), row, 0);
  return ok(new RowParser(channel, view, options, { decode, hasSeveralByteArrays: countByteArrays(plan) > 1 }));
}
