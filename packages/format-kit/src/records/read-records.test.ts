import { bytesSource, OK, PjError } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { readRecords } from "./read-records.js";

/** Records of six bytes: a mark, and their number. */
function fileOf(count) {
  const bytes = Buffer.alloc(6 * count);
  for (let i = 0; i < count; i++) bytes.writeUInt32LE(i, bytes.writeUInt16LE(0xfeed, 6 * i));
  return bytes;
}

async function read(bytes, calls = {}) {
  const [host, numbers] = [new RecordingHost(), []];
  const result = await readRecords(bytesSource("a", bytes), host, {
    headerBytes: 2,
    endOf: (file, at) => (file.uint16(at) === 0xfeed ? at + 6 : undefined),
    take: (file, at, end) => void numbers.push(file.cursor(at + 2, end).uint32()),
    ...calls,
  });
  return { result, numbers, warnings: host.warnings.map(({ code, message }) => `${code}: ${message}`) };
}

test("reads records that straddle the pieces of a large file", async () => {
  const { result, numbers, warnings } = await read(fileOf(400_000));
  expect([result, numbers.length, numbers.every((number, i) => number === i), warnings]).toEqual([
    OK,
    400_000,
    true,
    [],
  ]);
});

test("a cut at any byte gives the records before it, and says where", async () => {
  for (let size = 0; size <= 24; size++) {
    const { numbers, warnings } = await read(fileOf(4).subarray(0, size));
    expect(numbers).toEqual([0, 1, 2, 3].slice(0, Math.floor(size / 6)));
    const cut = `truncated: the file ends inside the record at byte ${size - (size % 6)}; all before that was read`;
    expect(warnings).toEqual(size % 6 ? [cut] : []);
  }
});

test("a record that has lost bytes is not filled up from the next", async () => {
  const { numbers, warnings } = await read(Buffer.concat([fileOf(5).subarray(0, 9), fileOf(5).subarray(12)]));
  expect(numbers).toEqual([0, 2, 3, 4]);
  expect(warnings).toEqual(["corrupt: the file is damaged at byte 6; 3 bytes were skipped"]);
});

test("the record before damage is kept only if it is verified", async () => {
  const bytes = Buffer.concat([fileOf(2), Buffer.alloc(7)]);
  expect((await read(bytes)).numbers).toEqual([0]);
  expect((await read(bytes, { isVerified: () => true })).numbers).toEqual([0, 1]);
});

test("a PjError from the format is the outcome", async () => {
  const take = () => {
    throw new PjError("limit", "too many");
  };
  expect((await read(fileOf(1), { take })).result.error).toEqual({ code: "limit", message: "too many" });
});
