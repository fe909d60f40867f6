// Turns the lines of a Node stream into messages.
import type { Readable } from "node:stream";
import { fail, type LoadOptions, OK, type Result, type StreamSource, type StreamView } from "@pj/base";
import { arrivalTime, Utf8Converter, warnOfBadText } from "@pj/format-kit";
import { LineSplitter } from "./line-splitter.js";

/** Delivers each line of a stream as a message, and reads no faster than the host takes them. */
export function readLines(
  input: Readable,
  view: StreamView,
  { encoding = "json", textEncoding }: LoadOptions,
): StreamSource {
  const channel = { topic: "stdin", encoding };
  let hasRoom = true;
  // Lines that are read together have arrived together, which is what tells a piped file from a live sender. They are
  // set a nanosecond apart, so that rows with no stamp still have times of their own.
  let time = arrivalTime();
  const lines = new LineSplitter(
    (payload) => (hasRoom = view.deliver(channel, { time: time++, payload })),
    () => view.warn("dropped", "stdin: a line passes the limit of 64 MiB"),
  );
  const toUtf8 = new Utf8Converter(textEncoding);
  /** Takes a piece or, with none, the end. */
  const take = (piece?: Buffer): void => {
    lines.push(toUtf8.convert(piece));
    warnOfBadText(view, toUtf8.replacedCount);
    toUtf8.replacedCount = 0;
  };
  let end: (outcome: Result) => void;
  const ended = new Promise<Result>((resolve) => (end = resolve));
  input.on("data", (piece: Buffer) => {
    const now = arrivalTime();
    if (now > time) time = now;
    take(piece);
    if (hasRoom) return;
    hasRoom = true;
    input.pause();
    void view.drained().then(() => input.resume());
  });
  input.on("end", () => {
    take();
    lines.endLine();
    end(OK);
  });
  input.on("error", ({ message }) => end(fail("read-failed", `standard input cannot be read: ${message}`)));
  return {
    ended,
    close() {
      input.destroy();
      return Promise.resolve(end(OK));
    },
  };
}
