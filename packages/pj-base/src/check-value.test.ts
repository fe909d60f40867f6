import { expect, test } from "vitest";
import { checkValue } from "./index.js";

test.each([
  ["uint8", 256, "out-of-range"],
  ["int32", 0.5, "type-mismatch"],
  ["int16", NaN, "type-mismatch"],
  ["int64", 1, "type-mismatch"],
  ["int64", 2n ** 63n, "out-of-range"],
  ["uint64", -1n, "out-of-range"],
  ["float32", 1e39, "out-of-range"],
  ["float64", 1n, "type-mismatch"],
  ["bool", 1, "type-mismatch"],
  ["string", undefined, "type-mismatch"],
])("%s refuses %s, naming the field and its type", (type, value, code) => {
  expect(checkValue({ path: "x", type }, value).error).toEqual({
    code,
    message: expect.stringContaining(`field "x" is ${type}`),
  });
});

test.each([
  ["uint64", 2n ** 64n - 1n],
  ["int8", -128],
  ["float32", -Infinity],
  ["float32", 0.1],
])("%s takes %s", (type, value) => {
  expect(checkValue({ path: "x", type }, value).ok).toBe(true);
});
