import type { Readable } from "node:stream";
import { CONTRACT_VERSION, fail, OK, ok, type Plugin, type Result, type StreamSource, type StreamView } from "@pj/base";
import { arrivalTime } from "@pj/format-kit/internal/stream";
import { LineSplitter } from "./line-splitter.js";

/** Delivers each line of a stream as a message, and reads no faster than the host takes them. */
function readLines(input: Readable, view: StreamView, encoding: string): StreamSource {
  const channel = { topic: "stdin", encoding };
  let hasRoom = true;
  const lines = new LineSplitter(
    (payload) => (hasRoom = view.deliver(channel, { time: arrivalTime(), payload })),
    () => view.warn("dropped", "stdin: a line passes the limit of 64 MiB"),
  );
  let end: (outcome: Result) => void;
  const ended = new Promise<Result>((resolve) => (end = resolve));
  input.on("data", (piece: Buffer) => {
    lines.push(piece);
    if (hasRoom) return;
    hasRoom = true;
    input.pause();
    void view.drained().then(() => input.resume());
  });
  input.on("end", () => {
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

/** `-`: a message on each line of standard input, until its end. */
export const standardInput: Plugin = {
  manifest: { name: "stdin", contractVersion: CONTRACT_VERSION, schemes: ["stdin"] },
  openStream: (_url, view, { encoding = "json" }) => Promise.resolve(ok(readLines(process.stdin, view, encoding))),
};
