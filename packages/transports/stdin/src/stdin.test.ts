import { Readable } from "node:stream";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import * as stdin from "./index.js";

test("each line is a message, wherever the pieces are cut and with or without a last newline", async () => {
  const pieces = ["one\r\n\ntw", "o\nthree"].map((text) => Buffer.from(text));
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(pieces));
  const lines = [];
  const tap = (_channel, { payload }) => lines.push(Buffer.from(payload).toString());
  const session = await new Runtime({ plugins: [stdin] }).connect("-", { tap });
  await session.ended;
  expect(lines).toEqual(["one", "two", "three"]);
});
