// Writes MDF 4 files block by block.
import { deflateSync } from "node:zlib";
import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readFile } from "../src/index.js";

export const join = (...parts) => Buffer.concat(parts.flat(Infinity).map((part) => Buffer.from(part)));
const packed =
  (Type, convert) =>
  (...values) =>
    Buffer.from(Type.from(values, convert).buffer);
export const [u8, u16, u32, f64] = [Uint8Array, Uint16Array, Uint32Array, Float64Array].map((Type) =>
  packed(Type, Number),
);
export const u64 = packed(BigUint64Array, BigInt);
/** A value of variable length, as it is stored. */
export const sized = (value) => join(u32(Buffer.from(value).length), value);

/** Each call adds a block, and gives where it lies. */
export class MdfBuilder {
  bytes = join("MDF     4.10    test".padEnd(64, "\0"));

  constructor(startTime = 0n) {
    this.block("HD", [0, 0, 0, 0, 0, 0], u64(startTime, 0, 0, 0));
  }

  block(kind, links, ...data) {
    const [at, body] = [8 * Math.ceil(this.bytes.length / 8), join(u64(...links), data)];
    this.bytes = join(
      this.bytes,
      Buffer.alloc(at - this.bytes.length),
      `##${kind}\0\0\0\0`,
      u64(24 + body.length, links.length),
      body,
    );
    return at;
  }

  link(from, index, to) {
    this.bytes.set(u64(to), from + 24 + 8 * index);
  }

  text(text) {
    return text ? this.block("TX", [], text, u8(0)) : 0;
  }

  conversion(kind, values, references = [], unit = "") {
    const links = references.map((each) => (typeof each === "string" ? this.text(each) : each));
    return this.block(
      "CC",
      [0, this.text(unit), 0, 0, ...links],
      u8(kind, 0),
      u16(0, links.length, values.length),
      f64(0, 0, ...values),
    );
  }

  /** `type` is `cn_data_type`, and `role` is `cn_type`. */
  channels(list) {
    return list.reduceRight((next, { name, at = 0, bit = 0, bits = 8, type = 0, role = 0, invalidBit, ...rest }) => {
      const links = [
        next,
        rest.parts ?? 0,
        this.text(name),
        0,
        rest.conversion ?? 0,
        rest.data ?? 0,
        this.text(rest.unit),
        0,
      ];
      const flags = invalidBit === undefined ? 0 : 2;
      return this.block(
        "CN",
        links,
        u8(role, role === 2 || role === 3 ? 1 : 0, type, bit),
        u32(at, bits, flags, invalidBit ?? 0),
        Buffer.alloc(52),
      );
    }, 0);
  }

  group({ name, channels = [], count = 0, bytes = 0, invalidationBytes = 0, id = 0, flags = 0, next = 0 }) {
    return this.block(
      "CG",
      [next, this.channels(channels), this.text(name), 0, 0, 0],
      u64(id, count, flags),
      u32(bytes, invalidationBytes),
    );
  }

  /** With `recordBytes` it is transposed first. */
  zipped(data, recordBytes = 0) {
    const rows = recordBytes && Math.floor(data.length / recordBytes);
    const stored = data.map((byte, i) =>
      i < rows * recordBytes ? data[(i % rows) * recordBytes + Math.floor(i / rows)] : byte,
    );
    const deflated = deflateSync(stored);
    return this.block(
      "DZ",
      [],
      "DT",
      u8(recordBytes ? 1 : 0, 0),
      u32(recordBytes),
      u64(data.length, deflated.length),
      deflated,
    );
  }

  /** Cuts data into a list of blocks of one length. */
  list(data, blockBytes, write = (part) => this.block("DT", [], part)) {
    const parts = Array.from({ length: Math.ceil(data.length / blockBytes) }, (_, i) =>
      write(data.subarray(i * blockBytes, (i + 1) * blockBytes)),
    );
    return this.block("DL", [0, ...parts], u32(1, parts.length), u64(blockBytes));
  }

  /** Adds a data group before the others. Data that is given as bytes comes last in the file. */
  dataGroup(group, data, idBytes = 0) {
    const at = this.block("DG", [this.bytes.readUInt32LE(88), group, 0, 0], u64(idBytes));
    this.link(at, 2, typeof data === "number" ? data : this.block("DT", [], data));
    this.link(64, 0, at);
    return at;
  }
}

export const TIME = { name: "t", role: 2, type: 4, bits: 64 };

export async function load(bytes, options = {}, host = new RecordingHost()) {
  const result = await readFile(bytesSource("a.mf4", bytes), host, options);
  const column = (topic, path) => host.rows(topic).map(({ fields }) => fields[path]);
  return { result, host, column, codes: host.warnings.map(({ code }) => code) };
}

/** One group `g` of a second and a value `v` that counts with it. `store` gives its data. */
export function ramp(count, store = (_, data) => data) {
  const file = new MdfBuilder();
  const data = join(Array.from({ length: count }, (_, i) => [f64(i), u32(i)]));
  const group = file.group({ name: "g", count, bytes: 12, channels: [TIME, { name: "v", at: 8, bits: 32 }] });
  return Object.assign(file, { groupAt: group, dataGroupAt: file.dataGroup(group, store(file, data)) });
}

/** As a CANedge logger leaves a file: frames and their data in turns, with no counts and no length of the block. */
export function loggerFile(frames) {
  const file = new MdfBuilder(1_000_000_000n);
  const values = file.group({ id: 2, flags: 1 });
  const parts = file.channels([
    { name: "CAN_DataFrame.BusChannel", at: 8 },
    { name: "CAN_DataFrame.ID", at: 9, bit: 3, bits: 29 },
    { name: "CAN_DataFrame.IDE", at: 9, bits: 1 },
    { name: "CAN_DataFrame.DataLength", at: 13 },
    { name: "CAN_DataFrame.DataBytes", at: 14, bits: 64, type: 10, role: 1, data: values },
  ]);
  const channels = [TIME, { name: "CAN_DataFrame", at: 8, bits: 112, type: 10, parts }];
  let offset = 0;
  const records = frames.map(([id, data], i) => {
    const frame = [u8(1), f64(i), u8(1), u32(id * 8 + Number(id > 0x7ff)), u8(data.length), u64(offset)];
    offset += 4 + data.length;
    return [frame, u8(2), sized(data)];
  });
  file.dataGroup(file.group({ name: "CAN_DataFrame", id: 1, bytes: 22, channels, next: values }), join(records), 1);
  file.bytes.write("UnFinMF ");
  file.bytes.set(u16(0x25), 60);
  file.bytes.set(u64(24), file.bytes.lastIndexOf("##DT") + 8);
  return file.bytes;
}
