import fc from "fast-check";
import { expect, test } from "vitest";
import { buffersOf, decodeMessage, encodeMessage } from "./wire.js";

test("a message comes through its encoding unchanged", () => {
  const arrays = [fc.uint8Array(), fc.int16Array(), fc.float32Array(), fc.float64Array(), fc.bigInt64Array()];
  const leaf = fc.oneof(fc.bigInt(-(2n ** 66n), 2n ** 66n), fc.double(), fc.string(), ...arrays);
  fc.assert(
    fc.property(fc.array(fc.record({ leaf }, { noNullPrototype: true })), (message) => {
      expect(decodeMessage(encodeMessage(message))).toEqual(message);
    }),
  );
});

test("a buffer is transferred once, and not if its array is only a part of it", () => {
  const [whole, shared] = [new Float64Array(2), new Uint8Array(8)];
  expect(buffersOf({ a: [whole, whole], b: shared.subarray(1) })).toEqual([whole.buffer]);
});
