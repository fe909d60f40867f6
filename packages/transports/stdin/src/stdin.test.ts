import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import * as stdin from "./index.js";

async function linesOf(pieces) {
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(pieces.map((piece) => Buffer.from(piece))));
  const lines = [];
  const tap = (_channel, { payload }) => lines.push(Buffer.from(payload).toString());
  const session = await new Runtime({ plugins: [stdin] }).connect("-", { tap });
  return { lines, outcome: await session.ended };
}

test("each line is a message, wherever the pieces are cut and with or without a last newline", async () => {
  expect((await linesOf(["one\r\n\ntw", "o\nthree"])).lines).toEqual(["one", "two", "three"]);
});

test("gzip is unpacked, and fails after its whole lines if it is cut off", async () => {
  const packed = gzipSync("one\ntwo\n");
  const lines = ["one", "two"];
  expect(await linesOf([packed.subarray(0, 12), packed.subarray(12)])).toMatchObject({ lines, outcome: { ok: true } });
  expect(await linesOf([packed.subarray(0, -4)])).toMatchObject({ lines, outcome: { error: { code: "read-failed" } } });
});
