import zstd from "@foxglove/wasm-zstd";
import { McapWriter, TempBuffer } from "@mcap/core";
import { RecordingHost } from "@pj/base/testing";
import lz4 from "lz4js";
import { readFile } from "../src/index.js";

const COMPRESSORS = {
  zstd: (data) => zstd.compress(data, 3),
  lz4: (data) => lz4.compress(data),
  brotli: (data) => data,
};

export const payloadOf = (index) => Buffer.from(`{"n":${index}}`.padEnd(24));

/**
 * Writes `count` messages with the reference writer, five to a chunk. Message `i` is logged at time `i`. The topics `/a`
 * and `/b` take turns every ten.
 */
export async function buildMcap({ count = 40, compression, payload = payloadOf, more, ...options } = {}) {
  await zstd.isLoaded;
  const writable = new TempBuffer();
  const compressChunk = compression && ((data) => ({ compression, compressedData: COMPRESSORS[compression](data) }));
  const chunkSize = 4.9 * (31 + payload(0).length);
  const writer = new McapWriter({ writable, chunkSize, compressChunk, ...options });
  await writer.start({ profile: "", library: "test" });
  const schemaId = await writer.registerSchema({ name: "N", encoding: "jsonschema", data: Buffer.from("{}") });
  const channel = (topic, id) => ({ topic, schemaId: id, messageEncoding: "json", metadata: new Map() });
  const channels = [
    await writer.registerChannel(channel("/a", schemaId)),
    await writer.registerChannel(channel("/b", 0)),
  ];
  for (let i = 0; i < count; i++) {
    const times = { logTime: BigInt(i), publishTime: BigInt(i + 1000) };
    await writer.addMessage({ channelId: channels[Math.floor(i / 10) % 2], sequence: i, ...times, data: payload(i) });
  }
  await more?.(writer);
  await writer.end();
  return Buffer.from(writable.get());
}

/** The top-level records of a sound file that have an opcode. */
export function recordsOf(bytes, opcode) {
  const records = [];
  for (let start = 8, end; start < bytes.length - 8; start = end) {
    end = start + 9 + Number(bytes.readBigUInt64LE(start + 1));
    if (bytes[start] === opcode) records.push({ start, end });
  }
  return records;
}

/** A copy whose chunks have no CRC, as ROS 2 writes them. */
export function withoutCrcs(bytes) {
  const copy = Buffer.from(bytes);
  for (const { start } of recordsOf(copy, 6)) copy.writeUInt32LE(0, start + 33);
  return copy;
}

/** Reads a file into a recording host. It seems to go on in zeros up to `size`. */
export async function load(bytes, { size = bytes.length, wantsTopic } = {}) {
  const host = new RecordingHost({ wantsTopic });
  const reads = [];
  const read = async (at, length) => {
    reads.push(length);
    return at + length <= bytes.length ? bytes.subarray(at, at + length) : Buffer.concat([bytes.subarray(at)], length);
  };
  const result = await readFile({ name: "test.mcap", size, read }, host);
  const codes = [...new Set(host.warnings.map(({ code }) => code))];
  return { host, result, reads, codes, times: host.messages.map(({ time }) => Number(time)) };
}
export { McapIndexedReader } from "@mcap/core";
