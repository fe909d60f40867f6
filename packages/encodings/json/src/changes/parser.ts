// The parser of a table's channel.
import { type Channel, fail, type MessageParser, ok, type ParserOptions, type ParserView, type Result } from "@pj/base";
import { failureOf } from "@pj/format-kit";
import { membersOf } from "./members.js";
import { ChangeWriter } from "./change-writer.js";

/** Its messages are bare envelopes, with their event's time. */
export function createChangeParser(channel: Channel, view: ParserView, options: ParserOptions): Result<MessageParser> {
  let writer: ChangeWriter | undefined;
  return ok({
    parse({ time, payload }) {
      const envelope = membersOf(payload);
      if (!envelope) return fail("bad-message", "it is no change event");
      try {
        return (writer ??= new ChangeWriter(view, channel.topic, channel.schema, options)).write(envelope, time);
      } catch (thrown) {
        return failureOf(thrown);
      }
    },
  });
}
