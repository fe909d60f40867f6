import { expect, test } from "vitest";
import { createWorkbench } from "../../test/workbench.js";

const at = (seconds) => BigInt(Math.round(seconds * 1e9));
const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

/** Derives from series of `[seconds, value]`, and gives the same. */
function derive(expression, inputs, type?) {
  const bench = createWorkbench();
  for (const [name, samples] of Object.entries<[number, unknown][]>(inputs))
    bench.write(
      bench.field(name, name === "x" ? type : undefined),
      samples.map(([time, value]) => [at(time), value]),
    );
  bench.define(`out = ${expression}`);
  bench.derived.scheduleAll();
  const { failure } = bench.derived.listNodes()[0]!;
  if (failure) throw new Error(failure.message);
  const rows = bench.read("out").map(([time, value]) => [Number(time) / 1e9, value]);
  return {
    rows,
    times: rows.map(([time]) => time),
    values: rows.map(([, value]) => value),
    warnings: bench.warnings(),
  };
}

const sampled = (count, hz, valueAt, from = 0) =>
  Array.from({ length: count }, (_, i) => [from + i / hz, valueAt(from + i / hz, i)]);
const sine = (hz) => (time) => Math.sin(2 * Math.PI * hz * time);
const peakOf = (values) => Math.max(...values.map(Math.abs));

// From scipy's `sosfilt`, started with `sosfilt_zi` times the first value.
test.each([
  ["butter_low({x}, 20)", [2.0, 2.6197162515, 2.8487183726, 1.1594140758, 1.1100439274, 3.6948855528]],
  ["butter_low({x}, 30, 5)", [2.0, 2.3251211078, 2.9801343977, 2.1264880001, 0.2533837674, 2.2076184157]],
  ["butter_high({x}, 10, 1)", [0.0, 2.2642881742, -3.3748638987, -0.9648163202, 4.791740604, -0.5775371139]],
  ["butter_high({x}, 10, 4)", [0.0, 1.298539935, -3.4157924086, 1.0211351525, 4.3348292683, -2.862844738]],
  ["notch({x}, 35, 2)", [2.0, 3.8601181386, 0.9707417573, 0.7369908458, 2.9499891686, 4.6352352113]],
])("%s gives scipy's values", (expression, expected) => {
  const x = sampled(6, 100, (_, i) => [2, 5, -1, 0, 7, 3][i]);
  expect(derive(expression, { x }).values).toEqual(near(expected));
});

test("jitter, lost samples and a stale first sample do not detune a notch", () => {
  const x = sampled(4000, 500, sine(50), 100)
    .map(([time, value], i) => [time + 5e-4 * Math.sin(i * i), value])
    .filter((_, i) => i % 500 !== 250);
  const { values, warnings } = derive("notch({x}, 50, 10)", { x: [[0, 0], ...x] });
  expect(peakOf(values.slice(300))).toBeLessThan(0.2);
  expect(peakOf(values.slice(-100))).toBeLessThan(0.01);
  expect(warnings).toEqual([]);
});

test("a filter starts again, settled, after a gap, and steps over a NaN", () => {
  const x = [...sampled(20, 100, (_, i) => (i === 9 ? NaN : 1)), ...sampled(20, 100, () => 8, 1)];
  const { values, warnings } = derive("butter_low({x}, 5, 4)", { x });
  expect(values).toEqual(x.map(([, value]) => value));
  expect(warnings).toEqual([["not-finite", 1]]);
});

test("a filter keeps its cutoff when the rate changes, and gives NaN where it is too low", () => {
  const x = [...sampled(1000, 100, sine(10)), ...sampled(4000, 1000, sine(10), 10), ...sampled(30, 10, sine(1), 14)];
  const { values, warnings } = derive("butter_low({x}, 10)", { x });
  expect(peakOf(values.slice(3000, 5000))).toBeCloseTo(Math.SQRT1_2, 2);
  expect(values.at(-1)).toBeNaN();
  expect(warnings).toContainEqual(["rate-too-low", 22]);
});

