// What a parser writes to when it runs beside the engine.
import type { ObjectTopicId, ParserView, RawMessage, Result, Timestamp, TopicId } from "@pj/base";
import { checkSlice, sliceOf } from "@pj/base/internal/host-rules";
import type { WriteViews } from "../write/row-router.js";

/** Stores a part of a message: lazily if its source can fetch it again, else as a copy. */
export function pushSlice(
  writer: WriteViews,
  topic: ObjectTopicId,
  time: Timestamp,
  message: RawMessage | undefined,
  byteOffset: number,
  byteLength: number,
): Result {
  const checked = checkSlice(message, byteOffset, byteLength);
  if (!checked.ok) return checked;
  const payload = sliceOf(message!, byteOffset, byteLength);
  return typeof payload === "function" ? writer.pushLazy(topic, time, payload) : writer.pushOwned(topic, time, payload);
}

/** A dataset's views, bound to one topic. `parsing` gives the message that the parser has in hand. */
export function createParserView(
  writer: WriteViews,
  topic: TopicId,
  parsing: () => RawMessage | undefined,
): ParserView {
  return {
    warn: (code, message, count) => writer.warn(code, message, count),
    setMetadata: (key, value) => writer.setMetadata(key, value),
    ensureField: (path, type, unit) => writer.ensureField(topic, path, type, unit),
    appendRecord: (time, paths, values) => writer.appendRecord(topic, time, paths, values),
    appendBoundRecord: (time, fields, values) => writer.appendBoundRecord(topic, time, fields, values),
    appendColumns: (times, columns) => writer.appendColumns(topic, times, columns),
    ensureObjectTopic: (name, metadata) => writer.ensureObjectTopic(name, metadata),
    pushOwned: (id, time, payload) => writer.pushOwned(id, time, payload),
    pushLazy: (id, time, fetch) => writer.pushLazy(id, time, fetch),
    pushSlice: (id, time, byteOffset, byteLength) => pushSlice(writer, id, time, parsing(), byteOffset, byteLength),
  };
}
