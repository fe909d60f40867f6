import fc from "fast-check";
import lz4 from "lz4js";
import { describe, expect, test } from "vitest";
import { bagStart, buildBag, BZ2_RECORDS, chunk, chunkRecords, message, payloadOf } from "../../test/build-bag.js";
import { load } from "../../test/load.js";

const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);

/** Which messages were read. Fails if any was read wrongly. */
function expectIntact({ host }) {
  const indexes = host.messages.map(({ time }) => Number(time - 7n) / 1e9);
  expect(host.messages.filter(({ payload }, i) => !payloadOf(indexes[i]).equals(payload))).toEqual([]);
  return indexes;
}

describe.each(["none", "lz4"])("with compression %s", (compression) => {
  const { bytes, starts } = buildBag(compression);

  test("every message arrives with its definition, and can be fetched again", async () => {
    const loaded = await load(bytes);
    expect([expectIntact(loaded), loaded.codes, loaded.host.doneShare]).toEqual([range(0, 20), [], 1]);
    const { channel, refetch } = loaded.host.messages[17];
    const schema = new TextEncoder().encode("string n");
    expect(channel).toEqual({ topic: "/b", encoding: "ros1", typeName: "t/N", schemaEncoding: "ros1msg", schema });
    expect(Buffer.from(await refetch())).toEqual(payloadOf(17));
  });

  test("a cut at any byte gives the messages before it, and says so", async () => {
    let count = 0;
    for (let end = 9; end < bytes.length; end++) {
      const loaded = await load(bytes.subarray(0, end));
      count = Math.max(count, loaded.host.messages.length, 5 * starts.findLastIndex((start) => start <= end));
      expect([end, loaded.codes, expectIntact(loaded)]).toEqual([end, ["truncated"], range(0, count)]);
    }
  });

  test("a bag whose recorder died gives the messages of its open chunk", async () => {
    const data = compression === "lz4" ? lz4.compress(chunkRecords(1)) : chunkRecords(1);
    const closed = bytes.subarray(starts[0], starts[1]);
    const loaded = await load(Buffer.concat([bagStart(), closed, chunk(compression, 0), data.subarray(0, -5)]));
    expect([expectIntact(loaded), loaded.codes]).toEqual([range(0, 9), ["truncated"]]);
  });

  test("a wiped chunk costs only itself, as the index stands in for its connection", async () => {
    const loaded = await load(Buffer.from(bytes).fill(0, starts[1], starts[2] - 3));
    expect([expectIntact(loaded), loaded.codes]).toEqual([[...range(0, 5), ...range(10, 20)], ["corrupt"]]);
    expect(loaded.host.warnings[0].message).toMatch(/at byte \d+/);
  });

  test("flipped bytes and wild lengths never throw, and no loss goes unsaid", async () => {
    const edit = fc.tuple(fc.integer({ min: 13, max: bytes.length - 5 }), fc.nat(255), fc.integer({ min: 1, max: 4 }));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 10 }), async (edits) => {
        const edited = edits.reduce((all, [at, byte, length]) => all.fill(byte, at, at + length), Buffer.from(bytes));
        const { result, host, codes } = await load(edited);
        expect([result.ok, host.messages.length === 20 || codes.length > 0]).toEqual([true, true]);
      }),
    );
  });
});

test("bz2 chunks are read, and one that fails its checksum is left out", async () => {
  const bagOf = (data) => Buffer.concat([bagStart(), chunk("bz2", chunkRecords(0).length, data)]);
  expect(expectIntact(await load(bagOf(BZ2_RECORDS)))).toEqual(range(0, 5));
  const damaged = await load(bagOf(BZ2_RECORDS.with(11, BZ2_RECORDS[11] ^ 1)));
  expect([damaged.host.messages, damaged.codes[0]]).toEqual([[], "corrupt"]);
});

test("a wrong length inside a chunk costs only its message", async () => {
  const { bytes } = buildBag();
  for (const offset of [0, 42]) {
    const loaded = await load(bytes.with(bytes.indexOf(message(12, 0)) + offset, 0x31));
    expect([expectIntact(loaded), loaded.codes]).toEqual([range(0, 20).toSpliced(12, 1), ["corrupt"]]);
  }
});

test("chunks that hold no wanted topic are not fetched", async () => {
  const { bytes } = buildBag("none", () => Buffer.alloc(100_000));
  const { host, bytesRead, codes } = await load(bytes, (name) => name === "/b");
  expect([host.messages.length, codes]).toEqual([10, []]);
  expect(bytesRead / bytes.length).toBeCloseTo(0.5, 1);
});

test.each([
  ["an empty file", Buffer.alloc(0), "empty-file", /empty/],
  ["another format", Buffer.from("time,x\n"), "unknown-format", /not a ROS bag/],
  ["an old version", Buffer.from("#ROSBAG V1.2\n...."), "unsupported", /2\.0/],
  ["an encrypted bag", bagStart(0, 0, { encryptor: "rosbag/AesCbcEncryptor" }), "unsupported", /decrypt/],
])("%s is an error that says so", async (_, bytes, code, text) => {
  expect((await load(bytes)).result.error).toEqual({ code, message: expect.stringMatching(text) });
});

test("a hole of zeros between the last chunk and the index is no damage, but a wiped last chunk is", async () => {
  const { bytes, starts } = buildBag("none", payloadOf, 49);
  const loaded = await load(bytes);
  expect([expectIntact(loaded), loaded.codes]).toEqual([range(0, 20), []]);
  const { warnings } = (await load(bytes.fill(0, starts[3], starts[4]))).host;
  const text = `the file is damaged at byte ${starts[3]}; ${starts[4] - starts[3]} bytes were skipped`;
  expect(warnings).toEqual([{ code: "corrupt", message: text, count: 1 }]);
});
