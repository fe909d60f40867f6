import { parseTime, unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { timeTicks } from "../draw/time-ticks.js";
import { overscan, serves } from "../plots/overscan.js";
import { showTime } from "./times.js";

const time = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
const view = fc
  .tuple(time, fc.integer({ min: 1, max: 18 }), fc.bigInt(1n, 9n))
  .map(([min, power, digit]) => ({ min, max: min + digit * 10n ** BigInt(power) }));

test("a time that is shown can be typed back exactly", () => {
  fc.assert(fc.property(time, (ns) => unwrap(parseTime(showTime(ns))).ns === ns));
  expect(["2025-02-30", "soon", ""].map((text) => parseTime(text).ok)).toEqual([false, false, false]);
});

test("any view has a few ticks inside it, and no two neighbours read the same", () => {
  fc.assert(
    fc.property(view, (range) => {
      const ticks = timeTicks(range, 1000);
      expect(ticks.length).toBeGreaterThan(0);
      expect(ticks.length).toBeLessThan(25);
      expect(
        ticks.every(
          (tick, i) => tick.time >= range.min && tick.time <= range.max && tick.label !== ticks[i - 1]?.label,
        ),
      ).toBe(true);
    }),
  );
});

test("what is asked for a view also serves it a quarter of its width to either side", () => {
  fc.assert(
    fc.property(view, fc.constantFrom(-1n, 0n, 1n), ({ min, max }, side) => {
      const shiftNs = side * ((max - min) / 4n);
      return serves(overscan({ min, max }), { min: min + shiftNs, max: max + shiftNs });
    }),
  );
});
