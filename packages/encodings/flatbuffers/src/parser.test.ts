import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findProgram } from "../../../format-kit/test/broker.js";
import { createParser } from "./index.js";

const SCHEMA = `
namespace demo;
enum Mode : short { Idle = -1, Run = 4 }
struct Time { sec: uint; nsec: uint; }
struct Pose { flag: bool; xyz: [double:3]; }
table Note { text: string; }
table Count { n: long; }
union Event { Note, Count }
table State {
  timestamp: Time; old: int (deprecated); speed: float = 1.5; mode: Mode = Idle; on: bool = true; big: ulong = 7;
  maybe: int = null; name: string; poses: [Pose]; notes: [Note]; words: [string]; gains: [float]; data: [ubyte];
  event: Event; next: State;
}
root_type State;`;
const DEFAULTS = { speed: 1.5, mode: -1, on: true, big: 7n };

/** The binary schema and a message, as the reference compiler writes them. */
function compile(message, schema = SCHEMA) {
  const folder = mkdtempSync(join(tmpdir(), "pj-flatc-"));
  try {
    writeFileSync(join(folder, "s.fbs"), schema);
    writeFileSync(join(folder, "m.json"), typeof message === "string" ? message : JSON.stringify(message));
    execFileSync("flatc", ["--binary", "--schema", "s.fbs"], { cwd: folder });
    execFileSync("flatc", ["--binary", "s.fbs", "m.json"], { cwd: folder });
    return { schema: readFileSync(join(folder, "s.bfbs")), payload: readFileSync(join(folder, "m.bin")) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function bind(schema, options = {}, typeName = "demo.State") {
  const host = new RecordingHost();
  const channel = { topic: "t", encoding: "flatbuffer", typeName, schema };
  const parser = unwrap(await createParser(channel, host.parserView("t"), options));
  return { host, push: (payload) => parser.parse({ time: 1n, payload }) };
}

async function read(message, options?, text?) {
  const { schema, payload } = compile(message, text);
  const { host, push } = await bind(schema, options);
  unwrap(push(payload));
  return host.rows("t")[0];
}

describe.skipIf(!findProgram("flatc"))("a message that flatc wrote", () => {
  const FULL = `{ timestamp: { sec: 3, nsec: 4 }, speed: 2, mode: Run, on: false, big: 18446744073709551615, maybe: 0, name: "é",
    poses: [{ flag: true, xyz: [1, 2, 3] }, { flag: false, xyz: [4, 5, 6] }], notes: [{ text: "a" }], words: ["x", "y"],
    gains: [0.5], data: [9], event_type: Count, event: { n: -9007199254740993 }, next: { speed: 3 } }`;

  test("gives every kind of member", async () => {
    expect((await read(FULL)).fields).toEqual({
      "timestamp.sec": 3,
      "timestamp.nsec": 4,
      speed: 2,
      mode: 4,
      on: false,
      big: 2n ** 64n - 1n,
      maybe: 0,
      name: "é",
      "poses[0].flag": true,
      "poses[0].xyz[0]": 1,
      "poses[0].xyz[1]": 2,
      "poses[0].xyz[2]": 3,
      "poses[1].flag": false,
      "poses[1].xyz[0]": 4,
      "poses[1].xyz[1]": 5,
      "poses[1].xyz[2]": 6,
      "notes[0].text": "a",
      "words[0]": "x",
      "words[1]": "y",
      "gains[0]": 0.5,
      "data[0]": 9,
      event_type: 2,
      "event.Count.n": -9_007_199_254_740_993n,
      "next.speed": 3,
      "next.mode": -1,
      "next.on": true,
      "next.big": 7n,
      "next.event_type": 0,
    });
  });

  test("has the schema's defaults for the scalars that it leaves out, and null for all else", async () => {
    expect((await read({})).fields).toEqual({ ...DEFAULTS, event_type: 0 });
  });

  test("may have a vector of unions, with strings and structs among them", async () => {
    const schema =
      "struct P { x: int; } table N { n: int; } union U { P, N, S: string } table T { us: [U]; } root_type T;";
    const { fields } = await read({ us_type: ["N", "P", "S"], us: [{ n: 1 }, { x: 2 }, "three"] }, {}, schema);
    expect(fields).toMatchObject({ "us[0].N.n": 1, "us[1].P.x": 2, "us[2].S": "three" });
  });

  test("takes its time from its stamp if asked", async () => {
    expect((await read(FULL, { timeField: "header" })).time).toBe(3_000_000_004n);
  });

  test("keeps an image as an object", async () => {
    const text = `namespace foxglove; table RawImage { width: uint; height: uint; encoding: string; step: uint; data: [ubyte]; }
      root_type RawImage;`;
    const data = Array.from({ length: 100 }, (_, i) => i);
    const { schema, payload } = compile({ width: 10, height: 10, encoding: "mono8", step: 10, data }, text);
    const host = new RecordingHost();
    const channel = { topic: "cam", encoding: "flatbuffer", typeName: "foxglove.RawImage", schema };
    const slices = [];
    const view = { ...host.parserView("cam"), pushSlice: (...call) => (slices.push(call), { ok: true }) };
    const ensured = [];
    view.ensureObjectTopic = (...call) => (ensured.push(call), { ok: true, value: 1 });
    unwrap(unwrap(await createParser(channel, view, {})).parse({ time: 1n, payload }));
    expect(ensured).toMatchObject([["cam", { kind: "image", encoding: "mono8", width: 10, height: 10 }]]);
    expect([...payload.subarray(slices[0][2], slices[0][2] + slices[0][3])]).toEqual(data);
  });

  test("is read or refused whatever its damage, and so is its schema", async () => {
    const { schema, payload } = compile(FULL);
    const damaged = (whole) =>
      fc
        .tuple(fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 }), fc.nat(9))
        .map(([changes, cut]) => {
          const bytes = Buffer.from(whole.subarray(0, whole.length - cut * cut));
          for (const [at, byte] of changes) bytes[at] = byte;
          return bytes;
        });
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.constant(schema), damaged(schema)), damaged(payload), async (given, message) => {
        const channel = { topic: "t", encoding: "flatbuffer", typeName: "demo.State", schema: given };
        const parser = await createParser(channel, new RecordingHost().parserView("t"), {});
        const outcome = parser.ok ? parser.value.parse({ time: 1n, payload: message }) : parser;
        expect(outcome.ok || outcome.error.code).toBeOneOf([
          true,
          "bad-message",
          "bad-schema",
          "limit",
          "bad-argument",
        ]);
      }),
    );
  });
});

test("a schema in text is refused, with the cause", async () => {
  await expect(bind(Buffer.from(SCHEMA))).rejects.toThrow("not a binary schema");
});
