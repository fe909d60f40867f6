import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteWindow } from "./byte-window.js";

const MIB = 1 << 20;
const file = new Uint8Array(24 * MIB).map((_, i) => Math.imul(i, 2654435761) >>> 24);

function watchedSource() {
  const reads = [];
  const read = async (at, length) => (reads.push([at, at + length]), file.subarray(at, at + length));
  return { source: { name: "a", size: file.length, read }, reads };
}

test("a window has the file's bytes, wherever a reader goes and whatever was expected of it", async () => {
  const offset = fc.nat(file.length + 10);
  const length = fc.oneof(fc.nat(100), fc.nat(5 * MIB));
  const step = fc.record({ jump: fc.option(offset, { freq: 2 }), back: fc.nat(50), length });
  await fc.assert(
    fc.asyncProperty(fc.array(step), fc.uniqueArray(fc.nat(file.length)), async (steps, edges) => {
      const sorted = edges.toSorted((a, b) => a - b);
      const expected = sorted.flatMap((end, i) => (i % 2 === 1 ? [{ start: sorted[i - 1], end }] : []));
      const window = ByteWindow.onFile(watchedSource().source, 16, expected);
      let end = 0;
      for (const each of steps) {
        const start = each.jump ?? Math.max(0, end - each.back);
        await window.load(start, (end = start + each.length));
        expect(Buffer.compare(window.bytes(start, end), file.subarray(start, end))).toBe(0);
      }
    }),
  );
});

test("expected ranges are fetched once, ahead of the reader, and nothing between them", async () => {
  const { source, reads } = watchedSource();
  const expected = [
    { start: 0, end: 10 * MIB },
    { start: 20 * MIB, end: 23 * MIB },
  ];
  const window = ByteWindow.onFile(source, 0, expected);
  await window.load(0, 1000);
  expect(reads).toHaveLength(2);
  for (const { start, end } of expected)
    for (let at = start; at < end; at += 1000) await window.load(at, Math.min(end, at + 1050));
  expect(reads.reduce((sum, [start, end]) => sum + end - start, 0)).toBe(13 * MIB);
  expect(reads.length).toBeLessThan(10);
});
