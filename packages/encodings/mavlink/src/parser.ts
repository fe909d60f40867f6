// Turns the frames of one channel into rows.
import {
  type Channel,
  DEFAULT_ARRAY_LIMIT,
  fail,
  type MessageParser,
  ok,
  type ParserOptions,
  type ParserView,
  type Result,
  viewOf,
} from "@pj/base";
import { badMessage, valueAt } from "@pj/format-kit";
import { type MessageRow, RowParser } from "@pj/format-kit/flatten";
import { copyPayload, frameLength, hasExtensions, idOf, MOST_PAYLOAD_BYTES } from "./frame.js";
import { type Definition, definitionOf, type Member } from "./messages/definitions.js";
import { modeNameOf } from "./mode-name.js";
import { SIDE_TOPICS } from "./side-topics.js";

const payload = new Uint8Array(MOST_PAYLOAD_BYTES);
const data = viewOf(payload);

function decodeMember({ name, type, bytes, length, byteOffset }: Member, index: number, row: MessageRow): void {
  if (type === "char") {
    let end = byteOffset;
    while (end < byteOffset + (length ?? 1) && payload[end] !== 0) end++;
    row.set(row.root.member(index, name, "string"), row.texts.text(payload, byteOffset, end));
  } else if (length === undefined) row.set(row.root.member(index, name, type), valueAt(data, byteOffset, type));
  else {
    const array = row.root.member(index, name);
    for (let i = 0, count = row.clamp(array, length); i < count; i++)
      row.set(array.element(i, type), valueAt(data, byteOffset + i * bytes, type));
  }
}

/** The message of a frame, unless the bytes are no whole frame of the channel's type. Its checksum has been tested before. */
function definitionIn(frame: Uint8Array, { typeName }: Channel): Definition | undefined {
  const definition = frame.length > 0 && frameLength(frame, 0) === frame.length ? definitionOf(idOf(frame)) : undefined;
  return definition?.name === typeName ? definition : undefined;
}

function setUnits(view: ParserView, members: readonly Member[], arrayLimit: number): void {
  for (const { name, type, length, unit } of members) {
    if (!unit || type === "char") continue;
    if (length === undefined) view.ensureField(name, type, unit);
    for (let i = 0; i < Math.min(length ?? 0, arrayLimit); i++) view.ensureField(`${name}[${i}]`, type, unit);
  }
}

/** Makes the parser of a channel that the framer or the reader of files has made. */
export function createFrameParser(channel: Channel, view: ParserView, options: ParserOptions): Result<MessageParser> {
  if (!channel.typeName)
    return fail("unsupported", "a channel of MAVLink frames must have the name of its message as its type");
  const noFrame = `it is no MAVLink frame of ${channel.typeName}`;
  const side = SIDE_TOPICS.get(channel.typeName);
  if (side?.topic === channel.topic) {
    const write = side.open(view, () => view);
    return ok({
      parse: (message) => (definitionIn(message.payload, channel) ? write(message) : fail("bad-message", noFrame)),
    });
  }

  function decode(frame: Uint8Array, row: MessageRow): void {
    const definition = definitionIn(frame, channel);
    if (!definition) throw badMessage(noFrame);
    const { name, members } = definition;
    copyPayload(frame, payload);
    for (let i = 0; i < members.length && (!members[i]!.isExtension || hasExtensions(frame)); i++)
      decodeMember(members[i]!, i, row);
    const mode = name === "HEARTBEAT" ? modeNameOf(data) : undefined;
    if (mode) row.set(row.root.member(members.length, "custom_mode.name", "string"), mode);
  }
  const rows = new RowParser(channel, view, options, { decode, hasSeveralByteArrays: false });
  /** The first bytes, and so the versions, of the frames whose fields have their units. */
  const labelled = new Set<number | undefined>();
  return ok({
    preview: rows.preview,
    parse(message) {
      const [parsed, frame] = [rows.parse(message), message.payload];
      if (!parsed.ok || labelled.has(frame[0])) return parsed;
      labelled.add(frame[0]);
      const sent = definitionOf(idOf(frame))!.members.filter(({ isExtension }) => !isExtension || hasExtensions(frame));
      setUnits(view, sent, options.arrayLimit ?? DEFAULT_ARRAY_LIMIT);
      return parsed;
    },
  });
}
