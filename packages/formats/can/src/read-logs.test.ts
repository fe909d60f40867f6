import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsFile, readFile } from "./index.js";

/** Gives each frame as its time, its topic and its bytes. */
async function load(text, options) {
  const [host, bytes] = [new RecordingHost(), Buffer.from(text)];
  const result = await readFile(bytesSource("a.log", bytes), host, options);
  const hex = (fields) =>
    Buffer.from(Array.from({ length: fields.length }, (_, i) => fields[`data[${i}]`])).toString("hex");
  const frames = host.topicNames.flatMap((topic) =>
    host.rows(topic).map(({ time, fields }) => `${time} ${topic} ${hex(fields)}`),
  );
  const warnings = host.warnings.filter(({ code }) => code !== "no-dbc").map(({ code, count }) => `${code} ${count}`);
  return { result, frames, warnings, isClaimed: claimsFile(bytes.subarray(0, 64)) };
}

const CANDUMP = `(1750000000.000100) can0 100#E204
(1750000000.000200123) vcan1 00000200#0041 R
(1750000000.3) can0 101##1000102030405060708090A0B
(1750000000.4) can0 102#R
(1750000000.5) can0 20000004#0004000000000000
`;

const ASC = `date Sam Sep 30 03:06:13.191 pm 2017
base hex  timestamps absolute
internal events logged
Begin Triggerblock Sam Sep 30 03:06:13.191 pm 2017
   0.000000 Start of measurement
   0.500000 1  100             Rx   d 2 E2 04  Length = 0 BitCount = 0 ID = 256
   0.600000 2  Engine          Tx   d 1 07  Length = 0 BitCount = 0 ID = 512x
   0.700000 1  ErrorFrame
   0.800000 CANFD   1 Rx        101  Name     1 0 9 12 00 01 02 03 04 05 06 07 08 09 0a 0b   0 0 3000 0 0 0 0 0
End TriggerBlock
`;

test.each([
  ["as it is written", (text) => text],
  ["with a mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["with blank lines and stray spaces", (text) => `\n ${text.replaceAll(" ", "  ").replaceAll("\n", " \n\n")}`],
])("a log %s gives classic, extended and FD frames at exact times", async (_, save) => {
  expect(await load(save(CANDUMP))).toMatchObject({
    frames: [
      "1750000000000100000 can0/0x100 e204",
      "1750000000000200123 vcan1/0x00000200 0041",
      "1750000000300000000 can0/0x101 000102030405060708090a0b",
    ],
    warnings: ["unsupported 2"],
    isClaimed: true,
  });
  expect(await load(save(ASC))).toMatchObject({
    frames: [
      "1506783973691000000 CAN1/0x100 e204",
      "1506783973791000000 CAN2/0x00000200 07",
      "1506783973991000000 CAN1/0x101 000102030405060708090a0b",
    ],
    warnings: ["unsupported 1"],
    isClaimed: true,
  });
});

test("what candump shows on a screen is read, with dates in `timeZone`", async () => {
  const { frames } = await load(" (1970-01-01 01:00:02.000000)  can0  123   [2]  E2 04\n", { timeZone: "+01:00" });
  expect(frames).toEqual(["2000000000 can0/0x123 e204"]);
});

test("an ASC log may be decimal, and count each time from the one before", async () => {
  const { frames } = await load("base dec timestamps relative\n 1.0 1 256 Rx d 1 17\n 0.5 1 256 Rx d 1 255\n");
  expect(frames).toEqual(["1000000000 CAN1/0x100 11", "1500000000 CAN1/0x100 ff"]);
});

test("a damaged line and a cut one cost only themselves", async () => {
  const { frames, warnings } = await load("(1.0) a 001#01\n(2.0) a 0\0\0#zz\n(3.0) a 001#03\n(4.0) a 001#040");
  expect([frames, warnings]).toEqual([
    ["1000000000 a/0x001 01", "3000000000 a/0x001 03"],
    ["truncated 1", "corrupt 1"],
  ]);
});

test("frames with no times are refused with what to do", async () => {
  expect((await load("  can0  123   [2]  E2 04\n")).result.error.message).toContain("candump -l");
});

test.each([CANDUMP, ASC])("no change to a log makes the reader throw", async (text) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("09F#.() \n-x")));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.noBias(fc.nat(text.length - 1)), byte)),
      fc.nat(60),
      async (changes, lost) => {
        const bytes = Buffer.from(text);
        for (const [at, value] of changes) bytes[at] = value;
        const { result } = await load(bytes.subarray(0, bytes.length - lost));
        expect([undefined, "corrupt", "unknown-format", "unsupported"]).toContain(result.error?.code);
      },
    ),
  );
});
