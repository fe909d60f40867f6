// Turns the frames of one ZeroMQ message into messages for the host.
import { parseDecimalTime, type StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit";

const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** C senders often send a string with its terminator. */
const textOf = (frame: Buffer): string => frame.toString().replace(/\0$/, "");

const isJsonObject = (frame: Buffer): boolean => frame[0] === OPEN_OBJECT && frame.subarray(-3).includes(CLOSE_OBJECT);

/**
 * Delivers `[payload]`, `[topic, payload]` or `[topic, payload, seconds]`. Nothing says what any further frame holds, so
 * each goes to a topic of its own: as fields if it is a JSON object, and else as bytes, which the host keeps whole.
 */
export function deliverFrames(frames: readonly Buffer[], encoding: string, view: StreamView): void {
  const [first, payload = first!, third] = frames;
  const topic = (frames.length > 1 && textOf(first!)) || "zmq";
  const publishTime = third && third.length < 64 ? parseDecimalTime(textOf(third).trim(), "s") : undefined;
  if (third?.length && publishTime === undefined && !isJsonObject(third))
    view.warn("bad-time", `${topic}: the third frame is not seconds as text, so the time of arrival was used`);
  const time = publishTime ?? arrivalTime();
  view.deliver({ topic, encoding }, { time, publishTime, payload });
  for (let i = publishTime === undefined ? 2 : 3; i < frames.length; i++) {
    const frame = frames[i]!;
    const channel = { topic: `${topic}/frame${i + 1}`, encoding: isJsonObject(frame) ? "json" : "bytes" };
    if (frame.length > 0) view.deliver(channel, { time, publishTime, payload: frame });
  }
}
