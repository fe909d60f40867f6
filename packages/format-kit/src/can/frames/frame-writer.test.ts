import { PjError } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FrameWriter } from "./frame-writer.js";

/** Each frame is `ID#DATA` or `BUS ID#DATA`, as candump has it. */
function decode(files, frames, options = {}) {
  const host = new RecordingHost();
  const dbc = [files].flat().map((text, i) => ({ name: `${i}.dbc`, data: Buffer.from(text) }));
  const writer = new FrameWriter(host, { dbc, ...options });
  for (const [i, frame] of frames.entries()) {
    const [, bus = "can0", id, data] = /(?:(\w+) )?(\w+)#(\w*)/.exec(frame);
    writer
      .bus(bus)
      .add(BigInt(i), 0, Number.parseInt(id, 16), id.length > 3, Buffer.from(data, "hex"), 0, data.length / 2);
  }
  writer.finish();
  return {
    host,
    fields: (topic = "M") => host.rows(topic).map(({ fields }) => fields),
    codes: host.warnings.map(({ code }) => code),
  };
}
const signal = (name, bits, scale = "1,0", unit = "") => ` SG_ ${name} : ${bits} (${scale}) [0|0] "${unit}" X\n`;
const message = (...signals) => `BO_ 1 M: 8 X\n${signals.join("")}`;

test("a signal of any place, width, order and sign reads as it does bit by bit", () => {
  const layouts = fc.tuple(fc.nat(440), fc.integer({ min: 1, max: 64 }), fc.boolean(), fc.boolean());
  fc.assert(
    fc.property(layouts, fc.uint8Array({ minLength: 64, maxLength: 64 }), ([start, width, isIntel, isSigned], data) => {
      let raw = 0n;
      for (let i = 0, at = start; i < width; i++, at += isIntel ? 1 : at % 8 === 0 ? 15 : -1)
        raw |= BigInt((data[at >> 3] >> (at & 7)) & 1) << BigInt(isIntel ? i : width - 1 - i);
      const { fields } = decode(message(signal("s", `${start}|${width}@${Number(isIntel)}${isSigned ? "-" : "+"}`)), [
        `001#${Buffer.from(data).toString("hex")}`,
      ]);
      expect(BigInt(fields()[0].s)).toBe(isSigned ? BigInt.asIntN(width, raw) : raw);
    }),
  );
});

test("signals are scaled, may be floats, and have units and names of values", () => {
  const dbc = `${message(signal("f", "0|32@1-"), signal("t", "32|8@1+", "0.5,-40", "°C"), signal("g", "40|2@1+"))}
CM_ SG_ 1 f "A comment that holds
BO_ 1 Other: 8 X
and goes on";
VAL_ 1 g 0 "park" 1 "drive" ;
SIG_VALTYPE_ 1 f : 1;`;
  const { fields, host, codes } = decode(dbc, ["001#0000c0bf6401", "001#000000000002"]);
  expect(fields()).toEqual([
    { f: -1.5, t: 10, g: 1, "g.name": "drive" },
    { f: 0, t: -40, g: 2 },
  ]);
  expect([host.units("M"), codes]).toEqual([{ t: "°C" }, []]);
});

test("a multiplexed signal is there only when all of its switches choose it", () => {
  const dbc = `${message(signal("a M", "0|8@1+"), signal("b m1M", "8|8@1+"), signal("c m2", "16|8@1+"), signal("d m0", "8|8@1+"))}
SG_MUL_VAL_ 1 c b 2-3, 7-7;`;
  expect(decode(dbc, ["001#000209", "001#010309", "001#010409"]).fields()).toEqual([
    { a: 0, d: 2 },
    { a: 1, b: 3, c: 9 },
    { a: 1, b: 4 },
  ]);
});

test("what a short frame lacks is null, and frames of unknown ids are counted", () => {
  const { fields, host } = decode(message(signal("a", "0|8@1+"), signal("b", "8|8@1+")), [
    "001#05",
    "001#0607",
    "00000001#00",
    "002#00",
  ]);
  expect(fields()).toEqual([{ a: 5 }, { a: 6, b: 7 }]);
  expect(host.warnings).toMatchObject([
    { code: "bad-cell", count: 1 },
    { code: "unknown-frame", count: 2, message: expect.stringContaining("0x00000001, 0x002") },
  ]);
});

