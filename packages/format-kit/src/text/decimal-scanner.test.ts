import { parseDecimalTime } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DecimalScanner } from "./decimal-scanner.js";

const digits = (most) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`), { size: "max" });
const decimals = fc.oneof(
  fc.tuple(fc.constantFrom("", "-", "+"), digits(12), digits(12)).map(([sign, a, b]) => `${sign}${a}.${b}`),
  fc.tuple(digits(20), fc.integer({ min: -30, max: 30 })).map(([a, power]) => `${a}e${power}`),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }).map(String),
  // Halfway between two doubles, and next to it.
  fc.tuple(fc.bigInt({ min: 2n ** 52n, max: 2n ** 53n }), fc.constantFrom("5", "499", "501")).map((p) => p.join(".")),
);

function scan(text) {
  const scanner = new DecimalScanner();
  return { end: scanner.scan(new TextEncoder().encode(text), 0, 46), scanner };
}

test("rounds as Number does", () => {
  fc.assert(
    fc.property(fc.array(decimals, { minLength: 30 }), (texts) => {
      expect(texts.map((text) => scan(text).scanner.value)).toEqual(texts.map(Number));
    }),
  );
});

test("the short way gives what the long one does, or declines", () => {
  const short = (text) => {
    const scanner = new DecimalScanner();
    return { end: scanner.scanShort(new TextEncoder().encode(text), 0, 46), value: scanner.value };
  };
  expect(["-0.123456,", "999999999", "1e5", "1.5E3", "1234567890", "-", ".5"].map((text) => short(text).end)).toEqual([
    9, 9, -1, -1, -1, -1, -1,
  ]);
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^-?[0-9]{1,5}(\.[0-9]{0,4})?$/), { minLength: 30 }), (texts) => {
      expect(texts.map(short)).toEqual(texts.map((text) => ({ end: text.length, value: Number(text) })));
    }),
  );
});

test("writes the same nanoseconds as exact arithmetic, or declines", () => {
  const time = new BigInt64Array(1);
  const write = (text, power) =>
    scan(text).scanner.writeInt64(new Int32Array(time.buffer), 0, power) ? time[0] : null;
  expect([write("-1750000000.123456789", 9), write("0.30000000000000004", 9)]).toEqual([
    -1750000000123456789n,
    300000000n,
  ]);
  fc.assert(
    fc.property(fc.array(decimals, { minLength: 30 }), fc.constantFrom(["s", 9], ["ns", 0]), (texts, [unit, power]) => {
      const exact = texts.map((text) => parseDecimalTime(text, unit));
      expect(texts.map((text, i) => write(text, power) ?? exact[i])).toEqual(exact);
    }),
  );
});

test("stops where the number does", () => {
  expect(["", "-", ".", "e5", "1e", "1e+", "1.2.3", "5.", ".5x"].map((text) => scan(text).end)).toEqual([
    -1, -1, -1, -1, 1, 1, 3, 2, 2,
  ]);
});
