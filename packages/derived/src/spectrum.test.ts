import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { spectrum } from "./spectrum.js";

test("a sine on an offset, sampled unevenly and with a NaN, peaks at its frequency and amplitude", () => {
  const times = BigInt64Array.from(
    { length: 3000 },
    (_, i) => 1_700_000_000_000_000_000n + BigInt(i * 1e6 + ((i * 7919) % 300_000)),
  );
  const values = Array.from(times, (time) => 100 + 2 * Math.sin((2 * Math.PI * 37.3 * Number(time - times[0]!)) / 1e9));
  const { frequenciesHz, amplitudes, mean, skipped } = unwrap(spectrum(times, values.with(5, NaN)));
  const peak = amplitudes.indexOf(Math.max(...amplitudes));
  expect(Math.abs(frequenciesHz[peak]! - 37.3)).toBeLessThan(0.1);
  expect(Math.abs(amplitudes[peak]! - 2)).toBeLessThan(0.08);
  expect(amplitudes[2 * peak]).toBeLessThan(0.01);
  expect(frequenciesHz.at(-1)).toBeCloseTo(500, 0);
  expect([Math.round(mean), skipped]).toEqual([100, 1]);
});

test("too few or unordered samples are refused", () => {
  expect(spectrum(BigInt64Array.of(1n, 2n), [1, 2])).toMatchObject({ error: { code: "too-few-samples" } });
  expect(spectrum(BigInt64Array.of(2n, 1n), [1, 2])).toMatchObject({ error: { code: "bad-argument" } });
});