test("a message on several buses has a topic for each, and one in several files has one", () => {
  const dbc = message(signal("a", "0|8@1+"));
  expect(decode([dbc, dbc], ["001#01", "can1 001#02"]).host.topicNames).toEqual(["can0/M", "can1/M"]);
});

describe("J1939", () => {
  const dbc = `BO_ 2364540158 EEC1: 8 X\n${signal("rpm", "0|16@1+", "0.125,0")}${signal("on", "16|2@1+")}
BO_ 2348875518 TSC1: 8 X\n${signal("v", "0|8@1+")}
BA_ "ProtocolType" "J1939";`;

  test("matches by PGN at any priority, and what is not available is null", () => {
    const { host, fields } = decode(dbc, ["0CF00400#401f01", "18F00400#ffff03"]);
    expect([host.topicNames, fields("EEC1")]).toEqual([["EEC1"], [{ rpm: 1000, on: 1 }, {}]]);
  });

  test("gives a topic for each address", () => {
    const { host } = decode(dbc, ["0CF00400#000000", "0CF00411#000000", "0C00000B#00", "0C000F0B#00"]);
    expect(host.topicNames).toEqual(["EEC1.0", "EEC1.17", "TSC1.11.to0", "TSC1.11.to15"]);
  });
});

describe("a DBC file", () => {
  const text = message(signal("t", "0|8@1+", "1,0", "°C"));

  test.each([
    ["a mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`), undefined],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), undefined],
    ["stray spaces", text.replaceAll(/[ |@]/g, "  $&\t"), undefined],
    ["the encoding that is named", Buffer.from(text, "latin1"), "windows-1252"],
  ])("with %s reads as a clean one", (_, file, textEncoding) => {
    const { host, fields, codes } = decode(file, ["001#07"], { textEncoding });
    expect([fields(), host.units("M"), codes]).toEqual([[{ t: 7 }], { t: "°C" }, []]);
  });

  test("in another encoding gives its values, and says so if a unit has suffered", () => {
    const { fields, codes } = decode(Buffer.from(text, "latin1"), ["001#07"]);
    expect([fields(), codes]).toEqual([[{ t: 7 }], ["bad-text"]]);
  });

  test("loses only the lines that cannot be used", () => {
    const loop = `${signal("x m0M", "0|8@1+")}${signal("far", "9999999999|8@1+")}SG_MUL_VAL_ 1 x x 0-9;`;
    const { host, fields } = decode(`${text} SG_ broken : 8|\n${loop}`, ["001#07"]);
    expect(fields()).toEqual([{ t: 7 }]);
    expect(host.warnings.map((warning) => /line \d|each other|past the end/.exec(warning.message)[0])).toEqual([
      "line 3",
      "each other",
      "past the end",
    ]);
  });

  test("that is none is refused", () => {
    expect(() => decode("time,volts\n", ["001#00"])).toThrow("0.dbc is no DBC file");
  });

  test("with any change is read, or refused with a message", () => {
    const whole = Buffer.from(
      `${message(signal("a M", "0|2@1+"), signal("b m1", "15|32@0-"))}VAL_ 1 a 1 "x";\nSIG_VALTYPE_ 1 b : 1;\nSG_MUL_VAL_ 1 b a 1-2;`,
    );
    const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(...Buffer.from('0169-.e|@ \n";mM'))), {
      maxLength: 6,
    });
    fc.assert(
      fc.property(changes, (list) => {
        const bytes = Buffer.from(whole);
        for (const [at, byte] of list) bytes[at] = byte;
        let code;
        try {
          decode(bytes, ["001#0102030405060708", "001#"]);
        } catch (thrown) {
          code = thrown instanceof PjError ? thrown.code : thrown;
        }
        expect([undefined, "bad-argument"]).toContain(code);
      }),
    );
  });
});
