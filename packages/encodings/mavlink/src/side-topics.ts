// Gives a vehicle's text and parameters in the form that every format has for them.
import { OK, type ParserView, type RawMessage, type ReportView, type Result, viewOf } from "@pj/base";
import { ParameterValues } from "@pj/format-kit/autopilot";
import { textBeforeNul } from "@pj/format-kit/columns";
import { copyPayload, MOST_PAYLOAD_BYTES, senderName } from "./frame.js";

/** Gives the topic when it has a row, or nothing if it is not wanted. */
type OpenTopic = () => Pick<ParserView, "appendRecord"> | undefined;

/** Takes one frame. */
export type WriteSide = (message: RawMessage) => Result;

/** A topic that one kind of message also goes to, whoever has sent it. */
export interface SideTopic {
  readonly topic: string;
  open(report: ReportView, openTopic: OpenTopic): WriteSide;
}

const payloadOf = (frame: Uint8Array): Uint8Array => copyPayload(frame, new Uint8Array(MOST_PAYLOAD_BYTES));

const TEXT_BYTES = 50;

/** STATUSTEXT is `severity`, `text`, an `id` (uint16) that the parts of a longer text share, and the part's number. */
function openLog(_report: ReportView, openTopic: OpenTopic): WriteSide {
  const begun = new Map<string, { id: number; level: number; time: bigint; bytes: number[] }>();
  function finish(sender: string): Result {
    const { level, time, bytes } = begun.get(sender)!;
    begun.delete(sender);
    const values = [{ type: "uint8", value: level } as const, textBeforeNul(Uint8Array.from(bytes)), sender];
    return openTopic()?.appendRecord(time, ["level", "message", "sender"], values) ?? OK;
  }
  return ({ time, payload: frame }) => {
    const [payload, sender] = [payloadOf(frame), senderName(frame)];
    const [id, partNumber] = [viewOf(payload).getUint16(1 + TEXT_BYTES, true), payload[3 + TEXT_BYTES]];
    const before = begun.get(sender);
    const continues = before?.id === id && partNumber !== 0 && before.bytes.length < 256 * TEXT_BYTES;
    const finished = before && !continues ? finish(sender) : OK;
    if (!continues) begun.set(sender, { id, level: payload[0]!, time, bytes: [] });
    const part = payload.subarray(1, 1 + TEXT_BYTES);
    begun.get(sender)!.bytes.push(...part);
    return finished.ok && (id === 0 || part.includes(0)) ? finish(sender) : finished;
  };
}

/** The integer that the four bytes of `param_value` hold, by MAV_PARAM_TYPE. */
const INTEGERS: Partial<Record<number, (bytes: DataView) => number>> = {
  1: (bytes) => bytes.getUint8(0),
  2: (bytes) => bytes.getInt8(0),
  3: (bytes) => bytes.getUint16(0, true),
  4: (bytes) => bytes.getInt16(0, true),
  5: (bytes) => bytes.getUint32(0, true),
  6: (bytes) => bytes.getInt32(0, true),
};

/**
 * PARAM_VALUE is `param_value` (float), a count and an index (uint16), `param_id` (16) and `param_type`. ArduPilot converts
 * an integer to a float, and PX4 puts its bytes there. The second shows when the float is no integer of 32 bits.
 */
function openParameters(report: ReportView, openTopic: OpenTopic): WriteSide {
  const values = new ParameterValues(report);
  const sendsBytes = new Set<string>();
  let firstSender: string | undefined;
  return ({ time, payload: frame }) => {
    const [payload, sender] = [payloadOf(frame), senderName(frame)];
    const [float, readInteger] = [viewOf(payload).getFloat32(0, true), INTEGERS[payload[24]!]];
    if (readInteger && !(Number.isInteger(float) && Math.abs(float) <= 2 ** 32)) sendsBytes.add(sender);
    const value = readInteger && sendsBytes.has(sender) ? readInteger(viewOf(payload)) : float;
    const id = textBeforeNul(payload.subarray(8, 24));
    const name = sender === (firstSender ??= sender) ? id : `${sender}.${id}`;
    if (id === "" || values.take(name, value) !== "changed") return OK;
    return openTopic()?.appendRecord(time, [name], [{ type: readInteger ? "float64" : "float32", value }]) ?? OK;
  };
}

/** By the name of the message. */
export const SIDE_TOPICS: ReadonlyMap<string, SideTopic> = new Map([
  ["STATUSTEXT", { topic: "_log", open: openLog }],
  ["PARAM_VALUE", { topic: "_parameters", open: openParameters }],
]);
