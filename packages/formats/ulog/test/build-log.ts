import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readLog } from "../src/read-log.js";

const typed =
  (TypedArray) =>
  (...values) =>
    Buffer.from(TypedArray.from(values).buffer);
export const u8 = typed(Uint8Array);
export const u16 = typed(Uint16Array);
export const u32 = typed(Uint32Array);
export const f32 = typed(Float32Array);
export const f64 = typed(Float64Array);
export const u64 = (...values) => typed(BigUint64Array)(...values.map(BigInt));

/** Joins strings and bytes. */
export const join = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));

export const record = (type, ...body) => join(u16(join(...body).length), type, ...body);
export const format = (text) => record("F", text);
export const subscribe = (id, name, instance = 0) => record("A", u8(instance), u16(id), name);
export const data = (id, ...message) => record("D", u16(id), ...message);
export const keyValue = (key, value) => join(u8(key.length), key, value);
export const SYNC = record("S", u8(0x2f, 0x73, 0x13, 0x20, 0x25, 0x0c, 0xbb, 0x12));

/** The header of a log that starts at 5 µs. The oldest logs go on without flags. */
export const OLD_HEADER = join("ULog", u8(1, 0x12, 0x35, 0), u64(5));

export function header({ incompatible = 0, appendedAt = [0, 0, 0] } = {}) {
  return join(OLD_HEADER.with(7, 1), record("B", u64(0, incompatible, ...appendedAt)));
}

export const log = (...records) => join(header(), ...records);

/** Reads a log into a recording host. */
export async function load(bytes, { wantsTopic, pieceBytes, ...options } = {}) {
  const host = new RecordingHost({ wantsTopic });
  const result = await readLog(bytesSource("test.ulg", bytes), host, options, pieceBytes);
  return { host, result, codes: [...new Set(host.warnings.map(({ code }) => code))] };
}
