import { bytesSource } from "@pj/base";
import { expect, test } from "vitest";
import { readPieces } from "./read-pieces.js";

async function collect(pieces) {
  const found = [];
  for await (const { byteOffset, bytes } of pieces) found.push([byteOffset, ...bytes]);
  return found;
}

test("pieces cover the range, overlap as asked, and stop at its end", async () => {
  const source = bytesSource("a", Uint8Array.of(10, 11, 12, 13, 14, 15, 16));
  expect(await collect(readPieces(source, { byteStart: 1, byteEnd: 6, pieceBytes: 2, overlapBytes: 1 }))).toEqual([
    [1, 11, 12, 13],
    [3, 13, 14, 15],
    [5, 15],
  ]);
});

test("offsets past 4 GiB work", async () => {
  const source = {
    name: "a",
    size: 2 ** 33 + 1,
    read: async (at, length) => new Uint8Array(length).fill(at / 2 ** 32),
  };
  expect(await collect(readPieces(source, { byteStart: 2 ** 33 }))).toEqual([[2 ** 33, 2]]);
});

test("a failed read reaches the caller only when its piece is asked for", async () => {
  const read = (at) => (at === 0 ? Promise.resolve(Uint8Array.of(1)) : Promise.reject(new Error("gone")));
  const pieces = readPieces({ name: "a", size: 2, read }, { pieceBytes: 1 });
  expect((await pieces.next()).value.byteOffset).toBe(0);
  await expect(pieces.next()).rejects.toThrow("gone");
});
