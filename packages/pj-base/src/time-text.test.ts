import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSeconds, MAX_TIMESTAMP, MIN_TIMESTAMP, parseDecimalTime } from "./index.js";

test("every timestamp survives being written as seconds", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: MIN_TIMESTAMP, max: MAX_TIMESTAMP }), (time) => {
      expect(parseDecimalTime(formatSeconds(time), "s")).toBe(time);
    }),
  );
});

test.each([
  ["1750000000.123456789", "s", 1750000000123456789n],
  ["-1.5e3", "ms", -1500000000n],
  [".5", "ns", 1n],
  ["0.49", "ns", 0n],
  ["+7.", "us", 7000n],
  ["1e-400", "s", 0n],
  ["0e999", "s", 0n],
])("reads %s %s exactly", (text, unit, time) => {
  expect(parseDecimalTime(text, unit)).toBe(time);
});

test.each(["", ".", "1e", "0x10", "1,5", "9223372037", "1e999999999"])("refuses %j as seconds", (text) => {
  expect(parseDecimalTime(text, "s")).toBeUndefined();
});
