import fc from "fast-check";
import { expect, test } from "vitest";
import { runtimeWith, sampled } from "../../test/series.js";
import { statisticsOf } from "./statistics.js";

const inOrder = (values) => sampled(values.length, 1, (_, i) => values[i]);
const summary = (values, options) => statisticsOf(runtimeWith({ t: inOrder(values) }), "v", options)[0]!;
const SECOND = 1_000_000_000n;

test("percentiles lie between the two nearest ranks, and a histogram counts by its edges", () => {
  const values = fc.array(
    fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10),
    { minLength: 1 },
  );
  const percents = fc.array(fc.double({ min: 0, max: 100, noNaN: true }));
  fc.assert(
    fc.property(values, percents, fc.integer({ min: 1, max: 20 }), (numbers, percentiles, bins) => {
      const found = summary([NaN, ...numbers, Infinity], { percentiles, histogram: bins });
      const sorted = numbers.toSorted((a, b) => a - b);
      for (const percent of percentiles) {
        const place = (percent / 100) * (sorted.length - 1);
        const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
        expect(found.percentiles![percent]).toBeCloseTo(below + (above - below) * (place % 1), 10);
      }
      const { edges, counts } = found.histogram!;
      const isIn = (x, bin) => x >= edges[bin]! && (bin === bins - 1 ? x <= edges[bins]! : x < edges[bin + 1]!);
      expect(counts).toEqual(counts.map((_, bin) => numbers.filter((x) => isIn(x, bin)).length));
      expect(counts.reduce((a, b) => a + b)).toBe(numbers.length);
    }),
  );
});

test("equal values, the widest doubles and no values each have a sound answer", () => {
  expect(summary([3, 3], { histogram: 2 }).histogram).toEqual({ edges: [2.5, 3, 3.5], counts: [0, 2] });
  expect(summary([-1.7e308, 1.7e308], { histogram: 2, percentiles: [50] })).toMatchObject({
    histogram: { edges: [-1.7e308, 0, 1.7e308], counts: [1, 1] },
    percentiles: { 50: 0 },
  });
  expect(summary([NaN], { histogram: 2, percentiles: [50] })).toEqual({ series: "t/v", count: 0 });
});

test("a sample belongs to the last value at or before it, also from before the range", () => {
  const mode = [
    [1, "idle"],
    [3, "fly"],
    [5, "idle"],
    [9, "off"],
  ];
  const runtime = runtimeWith({ mode, t: inOrder([99, 1, 2, 10, 20, 6]) });
  expect(statisticsOf(runtime, "t/v", { by: "mode/v", percentiles: [50] })).toMatchObject([
    { by: "idle", count: 3, min: 1, max: 6, mean: 3, percentiles: { 50: 2 } },
    { by: "fly", count: 2, mean: 15, stddev: 5, rms: expect.closeTo(Math.sqrt(250)) },
    { by: "off", count: 0 },
  ]);
  const range = { min: 4n * SECOND, max: 5n * SECOND };
  expect(statisticsOf(runtime, "t/v", { by: "mode/v", range })).toMatchObject([
    { by: "fly", count: 1, mean: 20 },
    { by: "idle", count: 1, mean: 6 },
  ]);
});

test("groups keep 64-bit integers exact, name bools, and come from the series' own dataset", () => {
  const big = 2n ** 60n;
  const runtime = runtimeWith({ armed: inOrder([false, true]), t: inOrder([big + 1n, big + 3n, big + 2n]) });
  runtimeWith({ armed: inOrder([true]) }, runtime, "other");
  expect(statisticsOf(runtime, "t/v", { by: "armed/v" })).toMatchObject([
    { by: false, min: big + 1n },
    { by: true, min: big + 2n, max: big + 3n },
  ]);
});

test("options past their limits are refused", () => {
  expect(() => summary([1], { histogram: 1e9 })).toThrow(/`histogram` is 1000000000.* to 10,000/);
  expect(() => summary([1], { percentiles: [101] })).toThrow(/from 0 to 100/);
  expect(() => summary([...Array(10_001).keys()], { by: "v" })).toThrow(/over 10,000 values/);
});
