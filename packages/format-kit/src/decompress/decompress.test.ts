import { randomBytes } from "node:crypto";
import zstd from "@foxglove/wasm-zstd";
import { LIMITS, unwrap } from "@pj/base";
import fc from "fast-check";
import lz4 from "lz4js";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { COMPRESSED, SAMPLE } from "../../test/compressed-samples.js";
import { decompress, decompressCutOff } from "./decompress.js";
import { Output } from "./output.js";

beforeAll(() => zstd.isLoaded);

const same = (a, b) => Buffer.compare(a, b) === 0;
const codeOf = (result) => result.error?.code;

// Noise, runs and skewed bytes, repeated near and far, so that every kind of block and table turns up.
const contents = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 256 }), fc.nat(20_000), fc.integer({ min: 1, max: 5000 })), {
    maxLength: 20,
  })
  .map((parts) =>
    Buffer.concat(
      parts.map(([symbols, length, period]) => {
        const part = new Uint8Array(length);
        for (let i = 0; i < length; i++) {
          const noise = (Math.imul(i * i + period, 0x9e3779b1) >>> 8) / 2 ** 24;
          part[i] = i < period || noise < 0.02 ? noise * noise * symbols : part[i - period];
        }
        return part;
      }),
    ),
  );

/** A frame of run-length blocks, 128 KiB each. */
function zstdBomb(blockCount) {
  const blocks = Array.from({ length: blockCount }, (_, i) => [i === blockCount - 1 ? 3 : 2, 0, 0x10, 7]);
  return Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, ...blocks.flat()]);
}

test("zstd gives back what the reference library compressed, at any level", () => {
  fc.assert(
    fc.property(contents, fc.integer({ min: -3, max: 16 }), (data, level) =>
      same(unwrap(decompress("zstd", zstd.compress(data, level))), data),
    ),
  );
});

test("lz4 gives back what lz4js compressed", () => {
  fc.assert(fc.property(contents, (data) => same(unwrap(decompress("lz4", lz4.compress(data), data.length)), data)));
});

describe.each(Object.entries(COMPRESSED))("%s", (codec, input) => {
  test("reads the reference program's output, also twice in a row", () => {
    expect(unwrap(decompress(codec, input, SAMPLE.length))).toEqual(SAMPLE);
    expect(unwrap(decompress(codec, Buffer.concat([input, input])))).toEqual(Uint8Array.of(...SAMPLE, ...SAMPLE));
  });

  test.each([0, SAMPLE.length - 1, SAMPLE.length + 1, LIMITS.blockBytes, 2 ** 60, -1, NaN])(
    "a stated size of %d is damage",
    (size) => expect(codeOf(decompress(codec, input, size))).toBe("corrupt"),
  );

  test("a cut at any byte is damage, and what is salvaged is right", () => {
    for (let end = 1; end < input.length; end++) {
      expect(codeOf(decompress(codec, input.subarray(0, end)))).toBe("corrupt");
      const salvaged = decompressCutOff(codec, input.subarray(0, end));
      expect(same(salvaged, SAMPLE.subarray(0, salvaged.length))).toBe(true);
    }
    expect(decompressCutOff(codec, input.subarray(0, -1))).toEqual(SAMPLE);
  });

  test("no flipped bit gives other data", () => {
    for (let bit = 0; bit < input.length * 8; bit++) {
      const result = decompress(codec, input.with(bit >> 3, input[bit >> 3] ^ (1 << (bit & 7))), SAMPLE.length);
      expect(result.ok ? same(result.value, SAMPLE) : codeOf(result) === "corrupt").toBe(true);
    }
  });
});

test("damaged data with no checksum gives its stated size or an error", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(contents, fc.constantFrom("zstd", "lz4"), edits, (data, codec, changes) => {
      const input = codec === "zstd" ? zstd.compress(data, 3) : lz4.compress(data);
      for (const [at, byte] of changes) input[at % input.length] = byte;
      const result = decompress(codec, input, data.length);
      return result.ok ? result.value.length === data.length : codeOf(result) === "corrupt";
    }),
  );
});

test("skippable frames are stepped over", () => {
  const skippable = Uint8Array.of(0x53, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9);
  expect(unwrap(decompress("zstd", Buffer.concat([skippable, COMPRESSED.zstd])))).toEqual(SAMPLE);
});

test("a block that really is over the limit gives an error that names it", () => {
  expect(decompress("zstd", zstdBomb(16_384), 2 ** 31).error).toEqual({
    code: "limit",
    message: expect.stringContaining("1 GiB"),
  });
});

test.each([
  [undefined, "limit"],
  [LIMITS.blockBytes, "corrupt"],
])("66 kB that hold 2 GiB, with a stated size of %s, are refused without room being made for them", (size, code) => {
  const reserve = vi.spyOn(Output.prototype, "reserve");
  onTestFinished(() => reserve.mockRestore());
  expect(codeOf(decompress("zstd", zstdBomb(16_384), size))).toBe(code);
  expect(Math.max(...reserve.mock.contexts.map(({ bytes }) => bytes.length))).toBeLessThan(32 << 20);
});

test("a bomb that claims to be small is damage", () => {
  expect(codeOf(decompress("zstd", zstdBomb(16_384), 1000))).toBe("corrupt");
});

test("zstd data of many pieces comes out whole, and up to its last whole block when cut", () => {
  const noise = randomBytes(9 << 20);
  const data = Buffer.concat([noise, Buffer.alloc(20 << 20, "ab")]);
  const input = Buffer.concat([zstd.compress(data, 1), zstdBomb(100)]);
  expect(same(unwrap(decompress("zstd", input)), Buffer.concat([data, Buffer.alloc(100 << 17, 7)]))).toBe(true);
  expect(
    same(decompressCutOff("zstd", input.subarray(0, 1_000_000)).subarray(0, 7 << 17), noise.subarray(0, 7 << 17)),
  ).toBe(true);
});
