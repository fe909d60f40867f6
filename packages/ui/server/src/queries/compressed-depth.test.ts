import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeDepth } from "./compressed-depth.js";

/** A row of levels as RVL, after the header of `compressedDepth`. */
function rvlOf(levels, scale = 0, offset = 0) {
  const numbers = [];
  for (let at = 0, last = 0; at < levels.length;) {
    const start = at;
    while (levels[at] === 0) at++;
    const first = at;
    while (levels[at] > 0) at++;
    numbers.push(first - start, at - first);
    for (const level of levels.slice(first, at)) {
      numbers.push(level >= last ? 2 * (level - last) : 2 * (last - level) - 1);
      last = level;
    }
  }
  const nibblesOf = (number) => (number < 8 ? [number] : [8 | (number & 7), ...nibblesOf(number >> 3)]);
  const hex = numbers.flatMap(nibblesOf).map((nibble) => nibble.toString(16));
  const words = hex
    .join("")
    .match(/.{1,8}/g)
    .map((word) => Number.parseInt(word.padEnd(8, "0"), 16));
  const parts = [Float32Array.of(0, scale, offset), Uint32Array.of(levels.length, 1, ...words)];
  return Buffer.concat(parts.map(({ buffer }) => Buffer.from(buffer)));
}

const depthsOf = (payload, format) => [...new Float32Array(decodeDepth(payload, format).payload.buffer)];

test("RVL gives back every level, with NaN where there is none", () => {
  const levels = fc.array(fc.oneof(fc.constant(0), fc.nat(65_535)), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(levels, (row) => {
      expect(depthsOf(rvlOf(row), "16UC1; compressedDepth rvl")).toEqual(row.map((level) => level || NaN));
    }),
  );
});

test("float depths are turned back from their inverses", () => {
  expect(depthsOf(rvlOf([90, 40, 0], 100, -10), "32FC1; compressedDepth rvl")).toEqual([1, 2, NaN]);
});

test("an image that is cut off, or claims too many pixels, is damaged", () => {
  const whole = rvlOf([1000, 2000, 3000, 4000]);
  const huge = Buffer.from(whole).fill(0xff, 12, 20);
  for (const payload of [whole.subarray(0, -4), huge, new Uint8Array(3)])
    expect(() => decodeDepth(payload, "16UC1; compressedDepth rvl")).toThrow(
      expect.objectContaining({ code: "corrupt" }),
    );
});
