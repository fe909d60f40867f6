import { McapIndexedReader, McapStreamReader } from "@mcap/core";
import { unwrap } from "@pj/base";
import { expect } from "vitest";
import { openReader } from "../src/read/journal-reader.js";
import { openWriter } from "../src/write/open-writer.js";
import { SimulatedDisk } from "./simulated-disk.js";

const CHANNELS = [
  { topic: "udp", encoding: "json" },
  { topic: "/imu", encoding: "cdr", typeName: "a/Imu", schemaEncoding: "ros2msg", schema: Buffer.from("int32 n") },
];

/** The message that belongs at an offset. */
export const messageAt = (n) => ({
  channel: CHANNELS[n % 2],
  time: BigInt(1000 + n),
  payload: Buffer.from(`{"n":${n}}`),
});

export const range = (from, end) => Array.from({ length: end - from }, (_, i) => from + i);

/** Appends a group of messages and syncs, for each of `groups`. */
export async function appendGroups(writer, groups) {
  for (const count of groups) {
    const next = Number(unwrap(await writer.append([])));
    unwrap(await writer.append(range(next, next + count).map(messageAt)));
    unwrap(await writer.sync());
  }
}

/** A disk with a chunk for each group, as it is after a clean stop or a loss of power. */
export async function recorded(groups, { crashes = false, ...options } = {}) {
  const disk = new SimulatedDisk();
  const writer = unwrap(await openWriter(disk.ports, options));
  await appendGroups(writer, groups);
  if (!crashes) unwrap(await writer.close());
  return disk.afterPowerLoss();
}

const show = (topic, schema, time, payload) =>
  `${topic} ${Buffer.from(schema ?? []).toString()} ${time} ${Buffer.from(payload).toString()}`;
const showMessage = ({ channel, time, payload }) => show(channel.topic, channel.schema, time, payload);

/** The offsets that a reader gets, after checking that each holds its own message. */
export async function readOffsets(ports, options) {
  const offsets = [];
  for await (const batch of unwrap(await openReader(ports)).read(options)) {
    for (const entry of unwrap(batch)) {
      const n = Number(entry.offset);
      if (showMessage(entry) !== showMessage(messageAt(n))) throw new Error(`offset ${n} holds ${showMessage(entry)}`);
      offsets.push(n);
    }
  }
  return offsets;
}

/** Checks that the reference readers find exactly these offsets in some segments, with their CRCs checked. */
export async function expectStandardMcap(segments, offsets) {
  const found = [];
  let [counted, streamed] = [0, 0];
  for (const bytes of segments) {
    const read = async (at, length) => bytes.subarray(Number(at), Number(at + length));
    const reader = await McapIndexedReader.Initialize({ readable: { size: async () => BigInt(bytes.length), read } });
    for await (const { channelId, logTime, data } of reader.readMessages()) {
      const { topic, schemaId } = reader.channelsById.get(channelId);
      found.push(show(topic, reader.schemasById.get(schemaId)?.data, logTime, data));
    }
    counted += Number(reader.statistics.messageCount);
    const stream = new McapStreamReader();
    stream.append(bytes);
    for (let record; (record = stream.nextRecord());) if (record.type === "Message") streamed++;
  }
  const expected = offsets.map((n) => showMessage(messageAt(n)));
  expect([found, counted, streamed]).toEqual([expected, offsets.length, offsets.length]);
}
