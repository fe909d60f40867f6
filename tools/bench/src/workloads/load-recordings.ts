import { deepStrictEqual } from "node:assert";
import { parse } from "@foxglove/rosmsg";
import { MessageReader } from "@foxglove/rosmsg2-serialization";
import { MessageType, ULog } from "@foxglove/ulog";
import { type DecompressHandlers, McapStreamReader, TempBuffer } from "@mcap/core";
import { open } from "@pj/standard";
import { makeFlightLog } from "../recordings/flight-log.js";
import { IMU, ODOMETRY, writeRobotMcap } from "../recordings/robot-mcap.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";

/** What both sides must agree on: the rows of one topic, and the sum of one of its fields. */
interface Tally {
  rows: number;
  sum: number;
}

/** Races a whole load, down to committed and encoded columns, against a reader that only decodes. */
async function raceLoad(bytes: Uint8Array, path: string, decode: () => Promise<Tally>): Promise<Measurement> {
  let ours: Tally | undefined;
  return race(
    bytes.length,
    {
      run: () => open(bytes),
      check(runtime) {
        deepStrictEqual(runtime.datasets[0]!.warnings, []);
        const series = runtime.series(path);
        ours = { rows: series.size, sum: 0 };
        for (const { value } of series.samples()) ours.sum += Number(value);
      },
    },
    { run: decode, check: (theirs) => deepStrictEqual(ours, theirs) },
  );
}

async function decodeUlog(bytes: Uint8Array): Promise<Tally> {
  const log = new ULog({
    open: () => Promise.resolve(bytes.length),
    size: () => bytes.length,
    // A copy, as from a file: the library misreads a view that does not start its buffer.
    read: (offset, length) => Promise.resolve(bytes.slice(offset, offset + length)),
  });
  await log.open();
  const tally = { rows: 0, sum: 0 };
  for await (const message of log.readMessages()) {
    if (message.type !== MessageType.Data || message.msgId !== 0) continue;
    tally.rows++;
    tally.sum += (message.value["gyro"] as number[])[2]!;
  }
  return tally;
}

function decodeMcap(bytes: Uint8Array, decompressHandlers: DecompressHandlers = {}): Tally {
  const stream = new McapStreamReader({ decompressHandlers });
  const bySchema = new Map<number, MessageReader>();
  const byChannel = new Map<number, MessageReader>();
  const tally = { rows: 0, sum: 0 };
  for (let at = 0; at < bytes.length; at += 1 << 20) {
    stream.append(bytes.subarray(at, at + (1 << 20)));
    for (let record; (record = stream.nextRecord());) {
      if (record.type === "Schema") {
        bySchema.set(record.id, new MessageReader(parse(new TextDecoder().decode(record.data), { ros2: true })));
      } else if (record.type === "Channel") byChannel.set(record.id, bySchema.get(record.schemaId)!);
      else if (record.type === "Message") {
        const message = byChannel.get(record.channelId)!.readMessage<{ orientation?: { w: number } }>(record.data);
        tally.rows += message.orientation ? 1 : 0;
        tally.sum += message.orientation?.w ?? 0;
      }
    }
  }
  return tally;
}

/** A 50 MB flight log, against `@foxglove/ulog`. */
export const loadUlog: Workload = {
  name: "load_ulog",
  kind: "speed",
  unit: "ns/B",
  target: 30,
  measure() {
    const { head, body } = makeFlightLog(50e6);
    const bytes = new Uint8Array(Buffer.concat([head, body]));
    return raceLoad(bytes, "sensor_combined/gyro[2]", () => decodeUlog(bytes));
  },
};

/** 100 MB of ROS 2 Imu and Odometry, against `@mcap/core` with `rosmsg2-serialization`. Both check every CRC. */
export const loadMcap: Workload = {
  name: "load_mcap",
  kind: "speed",
  unit: "ns/B",
  target: 3,
  async measure() {
    const file = new TempBuffer();
    await writeRobotMcap(file, [IMU, ODOMETRY], 100e6);
    const bytes = file.get();
    return raceLoad(bytes, "/imu/orientation.w", () => Promise.resolve(decodeMcap(bytes)));
  },
};

/** The same file with zstd chunks, against the same readers with their WebAssembly codec. */
export const loadMcapZstd: Workload = {
  name: "load_mcap_zstd",
  kind: "speed",
  unit: "ns/B",
  target: 2.5,
  async measure() {
    const { default: zstd } = await import("@foxglove/wasm-zstd");
    await zstd.isLoaded;
    const file = new TempBuffer();
    await writeRobotMcap(file, [IMU, ODOMETRY], 100e6, (records) => ({
      compression: "zstd",
      compressedData: zstd.compress(records),
    }));
    const bytes = file.get();
    const handlers: DecompressHandlers = { zstd: (packed, size) => zstd.decompress(packed, Number(size)) };
    return raceLoad(bytes, "/imu/orientation.w", () => Promise.resolve(decodeMcap(bytes, handlers)));
  },
};
