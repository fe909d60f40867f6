import { crc32, deflateSync } from "node:zlib";
import { McapRecordBuilder } from "@mcap/core";

const typed =
  (TypedArray) =>
  (...values) =>
    Buffer.from(TypedArray.from(values).buffer);
const [u8, u16, u32, f32] = [Uint8Array, Uint16Array, Uint32Array, Float32Array].map(typed);
const u64 = (...values) => typed(BigUint64Array)(...values.map(BigInt));
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const record = (type, ...body) => join(u16(join(...body).length), type, ...body);

/**
 * A ULog of 20 s from 100 s on, cut off inside a record. The setpoint is 0.1 rad of roll, at 10 Hz. The attitude, at
 * 100 Hz, holds it until 115 s, and then rolls away by 0.2 rad each second.
 */
export function crashedFlight() {
  const records = [
    join("ULog", u8(1, 0x12, 0x35, 1), u64(0)),
    record("B", u64(0, 0, 0, 0, 0)),
    record("F", "attitude:uint64_t timestamp;float[4] q;"),
    record("F", "setpoint:uint64_t timestamp;float roll;uint64_t serial;"),
    record("P", u8("float ROLL_P".length), "float ROLL_P", f32(6.3)),
    record("A", u8(0), u16(0), "attitude"),
    record("A", u8(0), u16(1), "setpoint"),
  ];
  for (let row = 0; row <= 2000; row++) {
    const micros = 100e6 + row * 1e4;
    const roll = 0.1 + 0.002 * Math.max(0, row - 1500);
    if (row % 10 === 0) records.push(record("D", u16(1), u64(micros), f32(0.1), u64(2n ** 64n - 2001n + BigInt(row))));
    if (row === 1500) records.push(record("L", "3", u64(micros), "motor 2 <b>stalled</b>"));
    records.push(record("D", u16(0), u64(micros), f32(Math.cos(roll / 2), Math.sin(roll / 2), 0, 0)));
  }
  return Buffer.concat([...records, records.at(-1).subarray(0, 11)]);
}

/** A CSV file with a time in seconds, and the columns that `row` gives for each. */
export function table(rowCount, row) {
  const rows = Array.from({ length: rowCount }, (_, i) => row(i));
  return [Object.keys(rows[0]), ...rows.map((each) => Object.values(each))]
    .map((cells) => `${cells.join()}\n`)
    .join("");
}

function pngFile(width, bits, colorType, row) {
  const big = (value) => u32(value).reverse();
  const chunk = (type, data) => join(big(data.length), type, data, big(crc32(join(type, data))));
  const header = join(big(width), big(1), u8(bits, colorType, 0, 0, 0));
  return join(
    u8(0x89),
    "PNG\r\n\x1a\n",
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(u8(0, ...row))),
    chunk("IEND", u8()),
  );
}

/** A PNG of one pixel. */
export const png = (rgb) => pngFile(1, 8, 2, rgb);

/** A `compressedDepth` payload of one row of 16-bit depths. */
export const depthRow = (depths) => join(u32(0, 0, 0), pngFile(depths.length, 16, 0, u16(...depths).swap16()));

const text = (value) => join(u32(value.length), value);
const HEADER = `\n${"=".repeat(80)}\nMSG: std_msgs/Header\nuint32 seq\ntime stamp\nstring frame_id`;
const IMAGE =
  "Header header\nuint32 height\nuint32 width\nstring encoding\nuint8 is_bigendian\nuint32 step\nuint8[] data";

/** An MCAP file of ROS 1 images. Each topic has an encoding, and a payload for each second from 1 on. A raw one is a row of `widths` pixels, by default 1. */
export function cameras(topics) {
  const builder = new McapRecordBuilder();
  builder.writeMagic();
  builder.writeHeader({ profile: "ros1", library: "" });
  builder.writeSchema({ id: 1, name: "sensor_msgs/Image", encoding: "ros1msg", data: Buffer.from(IMAGE + HEADER) });
  builder.writeSchema({
    id: 2,
    name: "sensor_msgs/CompressedImage",
    encoding: "ros1msg",
    data: Buffer.from(`Header header\nstring format\nuint8[] data${HEADER}`),
  });
  for (const [id, { topic, encoding, payloads, widths = [] }] of topics.entries()) {
    const isRaw = !/png|jpeg/.test(encoding);
    builder.writeChannel({ id, schemaId: isRaw ? 1 : 2, topic, messageEncoding: "ros1", metadata: new Map() });
    for (const [i, payload] of payloads.entries()) {
      const layout = isRaw ? join(u32(1, widths[i] ?? 1), text(encoding), u8(0), u32(payload.length)) : text(encoding);
      const time = BigInt(i + 1) * 1_000_000_000n;
      const data = join(u32(i, i + 1, 0), text(""), layout, text(payload));
      builder.writeMessage({ channelId: id, sequence: i, logTime: time, publishTime: time, data });
    }
  }
  builder.writeDataEnd({ dataSectionCrc: 0 });
  builder.writeFooter({ summaryStart: 0n, summaryOffsetStart: 0n, summaryCrc: 0 });
  builder.writeMagic();
  return builder.buffer;
}
