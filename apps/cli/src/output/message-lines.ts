// Writes a journal's messages as lines.
import { isUtf8 } from "node:buffer";
import { type Channel, formatTime, jsonText, type LogEntry, printable } from "@pj/base";
import { showBytes } from "@pj/charts/format";

/** These are binary, even where a message happens to read as text. */
const BINARY_ENCODINGS = new Set(["bson", "cbor", "cdr", "flatbuffer", "msgpack", "protobuf", "ros1"]);
const CONTROL_CODE = /[^\t\n\r -\uffff]/;

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);

function textOf({ channel, payload }: LogEntry): string | undefined {
  if (BINARY_ENCODINGS.has(channel.encoding) || !isUtf8(payload)) return undefined;
  const text = bufferOf(payload).toString();
  return CONTROL_CODE.test(text) ? undefined : text;
}

const quotedChannels = new WeakMap<Channel, string>();

function quote(channel: Channel): string {
  let quoted = quotedChannels.get(channel);
  if (quoted === undefined) {
    quoted = `"topic":${jsonText(channel.topic)},"encoding":${jsonText(channel.encoding)}`;
    if (channel.typeName !== undefined) quoted += `,"type":${jsonText(channel.typeName)}`;
    quotedChannels.set(channel, quoted);
  }
  return quoted;
}

/** A message as a line of JSON, with its payload exactly. */
export function jsonLine(entry: LogEntry): string {
  const text = textOf(entry);
  const body =
    text === undefined ? `"base64":"${bufferOf(entry.payload).toString("base64")}"` : `"text":${jsonText(text)}`;
  return `{"offset":${jsonText(entry.offset)},"time":"${entry.time}",${quote(entry.channel)},${body}}\n`;
}

/** A message as a line for people. */
export function textLine(entry: LogEntry): string {
  const { offset, time, channel, payload } = entry;
  const body = textOf(entry)?.trimEnd() ?? `(${showBytes(payload.length)} of ${channel.typeName ?? channel.encoding})`;
  return `${printable(`${offset}  ${formatTime(time)}  ${channel.topic}  ${body}`)}\n`;
}
