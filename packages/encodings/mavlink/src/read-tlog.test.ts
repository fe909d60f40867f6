import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTITUDE_1, ATTITUDE_2, frame, join, SIGNED_BATTERY, START_US, tlog } from "../test/frames.js";
import { createParser, readFile } from "./index.js";

async function load(bytes) {
  const [host, parsers] = [new RecordingHost(), new Map()];
  const result = await readFile(bytesSource("a.tlog", bytes), host);
  for (const { channel, ...message } of host.messages) {
    if (!parsers.has(channel))
      parsers.set(channel, unwrap(await createParser(channel, host.parserView(channel.topic), {})));
    unwrap(parsers.get(channel).parse(message));
  }
  const fields = (topic) => host.rows(topic).map((row) => row.fields);
  const indexes = host.messages.map(({ time }) => Number(time / 1000n - START_US));
  return { result, host, fields, indexes, codes: host.warnings.map(({ code }) => code) };
}
const f32 = (value) => Buffer.from(Float32Array.of(value).buffer);
const i32 = (value) => Buffer.from(Int32Array.of(value).buffer);

test("MAVLink 1 and 2, signed or not, give the fields of the XML with their units", async () => {
  const { host, fields, codes } = await load(tlog([ATTITUDE_1, ATTITUDE_2, SIGNED_BATTERY]));
  const attitude = { time_boot_ms: 1000, roll: 0.5, pitch: -0.25, yaw: 0, rollspeed: 0, pitchspeed: 0, yawspeed: 0 };
  expect(host.rows("1.1/ATTITUDE")).toEqual([0n, 1n].map((i) => ({ time: (START_US + i) * 1000n, fields: attitude })));
  expect(fields("1.1/BATTERY_STATUS")).toMatchObject([
    { temperature: 2500, "voltages[9]": 4100, battery_remaining: 90, time_remaining: 600, fault_bitmask: 0 },
  ]);
  expect([host.units("1.1/BATTERY_STATUS")["voltages[9]"], host.units("1.1/ATTITUDE").roll, codes]).toEqual([
    "mV",
    "rad",
    [],
  ]);
});

test("each sender has its own topics, and its mode is named as its autopilot names it", async () => {
  const heartbeat = (mode, type, autopilot, system) => frame(0, [i32(mode), Buffer.of(type, autopilot, 1)], system);
  const { fields } = await load(
    tlog([heartbeat(5, 2, 3, 1), heartbeat(5, 1, 3, 2), heartbeat(0x04040000, 2, 12, 3), heartbeat(5, 6, 8, 255)]),
  );
  expect([1, 2, 3, 255].map((system) => fields(`${system}.1/HEARTBEAT`)[0]["custom_mode.name"])).toEqual([
    "LOITER",
    "FBWA",
    "AUTO.MISSION",
    undefined,
  ]);
});

test("text goes to _log, with its parts joined", async () => {
  const text = (words, id, part) => frame(253, [Buffer.of(4), words.padEnd(50, "\0"), Buffer.of(id, 0, part)]);
  const { fields } = await load(tlog([text("Low battery", 0, 0), text("a".repeat(50), 7, 0), text("b", 7, 1)]));
  expect(fields("_log")).toEqual(
    ["Low battery", `${"a".repeat(50)}b`].map((message) => ({ level: 4, message, sender: "1.1" })),
  );
});

test("a parameter's first value is metadata and a change a row, in ArduPilot's and in PX4's form", async () => {
  const parameter = (name, value, type, system) =>
    frame(22, [value, i32(0), name.padEnd(16, "\0"), Buffer.of(type)], system);
  const { host, fields } = await load(
    tlog([
      ...[3, 3, 4].map((value) => parameter("A", f32(value), 6, 1)),
      parameter("B", i32(-2), 6, 2),
      parameter("C", f32(0.5), 9, 2),
    ]),
  );
  expect([Object.fromEntries(host.metadata), fields("_parameters")]).toEqual([
    { A: 3, "2.1.B": -2, "2.1.C": 0.5 },
    [{ A: 4 }],
  ]);
});

test("a wrong checksum and an unknown id each cost one message", async () => {
  const { indexes, codes } = await load(
    tlog([ATTITUDE_1, ATTITUDE_2.with(12, 9), ATTITUDE_2, frame(999_999, ["abc"]), ATTITUDE_1]),
  );
  expect([indexes, codes]).toEqual([
    [0, 2, 4],
    ["bad-message", "unsupported"],
  ]);
});

const WHOLE = tlog(Array.from({ length: 10 }, () => ATTITUDE_2));

test("a cut at any byte costs only the message that it is in", async () => {
  for (let end = 32; end < WHOLE.length; end++) {
    const { indexes, codes } = await load(WHOLE.subarray(0, end));
    expect([indexes.length, codes]).toEqual([end >> 5, end % 32 ? ["truncated"] : []]);
  }
});

test("reading resumes after lost bytes, and does not believe a stamp that they have torn", async () => {
  const { indexes, codes } = await load(join(WHOLE.subarray(0, 80), WHOLE.subarray(100)));
  expect([indexes, codes]).toEqual([
    [0, 1, 1, 4, 5, 6, 7, 8, 9],
    ["bad-time", "corrupt"],
  ]);
});

test("little-endian stamps are read", async () => {
  const bytes = Buffer.from(WHOLE.subarray(32, 96));
  for (const at of [0, 32]) bytes.subarray(at, at + 8).reverse();
  expect((await load(bytes)).indexes).toEqual([1, 2]);
});

test("a file with no message is refused", async () => {
  expect((await load(Buffer.from("some notes, in a file of the wrong name"))).result.error.code).toBe("corrupt");
});

test("whatever bytes change, each message that is kept is right, and those that were not touched are kept", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(WHOLE.length - 1), fc.nat(255)), { maxLength: 4 }), async (changes) => {
      const bytes = Buffer.from(WHOLE);
      for (const [at, byte] of changes) bytes[at] = byte;
      const rows = (await load(bytes)).fields("1.1/ATTITUDE");
      expect(rows.every(({ roll, pitch }) => roll === 0.5 && pitch === -0.25)).toBe(true);
      expect(rows.length).toBeGreaterThanOrEqual(10 - changes.length);
    }),
  );
});

test("any payload of any known message is parsed", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.tuple(
          fc.constantFrom(0, 22, 24, 110, 147, 253, 254, 331, 350),
          fc.uint8Array({ maxLength: 255, size: "max" }),
        ),
        { minLength: 1 },
      ),
      async (messages) => {
        expect((await load(tlog(messages.map(([id, payload]) => frame(id, [payload]))))).indexes).toHaveLength(
          messages.length,
        );
      },
    ),
  );
});
