import { expect, test } from "vitest";
import { rawPixels } from "./raw-pixels.js";

const rgbOf = (bytes, encoding, width, height, more = {}) =>
  [...rawPixels(Uint8Array.from(bytes), { encoding, width, height, stride: 0, ...more })].filter((_, i) => i % 4 !== 3);

test("rows may be padded, depth is stretched over the greys, and mosaics give colour", () => {
  expect(rgbOf([1, 2, 3, 99, 4, 5, 6], "bgr8", 1, 2, { stride: 4 })).toEqual([3, 2, 1, 6, 5, 4]);
  expect(rgbOf([1, 0, 0, 9], "16UC1", 2, 1, { bigEndian: true })).toEqual([255, 255, 255, 0, 0, 0]);
  expect(rgbOf([10, 20, 20, 30], "bayer_bggr8", 2, 2).slice(-3)).toEqual([30, 20, 10]);
  expect(rgbOf([128, 50, 128, 200], "yuv422", 2, 1)).toEqual([50, 50, 50, 200, 200, 200]);
});

test("too few bytes and an unknown encoding are errors", () => {
  expect(() => rgbOf([1, 2], "rgb8", 1, 1)).toThrow("damaged");
  expect(() => rgbOf([1], "nv21", 1, 1)).toThrow("cannot be shown");
});
