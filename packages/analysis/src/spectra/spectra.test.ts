import fc from "fast-check";
import { expect, test } from "vitest";
import { runtimeWith, sampled, sine } from "../../test/series.js";
import { spectrogramOf } from "./spectrogram.js";
import { spectrumOf } from "./welch.js";

const spectrum = (samples, options?) => spectrumOf(runtimeWith({ t: samples }), "v", options);
const spectrogram = (samples, options?) => spectrogramOf(runtimeWith({ t: samples }), "v", options);

/** Welch's estimate from its definition. */
function slowDensity(values: number[], segment: number, rateHz: number) {
  const window = Array.from({ length: segment }, (_, i) => 0.5 - 0.5 * Math.cos((2 * Math.PI * i) / segment));
  const sum = (items: number[]) => items.reduce((a, b) => a + b, 0);
  const parts: number[][] = [];
  for (let at = 0; at + segment <= values.length; at += Math.ceil(segment / 2))
    parts.push(values.slice(at, at + segment));
  return Array.from({ length: (segment >> 1) + 1 }, (_, bin) => {
    const powers = parts.map((part) => {
      const mean = sum(part) / segment;
      const along = (wave) =>
        sum(part.map((x, i) => (x - mean) * window[i]! * wave((2 * Math.PI * bin * i) / segment)));
      return along(Math.cos) ** 2 + along(Math.sin) ** 2;
    });
    const sides = bin === 0 || 2 * bin === segment ? 1 : 2;
    return (sides * sum(powers)) / parts.length / rateHz / sum(window.map((weight) => weight ** 2));
  });
}

test("the density is Welch's, for segments of any length", () => {
  const values = fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 70, maxLength: 200 });
  fc.assert(
    fc.property(values, fc.integer({ min: 4, max: 70 }), (numbers, segment) => {
      const { density } = spectrum(
        sampled(numbers.length, 50, (_, i) => numbers[i]),
        { segment },
      );
      expect([...density]).toEqual(slowDensity(numbers, segment, 50).map((each) => expect.closeTo(each, 7)));
    }),
  );
});

test("peaks come strongest first, with their true frequency and amplitude between bins, and a drift is none", () => {
  const { peaks } = spectrum(sampled(4000, 500, (t) => 9 * t + sine(37.3, 0.5)(t) + sine(120.2, 2)(t)));
  expect(peaks).toEqual([
    { frequency: expect.closeTo(120.2, 2), amplitude: expect.closeTo(2, 2) },
    { frequency: expect.closeTo(37.3, 2), amplitude: expect.closeTo(0.5, 2) },
  ]);
  expect(spectrum(sampled(100, 10, () => 0.1)).peaks).toEqual([]);
});

test("jitter in the stamps does not weaken a high frequency", () => {
  const jittered = sampled(4000, 500, sine(200)).map(([t, v], i) => [t + 4e-4 * Math.sin(i * i), v]);
  expect(spectrum(jittered).peaks[0]).toEqual({ frequency: expect.closeTo(200, 0), amplitude: expect.closeTo(1, 2) });
});

test("lost samples, NaN and repeated stamps move no peak, and are counted", () => {
  const samples = sampled(4000, 500, sine(20)).flatMap(([t, v], i) =>
    i % 50 === 7
      ? []
      : i % 400 === 9
        ? [[t, NaN]]
        : i % 400 === 30
          ? [
              [t, v],
              [t, v],
            ]
          : [[t, v]],
  );
  const { rateHz, peaks, skipped } = spectrum(samples);
  expect([rateHz, skipped]).toEqual([500, 20]);
  expect(peaks[0]).toEqual({ frequency: expect.closeTo(20, 2), amplitude: expect.closeTo(1, 2) });
});

test("no segment spans a gap, and the default one fits the runs", () => {
  const runs = Array.from({ length: 40 }, (_, run) => sampled(100, 500, (t) => 50 * run + sine(125)(t), run));
  const { segment, segments, density, peaks } = spectrum(runs.flat());
  expect([segment, segments, peaks.length]).toEqual([64, 80, 1]);
  expect(density[1]).toBeLessThan(1e-12);
});

test("what cannot give a spectrum is refused with its cause", () => {
  const samples = [...sampled(100, 100, sine(5)), ...sampled(90, 100, sine(5), 9)];
  expect(() => spectrum(samples, { segment: 128 })).toThrow(/`segment` is 128.* has 100 finite/);
  expect(() => spectrum(samples, { segment: 2 ** 30 })).toThrow(/from 4 to 1,048,576/);
  expect(() => spectrum(samples, { range: { min: -9n, max: -1n } })).toThrow(/needs 4 samples/);
  expect(() => spectrum(sampled(9, Infinity, () => 1))).toThrow(/needs 4 samples/);
  expect(() => spectrum([[0, "idle"]])).toThrow(/is text/);
});

test("a spectrogram follows a change of frequency, and leaves a gap blank", () => {
  const samples = [...sampled(1024, 512, sine(32)), ...sampled(1024, 512, sine(128), 5)];
  for (const columns of [1000, 14]) {
    const { starts, ends, density, frequencies } = spectrogram(samples, { segment: 64, columns });
    const bins = frequencies.length;
    expect(starts.length).toBe(columns === 14 ? 8 : 62);
    for (const [column, start] of starts.entries()) {
      const own = density.subarray(column * bins, (column + 1) * bins);
      expect(frequencies[own.indexOf(Math.max(...own))]).toBe(start < 3 ? 32 : 128);
      expect(own.reduce((sum, each) => sum + each * 8, 0)).toBeCloseTo(0.5, 6);
      expect(start === 0 || start === 5 || start === ends[column - 1]).toBe(true);
      expect(ends[column]! < 2 || start >= 5).toBe(true);
    }
  }
});
