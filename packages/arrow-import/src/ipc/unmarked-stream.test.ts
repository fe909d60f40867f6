import { inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { readWith } from "../../../format-kit/test/tables.js";
import * as plugin from "../plugin.js";

/** Written by pyarrow 0.14.1: three batches of one row, with the columns `t`, `n` (of the null type) and `v`. */
const STREAM = inflateSync(
  Buffer.from(
    "eNrlUrsNwjAUPGNjIuQiRYRcMgIbJAMhKkTFLMzAIAzAEBSUdM755YEsSymo86L3v/h8Sh4AWmTbIsBjjYYVzVj2YNcwOo2ApR/pB+3vKaUM" +
      "jqyDzrLdZL6CYX2hPyecicr3xTl5ILiT7DpyeWzktFbvZuyesSveAzEZ56WeeM70l+Ig99mpoiCnwVrEn95Jc+TGqear7gxQsMxbU2X82Zdz" +
      "W/Gi6Os8b59+mfrfvf5Nw0K//6CKJY88+RpR",
    "base64",
  ),
);

it("reads a stream from before Arrow 0.15, whose null column has buffers", async () => {
  expect((await readWith(plugin, STREAM)).fields).toEqual([{ v: 1.5 }, { v: 2.5 }, { v: 3.5 }]);
});

it("reads on after a damaged batch of such a stream", async () => {
  const firstBatchAt = 4 + STREAM.readInt32LE(0);
  const { fields, codes } = await readWith(plugin, Buffer.from(STREAM).fill(0x7f, firstBatchAt, firstBatchAt + 40));
  expect([fields, codes.at(-1)]).toEqual([[{ v: 2.5 }, { v: 3.5 }], "corrupt"]);
});

it("knows such a stream under any name, and takes nothing else for one", () => {
  const batch = STREAM.subarray(4 + STREAM.readInt32LE(0));
  const starts = [STREAM, batch, Buffer.alloc(64), Buffer.alloc(0), Buffer.from("t,v\n1,2\n".repeat(8))];
  expect(starts.map((bytes) => plugin.claimsFile(bytes.subarray(0, 64)))).toEqual([true, false, false, false, false]);
});
