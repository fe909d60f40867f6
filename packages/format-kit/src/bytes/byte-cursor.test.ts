import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteCursor } from "./byte-cursor.js";
import { BYTES_OF_TYPE, valueAt } from "./values.js";

const codeOf = (read) => {
  try {
    read();
  } catch (thrown) {
    return thrown.code;
  }
};

const BUFFER_READS = {
  uint16: "UInt16",
  int16: "Int16",
  uint32: "UInt32",
  int32: "Int32",
  uint64: "BigUInt64",
  int64: "BigInt64",
  float32: "Float",
  float64: "Double",
};

test.each(Object.entries(BUFFER_READS))("reads a %s as a Buffer does, in either byte order", (type, name) => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 10, maxLength: 10 }), fc.boolean(), (bytes, littleEndian) => {
      const cursor = Object.assign(new ByteCursor(bytes.subarray(1)), { littleEndian });
      cursor.skip(1);
      const expected = Buffer.from(bytes)[`read${name}${littleEndian ? "LE" : "BE"}`](2);
      expect([cursor[type](), valueAt(cursor.view, 1, type, littleEndian)]).toEqual([expected, expected]);
      expect(cursor.offset).toBe(1 + BYTES_OF_TYPE[type]);
    }),
  );
});

test("reads any varint of 64 bits, in each of its forms", () => {
  const encode = (value) => (value < 128n ? [Number(value)] : [Number(value & 127n) | 128, ...encode(value >> 7n)]);
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(0n, 63n), (wide, shift) => {
      const signed = wide >> shift;
      const value = BigInt.asUintN(64, (signed << 1n) ^ (signed >> 63n));
      const read = (form) => new ByteCursor(Uint8Array.from(encode(value)))[form]();
      expect(["varint64", "varint", "varint32", "zigzag64"].map(read)).toEqual([
        value,
        Number(value),
        Number(value & 0xffffffffn),
        signed,
      ]);
    }),
  );
  expect(codeOf(() => new ByteCursor(new Uint8Array(11).fill(0x80)).varint())).toBe("corrupt");
});

test.each([4, -1, NaN, Infinity])("refuses a length of %d, and stays where it was", (length) => {
  const [inFile, inMessage] = [new ByteCursor(new Uint8Array(9)), new ByteCursor(new Uint8Array(3), "CBOR")];
  inFile.end = 3;
  expect([inFile, inMessage].map((cursor) => codeOf(() => cursor.take(length)))).toEqual(["truncated", "bad-message"]);
  expect(inFile.left).toBe(3);
});
