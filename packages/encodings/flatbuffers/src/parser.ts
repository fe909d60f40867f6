// Makes the parser for a channel of FlatBuffers messages.
import {
  type Channel,
  fail,
  messageOf,
  type MessageParser,
  ok,
  type ParserOptions,
  type ParserView,
  type Result,
} from "@pj/base";
import { RowParser } from "@pj/format-kit/flatten";
import { decodeMessage } from "./decode.js";
import { countByteVectors, readSchema } from "./schema.js";

export function createFlatbuffersParser(
  channel: Channel,
  view: ParserView,
  options: ParserOptions,
): Result<MessageParser> {
  const { schema, typeName = "", topic } = channel;
  const refusal = `the schema of ${typeName || topic} cannot be used`;
  if (!schema?.length) return fail("unsupported", `${refusal}: the recording has none`);
  try {
    const root = readSchema(schema, typeName);
    return ok(
      new RowParser(channel, view, options, {
        decode: (payload, row) => decodeMessage(root, payload, row),
        hasSeveralByteArrays: countByteVectors(root) > 1,
      }),
    );
  } catch (thrown) {
    const cause = thrown instanceof RangeError ? "it is not a binary schema (.bfbs)" : messageOf(thrown);
    return fail("bad-schema", `${refusal}: ${cause}`);
  }
}
