import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsFile, readFile } from "./index.js";
import { readLog } from "./read-log.js";

const join = (...parts) => Buffer.concat(parts.flat(Infinity).map((part) => Buffer.from(part)));
const packed =
  (Type) =>
  (...values) =>
    Buffer.from(Type.from(values).buffer);
const [u8, i16, i32, f32, f64] = [Uint8Array, Int16Array, Int32Array, Float32Array, Float64Array].map(packed);
const us = (value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value, length) => value.padEnd(length, "\0");
const message = (type, ...values) => join(u8(0xa3, 0x95, type), values);
const format = (type, bytes, name, types, labels) =>
  message(0x80, u8(type, 3 + bytes), text(name, 4), text(types, 16), text(labels, 64));
const FMT = format(0x80, 86, "FMT", "BBnNZ", "Type,Length,Name,Format,Columns");

async function load(bytes, pieceBytes) {
  const host = new RecordingHost();
  const result = await readLog(bytesSource("a.bin", bytes), host, {}, pieceBytes);
  return { result, host, codes: host.warnings.map(({ code }) => code) };
}

test("values are scaled by their format characters, and TimeUS is the time", async () => {
  const { host, codes } = await load(
    join(
      FMT,
      format(1, 32, "GPS", "QcLeqgn", "TimeUS,Roll,Lat,Alt,Big,Half,Id"),
      message(1, us(7), i16(-756), i32(-353626273, 58467), us(2n ** 60n + 1n), u8(0, 0xbe), "ab\0\0"),
    ),
  );
  const fields = { Roll: -7.56, Lat: -35.3626273, Alt: 584.67, Big: 2n ** 60n + 1n, Half: -1.5, Id: "ab" };
  expect([host.rows("GPS"), codes]).toEqual([[{ time: 7000n, fields }], []]);
});

test("instances and units hold for messages that come before their FMTU", async () => {
  const { host } = await load(
    join(
      FMT,
      format(1, 17, "IMU", "QBfi", "TimeUS,I,AccX,Alt"),
      [0, 1].map((instance) => message(1, us(5), u8(instance), f32(instance + 0.5), i32(3))),
      format(2, 73, "UNIT", "QbZ", "TimeUS,Id,Label"),
      format(3, 17, "MULT", "Qbd", "TimeUS,Id,Mult"),
      format(4, 41, "FMTU", "QBNN", "TimeUS,FmtType,UnitIds,MultIds"),
      [
        ["o", "m/s/s"],
        ["m", "m"],
        ["#", "instance"],
      ].map(([id, label]) => message(2, us(6), id, text(label, 64))),
      message(3, us(6), "B", f64(Math.fround(0.01))),
      message(4, us(6), u8(1), text("s#om", 16), text("F-0B", 16)),
    ),
  );
  expect([host.topicNames, host.rows("IMU.1")[0].fields.AccX]).toEqual([["IMU", "IMU.1"], 1.5]);
  expect(host.units("IMU.1")).toEqual({ AccX: "m/s/s", Alt: "cm" });
});

test("parameters, text and modes appear as a ULog's do", async () => {
  const { host } = await load(
    join(
      FMT,
      format(1, 28, "PARM", "QNf", "TimeUS,Name,Value"),
      format(2, 72, "MSG", "QZ", "TimeUS,Message"),
      format(3, 9, "MODE", "QM", "TimeUS,Mode"),
      message(3, us(1), u8(5)),
      message(2, us(2), text("ArduPlane V4.5.1 (71a2f169)", 64)),
      [1, 1, 2].map((value, i) => message(1, us(3 + i), text("TRIM", 16), f32(value))),
    ),
  );
  expect(Object.fromEntries(host.metadata)).toEqual({ TRIM: 1, firmware: "ArduPlane V4.5.1 (71a2f169)" });
  expect(host.rows("_parameters")).toEqual([{ time: 5000n, fields: { TRIM: 2 } }]);
  expect(host.rows("_log")).toEqual([{ time: 2000n, fields: { level: 6, message: "ArduPlane V4.5.1 (71a2f169)" } }]);
  expect(host.rows("MODE")[0].fields).toEqual({ Mode: 5, "Mode.name": "FBWA" });
});

test("in an old log TimeMS is the time, and a message with none takes the latest", async () => {
  const { host, codes } = await load(
    join(
      FMT,
      format(1, 5, "ATT", "IB", "TimeMS,V"),
      format(2, 1, "EV", "B", "Id"),
      message(1, i32(9), u8(1)),
      message(2, u8(10)),
    ),
  );
  expect([host.rows("EV"), codes]).toEqual([[{ time: 9_000_000n, fields: { Id: 10 } }], ["no-time-column"]]);
});

const START = join(FMT, format(1, 12, "A", "Qf", "TimeUS,V"));
const WHOLE = join(
  START,
  Array.from({ length: 60 }, (_, i) => message(1, us(i), f32(i + 1.1))),
);
const indexesIn = (host) =>
  host
    .rows("A")
    .map(({ time, fields }) => (Math.floor(fields.V) - 1 === Number(time) / 1000 ? Number(time) / 1000 : "wrong"));
const upTo = (count) => [...Array(count).keys()];

test("a cut at any byte costs only the message that it is in, whatever the size of the pieces", async () => {
  for (let length = 0; length <= 15 * 60; length += 7) {
    const { host, codes } = await load(WHOLE.subarray(0, START.length + length), 300 + length);
    expect([indexesIn(host), codes]).toEqual([upTo(Math.floor(length / 15)), length % 15 ? ["truncated"] : []]);
  }
});

test("damage costs the messages that it touches, and padding at the end nothing", async () => {
  const at = START.length + 15 * 20;
  const { host, codes } = await load(
    join(WHOLE.subarray(0, at + 6), WHOLE.subarray(at + 20), Buffer.alloc(700, 0xff)),
    512,
  );
  expect([indexesIn(host), codes]).toEqual([upTo(60).filter((i) => i !== 20 && i !== 21), ["corrupt"]]);
});

test("a format whose values pass its length is left out", async () => {
  const { host, codes } = await load(join(WHOLE, format(2, 1, "BAD", "Z", "Text"), message(2, u8(0))));
  expect([host.topicNames, codes]).toEqual([["A"], ["corrupt", "bad-message"]]);
});

test("a log as text is claimed, to say what to do", async () => {
  const bytes = Buffer.from("FMT, 128, 89, FMT, BBnNZ, Type,Length,Name,Format,Columns\n");
  expect([claimsFile(bytes), claimsFile(WHOLE.subarray(0, 64)), claimsFile(Buffer.alloc(64))]).toEqual([
    true,
    true,
    false,
  ]);
  expect((await readFile(bytesSource("a.log", bytes), new RecordingHost())).error.message).toContain(".bin");
});

test("no change to a log makes the reader throw, and the size of the pieces changes no row", async () => {
  const changes = fc.array(fc.tuple(fc.oneof(fc.nat(START.length), fc.nat(WHOLE.length - 1)), fc.nat(255)), {
    maxLength: 9,
  });
  await fc.assert(
    fc.asyncProperty(changes, async (list) => {
      const bytes = Buffer.from(WHOLE);
      for (const [at, byte] of list) bytes[at] = byte;
      const [whole, pieces] = [await load(bytes), await load(bytes, 300)];
      expect([undefined, "corrupt"]).toContain(whole.result.error?.code);
      expect(pieces.host.rows("A")).toEqual(whole.host.rows("A"));
    }),
  );
});
