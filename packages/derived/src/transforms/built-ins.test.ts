import { unwrap } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCollector, runBatch, runRows } from "../../test/run-transform.js";
import { BUILT_INS, createBuiltIn } from "./built-ins.js";

const create = (name, ...parameters) => unwrap(createBuiltIn(name, parameters));
const seconds = (...times) => times.map((time) => BigInt(Math.round(time * 1e9)));
const near = (values) => values.map((value) => (Number.isFinite(value) ? expect.closeTo(value, 9) : value));

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const variance = (values) => mean(values.map((value) => (value - mean(values)) ** 2));
const STATISTICS = {
  moving_average: mean,
  moving_rms: (values) => Math.sqrt(mean(values.map((value) => value * value))),
  moving_variance: variance,
  moving_stddev: (values) => Math.sqrt(variance(values)),
  moving_median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return values.includes(NaN) ? NaN : (sorted[values.length >> 1] + sorted[(values.length - 1) >> 1]) / 2;
  },
};

test("moving_median equals a sort of each window, in windows that fill several levels of its heaps", () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -50, max: 50 }), fc.integer()), { maxLength: 900, size: "max" });
  fc.assert(
    fc.property(values, fc.integer({ min: 8, max: 300 }), (all, size) => {
      const expected = all.map((_, i) => STATISTICS.moving_median(all.slice(Math.max(0, i + 1 - size), i + 1)));
      expect(runBatch(create("moving_median", size), all)).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

describe.each(Object.entries(STATISTICS))("%s", (name, statistic) => {
  test("equals the statistic of each window on its own", () => {
    const value = fc.oneof(
      { weight: 20, arbitrary: fc.integer({ min: -20, max: 20 }) },
      fc.constantFrom(NaN, Infinity),
    );
    const property = fc.property(
      fc.array(value, { maxLength: 40, size: "max" }),
      fc.integer({ min: 1, max: 7 }),
      (values, size) => {
        const expected = values.map((_, i) => statistic(values.slice(Math.max(0, i + 1 - size), i + 1)));
        expect(runBatch(create(name, size), values)).toEqual(near(expected));
      },
    );
    fc.assert(property);
  });

  test.each([1e300, NaN, -Infinity])("keeps no trace of %d once it has left the window", (spike) => {
    const values = Array.from({ length: 40 }, (_, i) => Math.sin(i) / 1000);
    for (const at of [9, 10, 12]) {
      expect(runBatch(create(name, 5), values.with(at, spike)).slice(at + 5)).toEqual(
        runBatch(create(name, 5), values).slice(at + 5),
      );
    }
  });

  test("does not drift", () => {
    const values = Array.from({ length: 30_000 }, (_, i) => 1e9 * Math.sin(i));
    expect(runBatch(create(name, 10), values).at(-1)).toBe(runBatch(create(name, 10), values.slice(-10)).at(-1));
  });
});

test("a large offset costs the variance no precision", () => {
  expect(
    runBatch(
      create("moving_variance", 3),
      [0, 1, 3, 2, 4].map((value) => 1e15 + value),
    ).slice(2),
  ).toEqual(near([14 / 9, 2 / 3, 2 / 3]));
});

test.each(BUILT_INS)(
  "$name gives the same in one batch, sample by sample, and after any restore",
  ({ name, inputCount }) => {
    const sample = fc.tuple(
      fc.nat(3),
      fc.oneof({ weight: 9, arbitrary: fc.integer({ min: -9, max: 9 }) }, fc.double()),
    );
    const property = fc.property(fc.array(sample, { maxLength: 30, size: "max" }), fc.nat(30), (samples, cut) => {
      let clock = 0n;
      const rows = samples.map(([step, value]) =>
        [(clock += BigInt(step) * 500_000_000n), value, 1, -value, 2].slice(0, 1 + inputCount),
      ) as never[];
      const transform = create(
        name,
        ...(/moving|low_pass|count|scale|resample/.test(name) ? [3] : /butter|notch/.test(name) ? [0.4, 3] : []),
      );
      const whole = createCollector();
      const columns = Array.from({ length: inputCount }, (_, i) => Float64Array.from(rows, (row) => row[i + 1]));
      transform.processBatch!({ times: BigInt64Array.from(rows, (row) => row[0]), columns }, whole.output);
      transform.reset();
      const head = runRows(transform, rows.slice(0, cut)).rows;
      const restore = transform.saveState!();
      for (let round = 0; round < 3; round++) {
        expect([...head, ...runRows(transform, rows.slice(cut)).rows]).toEqual(whole.rows);
        restore();
      }
    });
    fc.assert(property);
  },
);

test.each([
  ["scale", [2, 1], [0, 1], [1, -2], [3, -3]],
  ["abs", [], [0, 1], [1, -2], [1, 2]],
  ["derivative", [], [0, 0.5, 0.5, 2.5], [1, 2, 4, 8], [2, 2]],
  ["integral", [], [5, 6, 7, 9], [1, 3, NaN, 1], [0, 2, NaN, 8]],
  ["low_pass", [1 / (2 * Math.PI)], [0, 1, 3], [0, 1, 1], [0, 1 - Math.exp(-1), 1 - Math.exp(-3)]],
  ["sample_count", [1], [0, 0.5, 0.5, 1, 3], [0, 0, 0, 0, 0], [1, 2, 3, 3, 1]],
  ["time_since_previous", [], [-1, 0.25, 0.25], [0, 0, 0], [1.25, 0]],
  ["unwrap", [], [0, 1, 2, 3], [3, -3, NaN, 3], [3, 2 * Math.PI - 3, NaN, 3]],
  ["unwrap", [360], [0, 1, 2, 3], [0, 180, 0, 1090], [0, 180, 0, 10]],
])("%s(%j) gives known values", (name, parameters, times, values, expected) => {
  expect(runBatch(create(name, ...parameters), values, seconds(...times))).toEqual(near(expected));
});

test("scale moves time by exact nanoseconds", () => {
  expect(runRows(create("scale", 1, 0, -0.1), [[1_700_000_000_000_000_001n, 1]]).rows).toEqual([
    [1_699_999_999_900_000_001n, 1],
  ]);
});

test("64-bit integers are exact in derivative and abs, and counted where they are rounded", () => {
  const run = (name) =>
    runRows(unwrap(createBuiltIn(name, [], ["int64"])), [
      [0n, -(2n ** 63n)],
      [1_000_000_000n, 3n - 2n ** 63n],
    ]);
  expect(run("derivative").rows).toEqual([[1_000_000_000n, 3]]);
  expect(run("abs").rows.map((row) => row[1])).toEqual([2n ** 63n, 2n ** 63n - 3n]);
  expect(run("scale").warnings).toEqual({ "precision-lost": 1 });
});

test("quat_to_rpy inverts ZYX angles at any norm, and keeps the heading when straight up", () => {
  const anglesOf = (roll, pitch, yaw, norm) => {
    const [[cr, cp, cy], [sr, sp, sy]] = [Math.cos, Math.sin].map((f) =>
      [roll, pitch, yaw].map((angle) => f(angle / 2)),
    ) as [[number, number, number], [number, number, number]];
    const parts = [
      cr * cp * cy + sr * sp * sy,
      sr * cp * cy - cr * sp * sy,
      cr * sp * cy + sr * cp * sy,
      cr * cp * sy - sr * sp * cy,
    ];
    return runRows(create("quat_to_rpy"), [[0n, ...parts.map((part) => part * norm)]]).rows[0]!.slice(1);
  };
  const angle = (most) => fc.double({ min: -most, max: most, noNaN: true });
  const property = fc.property(
    angle(3.1),
    angle(1.5),
    angle(3.1),
    fc.constantFrom(1, -3, 1e-3),
    (roll, pitch, yaw, norm) => {
      expect(anglesOf(roll, pitch, yaw, norm)).toEqual(near([roll, pitch, yaw]));
    },
  );
  fc.assert(property);
  expect(anglesOf(0, Math.PI / 2, 0.7, 1)).toEqual(near([0, Math.PI / 2, 0.7]));
  expect(anglesOf(0, 0, 0, 0)).toEqual([NaN, NaN, NaN]);
});

test.each([
  ["moving_average", [], undefined, "call it as moving_average(series, samples)"],
  ["moving_average", [2.5], undefined, "must be a whole number"],
  ["low_pass", [0], undefined, "must be above 0"],
  ["derivative", [1], undefined, "got 2 arguments"],
  ["integral", [], ["string" as const], "takes numbers"],
  ["fourier", [], undefined, "is not built in"],
])("%s(%j) is refused", (name, parameters, types, message) => {
  expect(createBuiltIn(name, parameters, types)).toMatchObject({
    error: { message: expect.stringContaining(message) },
  });
});
