import {
  fail,
  type ObjectTopicId,
  type ParserView,
  type PayloadFetcher,
  type RawMessage,
  type Result,
  type Timestamp,
  type TopicId,
} from "@pj/base";
import type { DatasetWriter } from "../write/dataset-writer.js";

/** A function of its own, so that the closure holds nothing of the message. */
function fetcherOfSlice(refetch: PayloadFetcher, start: number, end: number): PayloadFetcher {
  return async () => {
    const payload = await refetch();
    if (payload.length < end) throw new Error("the message is shorter than when it was loaded; open the file again");
    return new Uint8Array(payload.subarray(start, end));
  };
}

/** Stores a part of a message: lazily if its source can fetch it again, else as a copy. */
export function pushSlice(
  writer: DatasetWriter,
  topic: ObjectTopicId,
  time: Timestamp,
  message: RawMessage,
  byteOffset: number,
  byteLength: number,
): Result {
  const { payload, refetch } = message;
  const end = byteOffset + byteLength;
  if (!(byteOffset >= 0 && byteLength >= 0 && end <= payload.length)) {
    return fail(
      "out-of-range",
      `bytes ${byteOffset} to ${end} are not within the message's ${payload.length}; pass a part of it`,
    );
  }
  if (refetch) return writer.pushLazy(topic, time, fetcherOfSlice(refetch, byteOffset, end));
  // Not `slice`, which on a Node Buffer shares memory.
  return writer.pushOwned(topic, time, new Uint8Array(payload.subarray(byteOffset, end)));
}

/** A dataset's views, bound to one topic. `parsing` gives the message that the parser has in hand. */
export function createParserView(
  writer: DatasetWriter,
  topic: TopicId,
  parsing: () => RawMessage | undefined,
): ParserView {
  return {
    warn: (code, message, count) => writer.warn(code, message, count),
    setMetadata: (key, value) => writer.setMetadata(key, value),
    ensureField: (path, type) => writer.ensureField(topic, path, type),
    appendRecord: (time, paths, values) => writer.appendRecord(topic, time, paths, values),
    appendBoundRecord: (time, fields, values) => writer.appendBoundRecord(topic, time, fields, values),
    appendColumns: (times, columns) => writer.appendColumns(topic, times, columns),
    ensureObjectTopic: (name, metadata) => writer.ensureObjectTopic(name, metadata),
    pushOwned: (id, time, payload) => writer.pushOwned(id, time, payload),
    pushLazy: (id, time, fetch) => writer.pushLazy(id, time, fetch),
    pushSlice(id, time, byteOffset, byteLength) {
      const message = parsing();
      if (!message) return fail("no-message", "no message is being parsed; call pushSlice only from parse");
      return pushSlice(writer, id, time, message, byteOffset, byteLength);
    },
  };
}
