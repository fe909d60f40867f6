import fc from "fast-check";
import { expect, test } from "vitest";
import { clampTo, floorDivide, hull, overlap } from "./bigint-range.js";

const small = fc.bigInt(-20n, 20n);
const range = fc.tuple(small, fc.bigInt(0n, 15n)).map(([min, length]) => ({ min, max: min + length }));
const valuesOf = ({ min, max }) => Array.from({ length: Number(max - min + 1n) }, (_, i) => min + BigInt(i));

test("an overlap holds just the values of both ranges, and a hull ends where they do", () => {
  fc.assert(
    fc.property(range, range, (a, b) => {
      expect(valuesOf(overlap(a, b))).toEqual(valuesOf(a).filter((value) => valuesOf(b).includes(value)));
      const all = BigInt64Array.from([...valuesOf(a), ...valuesOf(b)]).sort();
      expect(hull([undefined, a, undefined, b])).toEqual({ min: all[0], max: all.at(-1) });
    }),
  );
  expect(hull([undefined])).toBeUndefined();
});

test("clamping moves only what lies outside", () => {
  expect([-5n, 1n, 2n, 3n, 9n].map((value) => clampTo({ min: 1n, max: 3n }, value))).toEqual([1n, 1n, 2n, 3n, 3n]);
});

test("division rounds down on both sides of 0", () => {
  fc.assert(
    fc.property(small, fc.bigInt(1n, 7n), (a, b) => floorDivide(a, b) === BigInt(Math.floor(Number(a) / Number(b)))),
  );
});