test("a cutoff of half the rate is refused, and a live filter recovers when the rate turns out higher", () => {
  expect(() => derive("butter_high({x}, 50)", { x: sampled(9, 100, () => 0) })).toThrow(
    /rate of 100 Hz; .* below 50 Hz/,
  );
  const bench = createWorkbench();
  const x = bench.field("x");
  bench.define("out = butter_low({x}, 10)");
  const failures = [sampled(2, 1, () => 1), sampled(9, 100, () => 1, 1.01)].map((samples) => {
    bench.write(
      x,
      samples.map(([time, value]) => [at(time), value]),
    );
    bench.derived.scheduleAll();
    return bench.derived.listNodes()[0]!.failure?.code;
  });
  expect([failures, bench.read("out").length]).toEqual([["transform-failed", undefined], 11]);
});

test("resample and linear interpolate within the samples, but not across a gap, even a first one", () => {
  const x = [
    [-20, 9],
    [0.25, 1],
    [1.25, 3],
    [2, 0],
    [3, 2],
    [20, 4],
    [21, 6],
  ];
  expect(derive("resample({x}, 2)", { x }).rows).toEqual([
    [-20, 9],
    [0.5, 1.5],
    [1, 2.5],
    [1.5, 2],
    [2, 0],
    [2.5, 1],
    [3, 2],
    [20, 4],
    [20.5, 5],
    [21, 6],
  ]);
  const y = [-30, -5, 1, 3, 10, 20.5, 22].map((time) => [time, 0]);
  expect(derive("{y} + linear({x})", { x, y }).rows).toEqual([
    [1, 2.5],
    [3, 2],
    [20.5, 5],
  ]);
});

test("a grid is exact at a date, and one past the limit is refused", () => {
  const bench = createWorkbench();
  const start = 1_700_000_001_000_000_000n;
  bench.write(bench.field("x"), [
    [start, 0],
    [start + at(3), 3],
  ]);
  bench.define("thirds = resample({x}, 3)", "slow = resample({x}, 1 / 3)");
  bench.derived.scheduleAll();
  const since = (path) => bench.read(path).map(([time]) => time - start);
  expect(since("thirds").slice(0, 4)).toEqual([0n, 333_333_333n, 666_666_667n, 1_000_000_000n]);
  expect(since("slow")).toEqual([0n, at(3)]);
  expect(() => derive("resample({x}, 1e6)", { x: sampled(100, 1, () => 0) })).toThrow(/limit of 50,000,000/);
});

test("nearest, within and where add no rows", () => {
  const inputs = {
    x: sampled(4, 1, (time) => 10 * time),
    y: [
      [0.9, 1],
      [2.9, 0],
    ],
  };
  expect(derive("{x} + nearest({y})", inputs).values).toEqual([1, 11, 20, 30]);
  expect(derive("{x} + within({y}, 0.1)", inputs).rows).toEqual([
    [1, 11],
    [3, 30],
  ]);
  expect(derive("where({x}, {y} > 0)", inputs).rows).toEqual([
    [1, 10],
    [2, 20],
  ]);
  expect(
    derive(
      "where({x}, {y})",
      {
        ...inputs,
        x: [
          [1, "a"],
          [3, "b"],
        ],
      },
      "string",
    ).values,
  ).toEqual(["a"]);
  expect(() => derive("{x} + within({y})", inputs)).toThrow(/within\(series, seconds\)/);
});

test("bits are exact for 64 of them, and in two's complement", () => {
  const word = { x: [[0, 2n ** 64n - 6n]] };
  const of = (expression, inputs, type?) => derive(expression, inputs, type).values[0];
  expect([0, 1, 63].map((place) => of(`bit({x}, ${place})`, word, "uint64"))).toEqual([0, 1, 1]);
  expect(of("bits({x}, 1, 63)", word, "uint64")).toBe(2n ** 63n - 3n);
  expect(of("bits({x}, 0, 64)", { x: [[0, -2]] }, "int8")).toBe(2n ** 64n - 2n);
  expect(of("bits({x}, 40, 4)", { x: [[0, -2]] })).toBe(15);
  expect(
    derive("bits({x}, 0, 2)", {
      x: [
        [0, 6],
        [1, 1.5],
        [2, NaN],
      ],
    }),
  ).toMatchObject({
    values: [2, NaN, NaN],
    warnings: [["not-an-integer", 1]],
  });
  expect(() => derive("bits({x}, 60, 5)", word, "uint64")).toThrow(/from 1 to 4/);
  expect(() => derive("bit({x}, {x})", word, "uint64")).toThrow(/constant/);
});
