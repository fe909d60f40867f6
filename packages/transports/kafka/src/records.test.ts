import { expect, test } from "vitest";
import { decompressBatch } from "./codecs.js";
import { endOf, messagesFrom } from "./records.js";

const record = (offset, producerId, text, lastOffsetDelta = 0) => ({
  offset: `${offset}`,
  value: Buffer.from(text),
  isControlRecord: text === "marker",
  batchContext: { firstOffset: `${offset}`, lastOffsetDelta, producerId, inTransaction: producerId !== "-1" },
});

test("an aborted transaction and its marker give no message, and the producer's next one does", () => {
  const messages = [
    record(4, "-1", "seen already"),
    record(5, "7", "aborted"),
    record(6, "8", "other producer"),
    record(7, "7", "marker"),
    record(8, "7", "committed", 2),
  ];
  const fetched = { messages, abortedTransactions: [{ producerId: "7", firstOffset: "5" }] };
  expect(messagesFrom(fetched, 5n).map(({ value }) => value.toString())).toEqual(["other producer", "committed"]);
  expect(endOf(fetched)).toBe(11n);
});

test("Snappy in the blocks of a Java producer is read", () => {
  const bytes = Buffer.from("82534e41505059000000000100000001" + "0000000402046162" + "00000003010063", "hex");
  expect(decompressBatch("snappy", bytes).toString()).toBe("abc");
  expect(() => decompressBatch("snappy", bytes.subarray(0, -1))).toThrow("runs past the end");
});
