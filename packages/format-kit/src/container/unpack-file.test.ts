import { gzipSync } from "node:zlib";
import zstd from "@foxglove/wasm-zstd";
import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unpackFile } from "./unpack-file.js";

await zstd.isLoaded;

const PLAIN = Buffer.from(Array.from({ length: 200_000 }, (_, i) => `${i},${Math.sin(i)}\n`).join(""));
const PACKERS = {
  gzip: (bytes) => gzipSync(bytes, { level: 1 }),
  zstd: (bytes) => Buffer.from(zstd.compress(bytes, 1)),
};

async function unpacked(packed, mostKeptBytes?) {
  const host = new RecordingHost();
  const source = unwrap(await unpackFile(bytesSource("f", packed), host, mostKeptBytes));
  return {
    source,
    all: Buffer.from(await source.read(0, source.size + 1)),
    codes: host.warnings.map(({ code }) => code),
  };
}

describe.each(Object.entries(PACKERS))("a file in %s", (_, pack) => {
  const packed = pack(PLAIN);

  test("gives the bytes of any reads, in any order and at once, while little is kept", async () => {
    const { source, all, codes } = await unpacked(packed, 300_000);
    expect([all.equals(PLAIN), codes]).toEqual([true, []]);
    const reads = fc.sample(fc.tuple(fc.nat(PLAIN.length + 9), fc.nat(400_000)), { numRuns: 25, seed: 20 });
    const got = await Promise.all(reads.map(([at, length]) => source.read(at, length)));
    expect(got.every((bytes, i) => PLAIN.subarray(reads[i][0], reads[i][0] + reads[i][1]).equals(bytes))).toBe(true);
  });

  test("is read only once more by a reader that takes its footer and then moves forward", async () => {
    let readBytes = 0;
    const file = bytesSource("f", packed);
    const counted = { ...file, read: (at, length) => ((readBytes += length), file.read(at, length)) };
    const source = unwrap(await unpackFile(counted, new RecordingHost(), 1 << 20));
    await source.read(source.size - 8, 8);
    for (let at = 0; at < source.size; at += 100_000) await source.read(at, 100_000);
    expect(readBytes).toBeLessThanOrEqual(2 * packed.length + 4);
  });

  test("may be several that were joined", async () => {
    const { all, codes } = await unpacked(Buffer.concat([pack(PLAIN.subarray(0, 999)), pack(PLAIN.subarray(999))]));
    expect([all.equals(PLAIN), codes]).toEqual([true, []]);
  });

  test("gives its start if it is cut off", async () => {
    const { all, codes } = await unpacked(packed.subarray(0, packed.length >> 1), 300_000);
    expect([all.length > PLAIN.length * 0.45, PLAIN.subarray(0, all.length).equals(all), codes]).toEqual([
      true,
      true,
      ["truncated"],
    ]);
  });

  test("gives what comes before other bytes at its end, and says so", async () => {
    const { all, codes } = await unpacked(Buffer.concat([packed, Buffer.from("not compressed")]));
    expect([PLAIN.subarray(0, all.length).equals(all), PLAIN.length - all.length, codes]).toEqual([
      true,
      0,
      ["corrupt"],
    ]);
  });
});

test("a gzip file that fails its checksum says that its values may be wrong", async () => {
  const packed = gzipSync(PLAIN, { level: 0 });
  packed[5000] ^= 1;
  expect((await unpacked(packed)).codes).toEqual(["corrupt"]);
});

test("zeros after a gzip file are no damage", async () => {
  const { all, codes } = await unpacked(Buffer.concat([gzipSync("t,v\n"), Buffer.alloc(100_000)]));
  expect([all.toString(), codes]).toEqual(["t,v\n", []]);
});

test("a small file that holds gigabytes is refused", async () => {
  const bomb = Buffer.concat(Array(256).fill(PACKERS.zstd(Buffer.alloc(8 << 20))));
  expect(await unpackFile(bytesSource("f", bomb), new RecordingHost())).toMatchObject({ error: { code: "limit" } });
});

test("a file that is not compressed is given as it is", async () => {
  const file = bytesSource("f.gz", PLAIN);
  expect(unwrap(await unpackFile(file, new RecordingHost()))).toBe(file);
});
