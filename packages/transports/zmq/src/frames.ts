import { parseDecimalTime, type StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit/internal/stream";

/** C senders often send a string with its terminator. */
const textOf = (frame: Buffer): string => frame.toString().replace(/\0$/, "");

/** Delivers `[payload]`, `[topic, payload]` or `[topic, payload, seconds]`. */
export function deliverFrames(frames: readonly Buffer[], encoding: string, view: StreamView): void {
  const [first, payload = first, seconds] = frames;
  if (!payload || frames.length > 3)
    return view.warn(
      "bad-message",
      `zmq: a message has ${frames.length} frames; send [payload] or [topic, payload, seconds]`,
    );
  const topic = (frames.length > 1 && textOf(first!)) || "zmq";
  const publishTime = seconds && parseDecimalTime(textOf(seconds).trim(), "s");
  if (seconds && publishTime === undefined)
    view.warn("bad-time", `${topic}: the third frame is not seconds as text, so the time of arrival was used`);
  view.deliver({ topic, encoding }, { time: publishTime ?? arrivalTime(), publishTime, payload });
}
