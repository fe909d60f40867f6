import { type ByteSource, bytesSource } from "@pj/base";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readAhead } from "./read-ahead.js";

const bytes = Uint8Array.from({ length: 100 }, (_, i) => i);

test("any reads give what the source gives", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(110), fc.nat(40))), async (reads) => {
      const source = readAhead(bytesSource("a", bytes), 16);
      for (const [at, length] of reads) expect(await source.read(at, length)).toEqual(bytes.subarray(at, at + length));
    }),
  );
});

test("small reads share a fetch, and a wild length is cut to the file", async () => {
  const read = vi.fn<ByteSource["read"]>(async (at, length) => bytes.subarray(at, at + length));
  const source = readAhead({ name: "a", size: 100, read }, 50);
  for (let at = 0; at < 50; at += 10) await source.read(at, 10);
  await source.read(20, 2 ** 50);
  expect(read.mock.calls).toEqual([
    [0, 50],
    [20, 80],
  ]);
});
