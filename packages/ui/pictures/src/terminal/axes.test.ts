import fc from "fast-check";
import { expect, test } from "vitest";
import { ticksForRows, timeAxis, valueAxis } from "./axes.js";

test("any range of values gets at least three distinct ticks within it", () => {
  const value = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer());
  fc.assert(
    fc.property(value, value, fc.integer({ min: 6, max: 24 }), (a, b, rows) => {
      const ticks = ticksForRows(valueAxis([{ values: [a, b] }]), rows);
      expect(ticks.length).toBeGreaterThanOrEqual(3);
      expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length);
      for (const { at } of ticks) expect(Math.abs(at - 0.5)).toBeLessThan(0.501);
    }),
  );
});

test("the time axis takes a unit that suits the span, and counts from a date", () => {
  const min = 1_750_000_000_000_000_000n;
  expect(timeAxis({ min: 0n, max: 9_000_000_000n }, 5).title).toBe("time (s)");
  expect(timeAxis({ min, max: min + 4_000_000n }, 4).title).toBe("time (ms after 2025-06-15T15:06:40Z)");
});
