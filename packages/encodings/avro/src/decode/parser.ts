// Makes the parser for a channel of Avro messages.
import { type Channel, fail, type MessageParser, ok, type ParserOptions, type ParserView, type Result } from "@pj/base";
import { ByteCursor, failureOf } from "@pj/format-kit";
import { type MessageDecoder, type MessageRow, RowParser } from "@pj/format-kit/flatten";
import { type Plan, planSchema } from "../schema/plan.js";
import { CHANGE_EVENT, readEnvelope } from "./envelope.js";
import { ValueReader } from "./value-reader.js";

function decoderOf(plan: Plan, isChange: boolean): MessageDecoder {
  const reader = new ValueReader();
  const readChange = (input: ByteCursor, row: MessageRow): void => {
    const { op, transaction, row: side } = readEnvelope(plan, input);
    if (side) {
      input.offset = side.byteOffset;
      reader.readRoot(side.plan, input, row);
    }
    row.set(row.root.named("_op", "string"), String(op));
    if (typeof transaction?.id === "string") row.set(row.root.named("_transaction", "string"), transaction.id);
  };
  return {
    decode(payload, row) {
      const input = new ByteCursor(payload, "Avro of this schema");
      if (isChange) return readChange(input, row);
      reader.readRoot(plan, input, row);
      // Avro has no tags, so this is the one sign of a message that was written by another schema.
      if (input.left > 0) throw input.fault("bytes are left over");
    },
    hasSeveralByteArrays: true,
    stampHints: { unitOf: (node) => reader.units.get(node), digitsOf: (node) => reader.digitsOf(node) },
  };
}

/** See `createParser`. */
export function createAvroParser(channel: Channel, view: ParserView, options: ParserOptions): Result<MessageParser> {
  const { schema, typeName } = channel;
  if (!schema?.length) return fail("unsupported", "Avro cannot be read without its schema");
  try {
    return ok(
      new RowParser(channel, view, options, decoderOf(planSchema(schema, typeName), typeName === CHANGE_EVENT)),
    );
  } catch (thrown) {
    const { code, message } = failureOf(thrown).error;
    return fail(code, `its Avro schema cannot be used: ${message}`);
  }
}
