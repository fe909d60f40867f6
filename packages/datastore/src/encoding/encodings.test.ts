import fc from "fast-check";
import { expect, test } from "vitest";
import { dice, valuesOf } from "../../test/values.js";
import { createJsScratch, sharedScratch } from "../kernels/scratch.js";
import { ByteWriter } from "./byte-writer.js";
import { constant } from "./constant.js";
import { decimal } from "./decimal.js";
import { dictionary } from "./dictionary.js";
import { chooseEncoding, ENCODINGS } from "./encodings.js";
import { floatBits } from "./float-bits.js";
import { packed } from "./packed.js";
import { profileValues } from "./profile.js";
import { rawFloat32, rawFloat64 } from "./raw.js";
import { runLength } from "./run-length.js";

const shapes = {
  constant: (base) => () => base,
  runs: (base, roll) => (i) => (i % 50 === 0 ? (base = roll(1000) / 7) : base),
  integers:
    (_, roll, width = roll(33)) =>
    () =>
      roll(2 ** width) - 2 ** 31,
  counter:
    (_, roll, step = roll(1e9) / 3) =>
    (i) =>
      Math.floor(i * step) + roll(5),
  decimals: (_, roll) => () => (roll(20_000) - 10_000) / 1000,
  close: (_, roll) => () => Math.fround(-9.8 - roll(1e6) / 1e7),
  noise: (_, roll) => () => Math.sin(roll(1e9)),
  wild: (_, roll) => () => Math.sin(roll(1e9)) * 2 ** (roll(200) - 100),
  few: (_, roll) => () => Math.sin(roll(5)),
};

/** Columns of one shape, some with −0, NaN, infinities and extremes strewn in. */
const columns = fc
  .record({
    shape: fc.constantFrom(...Object.keys(shapes)),
    base: valuesOf.float64,
    seed: fc.nat(),
    count: fc.integer({ min: 1, max: 300 }),
    isFloat32: fc.boolean(),
    strewn: fc.oneof(
      fc.constant([]),
      fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(-0, NaN, Infinity, -Infinity), valuesOf.float64)), {
        maxLength: 3,
      }),
    ),
  })
  .map(({ shape, base, seed, count, isFloat32, strewn }) => {
    const next = shapes[shape](base, dice(seed));
    const values = Array.from({ length: count }, (_, i) => next(i));
    for (const [place, value] of strewn) values[place % count] = value;
    return { values: isFloat32 ? values.map(Math.fround) : values, isFloat32 };
  });

function profile(scratch, { values, isFloat32 }) {
  scratch.values.set(values);
  return profileValues(scratch, values.length, isFloat32);
}

const out = new ByteWriter();
const jsScratch = createJsScratch();

function encode(encoding, scratch, column) {
  const plan = encoding.plan(profile(scratch, column), Infinity);
  if (!plan) return undefined;
  plan.write(out);
  expect(out.length).toBe(plan.byteLength);
  return out.finish();
}

const named = { constant, rawFloat64, rawFloat32, runLength, floatBits, packed, decimal, dictionary };

test("the round trips below cover every encoding", () => {
  expect(Object.values(named)).toEqual(ENCODINGS);
});

test.each(Object.entries(named))("%s gives back every bit, and the same bytes with either kernels", (_, encoding) => {
  const suited = columns.filter((column) => encoding.plan(profile(jsScratch, column), Infinity) !== undefined);
  fc.assert(
    fc.property(suited, fc.nat(), (column, cut) => {
      const view = encode(encoding, sharedScratch(), column);
      const { values } = column;
      const start = cut % values.length;
      const decoded = new Float64Array(values.length);
      encoding.decode(view, 0, 0, start, decoded, 0);
      encoding.decode(view, 0, start, values.length, decoded, start);
      expect([...decoded]).toEqual(values);
      expect(values.map((_value, i) => encoding.at(view, 0, i))).toEqual(values);
      expect(Buffer.from(encode(encoding, jsScratch, column).buffer).equals(Buffer.from(view.buffer))).toBe(true);
    }),
  );
});

test.each([
  ["constant", false, constant],
  ["runs", false, runLength],
  ["counter", false, packed],
  ["decimals", false, decimal],
  ["close", true, floatBits],
  ["noise", true, floatBits],
  ["wild", true, rawFloat32],
  ["noise", false, rawFloat64],
  ["few", false, dictionary],
])("a column of the shape %s (float32: %s) gets the encoding made for it", (shape, isFloat32, encoding) => {
  const next = shapes[shape](1.5, dice(3));
  const values = Array.from({ length: 1024 }, (_, i) => (isFloat32 ? Math.fround(next(i)) : next(i)));
  expect(ENCODINGS[chooseEncoding(profile(sharedScratch(), { values, isFloat32 })).tag]).toBe(encoding);
});

test("one NaN or −0 does not cost a decimal column its encoding", () => {
  const values = Array.from({ length: 1024 }, shapes.decimals(0, dice(1)))
    .with(0, NaN)
    .with(500, -0);
  expect(chooseEncoding(profile(sharedScratch(), { values, isFloat32: false })).plan.byteLength).toBeLessThan(2 * 1024);
});
