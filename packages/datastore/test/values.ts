import fc from "fast-check";

const special = [NaN, Infinity, -Infinity, -0, 0];
const integer = (min, max) => fc.oneof(fc.integer({ min, max }), fc.constantFrom(min, max, 0, 1));
const wide = (min, max) =>
  fc.oneof(
    fc.bigInt({ min, max }),
    fc.bigInt({ min: max - 3n, max }),
    fc.bigInt({ min, max: min + 3n }),
    fc.bigInt({ min: 0n, max: 3n }),
  );
const decimals = fc.integer({ min: -3000, max: 3000 }).map((digits) => digits / 100);

/** Values of each type, rich in the ones that encodings and comparisons get wrong. */
export const valuesOf = {
  float32: fc.oneof(fc.float(), decimals.map(Math.fround), fc.constantFrom(...special)),
  float64: fc.oneof(fc.double(), decimals, fc.constantFrom(...special, Number.MAX_VALUE, -Number.MAX_VALUE, 5e-324)),
  int8: integer(-128, 127),
  int16: integer(-32768, 32767),
  int32: integer(-(2 ** 31), 2 ** 31 - 1),
  int64: wide(-(2n ** 63n), 2n ** 63n - 1n),
  uint8: integer(0, 255),
  uint16: integer(0, 65535),
  uint32: integer(0, 2 ** 32 - 1),
  uint64: wide(0n, 2n ** 64n - 1n),
  bool: fc.boolean(),
  string: fc.oneof(fc.constantFrom("", "armed", "é", "\ud800", "飛行"), fc.string()),
};

/** A seeded source of whole numbers below `limit`. */
export function dice(seed) {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
