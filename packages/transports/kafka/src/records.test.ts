import { expect, test } from "vitest";
import { Backlog } from "./backlog.js";
import { decompressBatch } from "./codecs.js";
import { readAnswer, readRecords } from "./records.js";

const int = (bytes, value) =>
  Buffer.from(
    BigInt.asUintN(8 * bytes, BigInt(value))
      .toString(16)
      .padStart(2 * bytes, "0"),
    "hex",
  );
const sized = (...parts) => Buffer.concat([int(4, Buffer.concat(parts).length), ...parts]);

/** A batch of records with no key, each given as its text and its stamp. All numbers must be below 64. */
function batch(offset, entries, { attributes = 0, producer = -1, lastDelta = entries.length - 1, version = 2 } = {}) {
  const records = entries.map(([text, ms = 0], i) =>
    Buffer.of(2 * (6 + text.length), 0, 2 * ms, 2 * i, 1, 2 * text.length, ...Buffer.from(text), 0),
  );
  const header = [
    [4, 0],
    [1, version],
    [4, 0],
    [2, attributes],
    [4, lastDelta],
    [8, 0],
    [8, 63],
    [8, producer],
    [6, 0],
    [4, entries.length],
  ];
  return Buffer.concat([int(8, offset), sized(...header.map(([bytes, value]) => int(bytes, value)), ...records)]);
}

const textsOf = (records) => records.map(({ value }) => Buffer.from(value).toString());

test("an aborted transaction and its marker give no message, and the producer's next one does", () => {
  const batches = Buffer.concat([
    batch(3, [["seen already"], ["new"]]),
    batch(5, [["aborted"]], { attributes: 16, producer: 7 }),
    batch(6, [["other producer"]], { attributes: 16, producer: 8 }),
    batch(7, [["marker"]], { attributes: 48, producer: 7 }),
    batch(8, [["committed"]], { attributes: 16, producer: 7 }),
  ]);
  const { records, end } = readRecords({ batches, aborted: [[7n, 5n]] }, 4n);
  expect([textsOf(records), end]).toEqual([["new", "other producer", "committed"], 9n]);
});

test("a batch that compaction has emptied is passed, one that is cut off is not, and a broker's stamp wins", () => {
  const parts = [
    batch(0, [["a", 5]], { attributes: 8 }),
    batch(1, [], { lastDelta: 9 }),
    batch(11, [["b"]]).subarray(0, -1),
  ];
  expect(readRecords({ batches: Buffer.concat(parts), aborted: [] }, 0n)).toMatchObject({
    records: [{ stampMs: 63 }],
    end: 11n,
  });
  expect(() => readRecords({ batches: batch(0, [["a"]], { version: 1 }), aborted: [] }, 0n)).toThrow(
    "before Kafka 0.11",
  );
});

test("an answer of the oldest version is read", () => {
  const part = [int(4, 2), int(2, 0), int(8, 9), int(8, 9), int(4, -1), int(4, -1)];
  const bytes = Buffer.concat([int(4, 0), int(4, 1), int(2, 1), Buffer.from("t"), int(4, 1), ...part]);
  expect(readAnswer(bytes, 4).parts).toMatchObject([{ topic: "t", partition: 2, highWatermark: 9n, aborted: [] }]);
});

test("Snappy in the blocks of a Java producer is read", () => {
  const bytes = Buffer.from("82534e41505059000000000100000001" + "0000000402046162" + "00000003010063", "hex");
  expect(decompressBatch(2, bytes).toString()).toBe("abc");
  expect(() => decompressBatch(2, bytes.subarray(0, -1))).toThrow("runs past the end");
});

test("partitions are merged by time, keep their own order, and wait for one that has more to fetch", () => {
  const [backlog, taken] = [new Backlog(), []];
  const [a, b] = [{ position: 0n }, { position: 0n }];
  const add = (partition, offset, stamps) =>
    backlog.add(partition, {
      batches: batch(
        offset,
        stamps.map((ms) => ["x", ms]),
      ),
      aborted: [],
      highWatermark: 3n,
    });
  const drain = () => backlog.drain((_, { stampMs }) => taken.push(stampMs) > 0);
  add(a, 0, [1, 4]);
  add(b, 0, [2, 6, 3]);
  drain();
  expect([taken, a.position, b.position]).toEqual([[1, 2, 4], 2n, 1n]);
  add(a, 2, [5]);
  drain();
  expect([taken, a.position, b.position, backlog.isEmpty]).toEqual([[1, 2, 4, 5, 6, 3], 3n, 3n, true]);
});
