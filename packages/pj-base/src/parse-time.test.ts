import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTime, parseDuration, parseTime } from "./parse-time.js";

test("a time that is written can be read back exactly", () => {
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (ns) => {
      expect(parseTime(formatTime(ns)).value).toEqual({ ns, isFromStart: false });
    }),
  );
});

test.each([
  ["9.5", undefined, 9_500_000_000n, false],
  [" +12.5 s", undefined, 12_500_000_000n, true],
  ["-2min", undefined, -120_000_000_000n, false],
  ["2025-06-21 15:04:05.25", undefined, 1_750_518_245_250_000_000n, false],
  ["2025-06-21T17:04:05.25", "Europe/Berlin", 1_750_518_245_250_000_000n, false],
  ["2025-06-21T15:04:05.25Z", "Europe/Berlin", 1_750_518_245_250_000_000n, false],
])("%j in zone %s", (text, zone, ns, isFromStart) => {
  expect(parseTime(text, zone).value).toEqual({ ns, isFromStart });
});

test.each(["2025-02-30", "03/04/2025", "soon", "", "1e11", "1 2s"])("%j is no time", (text) => {
  expect(parseTime(text).error.message).toContain("is not a time");
  expect(parseDuration(text).error.message).toContain("is not a duration");
});
