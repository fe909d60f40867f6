import { bytesSource, OK, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { TextCache } from "./text-cache.js";
import { TextWindow } from "./text-window.js";

test("positions in UTF-16 text are given as offsets in the file", async () => {
  const window = unwrap(await TextWindow.open(bytesSource("a", Buffer.from("\uFEFFé😀a,b", "utf16le"))));
  expect(new TextCache().text(window.bytes, 0, window.end)).toBe("é😀a,b");
  expect(window.byteOffsetOf(window.bytes.indexOf(44))).toBe(10);
});

test("a line past the limit is refused after a few steps, however large the file", async () => {
  const piece = new Uint8Array(1 << 20).fill(97);
  const source = { name: "a", size: 2 ** 40, read: (_, length) => Promise.resolve(piece.subarray(0, length)) };
  const window = unwrap(await TextWindow.open(source));
  let result = OK;
  for (let step = 0; result.ok && step < 10; step++) result = await window.advance(0);
  expect(result).toMatchObject({ error: { code: "limit", message: expect.stringContaining("256 MiB") } });
});

test("strings that share a slot of the cache stay apart", () => {
  const cache = new TextCache();
  const words = Array.from({ length: 2000 }, (_, i) => String(i % 1000));
  expect(words.map((word) => cache.text(Buffer.from(word), 0, word.length))).toEqual(words);
});
