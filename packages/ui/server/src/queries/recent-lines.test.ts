import { Runtime } from "@pj/runtime";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { recordingOf } from "../../test/connect.js";
import { RecentLines } from "./recent-lines.js";

const gridOf = (min, count) => ({ min: BigInt(min), max: BigInt(min + 10 * count - 1), widthNs: 10n, count });
const append = (runtime, samples, retainNs) =>
  runtime.append("d", (view) => recordingOf("d", { t: samples }).write(view), { retainNs });

test("lines equal a whole decimation through late rows, eviction, derived corrections and pans", async () => {
  const value = fc.oneof({ weight: 9, arbitrary: fc.integer({ min: -5, max: 5 }) }, fc.constant(NaN));
  const step = fc.record({
    rows: fc.array(
      fc.tuple(fc.oneof({ weight: 30, arbitrary: fc.nat(20) }, fc.integer({ min: -150, max: 0 })), value),
      { maxLength: 30 },
    ),
    retainNs: fc.option(fc.bigInt({ min: 50n, max: 200n }), { nil: undefined }),
    grid: fc.tuple(fc.constantFrom(-30, -10, 0, 0, 5, 20, 100), fc.integer({ min: 1, max: 40 })),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 14 }), async (steps) => {
      const runtime = new Runtime();
      append(runtime, [[0, 1]]);
      await runtime.derive(["sum = integral({t/v})"]);
      const lines = new RecentLines(runtime.reader);
      for (const [i, { rows, retainNs, grid: shape }] of steps.entries()) {
        append(
          runtime,
          rows.map(([time, v]) => [20 * i + time, v]),
          retainNs,
        );
        for (const series of [runtime.series("t/v"), runtime.series("sum")]) {
          const { times, doubles } = series.decimate(gridOf(...shape), shape[1]);
          expect(lines.decimate(series, gridOf(...shape))).toEqual({ times, doubles });
        }
      }
    }),
    { numRuns: 200 },
  );
});

test("new rows cost only their own buckets, and a reload costs all", async () => {
  const runtime = new Runtime();
  const rows = (value) => Array.from({ length: 900 }, (_, time) => [time, value]);
  append(runtime, rows(1));
  const lines = new RecentLines(runtime.reader);
  const bucketsRead = () => {
    const series = runtime.series("t/v");
    const decimate = vi.spyOn(series, "decimate");
    lines.decimate(series, gridOf(0, 100));
    return decimate.mock.calls.reduce((sum, [, count]) => sum + count, 0);
  };
  expect(bucketsRead()).toBe(100);
  append(runtime, [[905, 2]]);
  expect(bucketsRead()).toBe(11);
  await runtime.reload(runtime.datasets[0], recordingOf("d", { t: rows(3) }));
  expect(bucketsRead()).toBe(100);
});
