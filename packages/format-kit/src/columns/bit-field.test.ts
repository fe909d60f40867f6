import { viewOf } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type BitField, readBitField } from "./bit-field.js";

const batchOf = (bytes, ...starts) => ({ piece: viewOf(bytes), starts: Int32Array.from(starts), count: starts.length });

function slowly(record: Uint8Array, { kind, byteOffset, bitOffset, bitCount, isBigEndian }: BitField) {
  const bytes = [...record.subarray(byteOffset, byteOffset + Math.ceil((bitOffset + bitCount) / 8))];
  const whole = (isBigEndian ? bytes : bytes.reverse()).reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const bits = whole >> BigInt(bitOffset);
  return kind === "signed" ? BigInt.asIntN(bitCount, bits) : BigInt.asUintN(bitCount, bits);
}

test("an integer of any width, offset and byte order reads as it does by bigint arithmetic", () => {
  const fields = fc.record({
    kind: fc.constantFrom("signed", "unsigned"),
    byteOffset: fc.nat(2),
    bitOffset: fc.oneof(fc.constant(0), fc.nat(7)),
    bitCount: fc.oneof(fc.constantFrom(8, 16, 32, 64), fc.integer({ min: 1, max: 64 })),
    isBigEndian: fc.boolean(),
  });
  fc.assert(
    fc.property(fields, fc.uint8Array({ minLength: 22, maxLength: 22 }), (field, bytes) => {
      const values = Array.from<number | bigint, bigint>(readBitField(batchOf(bytes, 11, 0), field), BigInt);
      expect(values).toEqual([slowly(bytes.subarray(11), field), slowly(bytes, field)]);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [16, false, 0, [0x00, 0xbe]],
  [32, true, 0, [0xbf, 0xc0, 0, 0]],
  [32, false, 4, [0, 0, 0, 0xfc, 0x0b]],
  [64, true, 0, [0xbf, 0xf8, 0, 0, 0, 0, 0, 0]],
])("a float of %i bits (big-endian: %s, from bit %i) keeps its value", (bitCount, isBigEndian, bitOffset, bytes) => {
  const field = { kind: "float", byteOffset: 0, bitOffset, bitCount, isBigEndian } as const;
  expect([...readBitField(batchOf(Uint8Array.from(bytes), 0), field)]).toEqual([-1.5]);
});
