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

function peakOf(seconds, hz) {
  const times = BigInt64Array.from(seconds, (time: number) => BigInt(Math.round(time * 1e3)) * 1_000_000n);
  const found = unwrap(
    spectrum(
      times,
      seconds.map((time) => Math.sin(2 * Math.PI * hz * time) + (time > 20 ? 9 : 0)),
    ),
  );
  const peak = found.amplitudes.indexOf(Math.max(...found.amplitudes));
  return { ...found, hz: found.frequenciesHz[peak], amplitude: found.amplitudes[peak] };
}

const ticks = (count, hz, from = 0) => Array.from({ length: count }, (_, i) => from + i / hz);

test("a dropout, and a step across it, move neither the rate nor the peak", () => {
  const found = peakOf([...ticks(2500, 500), 21, ...ticks(7500, 500, 45.001)], 120);
  expect(found.sampleRateHz).toBeCloseTo(500, 6);
  expect(found.hz).toBeCloseTo(120, 1);
  expect(found.amplitude).toBeCloseTo(1, 1);
  expect(found.skipped).toBe(1);
});

test("stamps that are rounded to milliseconds keep their rate", () => {
  const found = peakOf(ticks(4000, 400), 60);
  expect([Math.round(found.sampleRateHz), Math.round(found.hz)]).toEqual([400, 60]);
});

test("too few or unordered samples are refused", () => {
  expect(spectrum(BigInt64Array.of(1n, 2n), [1, 2])).toMatchObject({ error: { code: "too-few-samples" } });
  expect(spectrum(new BigInt64Array(5), [1, 2, 3, 4, 5])).toMatchObject({ error: { code: "too-few-samples" } });
  expect(spectrum(BigInt64Array.of(2n, 1n), [1, 2])).toMatchObject({ error: { code: "bad-argument" } });
});
