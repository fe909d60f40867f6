// Writes frames as they are, for a log that has no DBC file.
import { type SourceView, unwrap } from "@pj/base";
import { openTopic } from "../../topic-view.js";
import { readBitField, validityWhere } from "../../columns/index.js";
import type { FrameBatch } from "./held-frames.js";

const BYTE = { kind: "unsigned", bitOffset: 0, bitCount: 8, isBigEndian: false } as const;

/** Creates a topic with the fields `length`, and `data[0]` and so on for `byteCount` bytes. */
export function openRawTopic(view: SourceView, name: string, byteCount: number): (batch: FrameBatch) => void {
  const topic = openTopic(view, name);
  const length = unwrap(topic.ensureField("length", "uint8"));
  const bytes = Array.from({ length: byteCount }, (_, i) => unwrap(topic.ensureField(`data[${i}]`, "uint8")));
  return (batch) => {
    const { times, lengths, stride, count } = batch;
    const columns = bytes.slice(0, stride).map((field, byteOffset) => ({
      field,
      values: readBitField(batch, { ...BYTE, byteOffset }),
      validity: validityWhere(count, (row) => lengths[row]! > byteOffset),
    }));
    unwrap(topic.appendColumns(times, [{ field: length, values: lengths }, ...columns]));
  };
}
