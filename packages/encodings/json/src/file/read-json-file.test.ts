import { PjError } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "../../test/run.js";

const SECOND = 1_000_000_000n;
const records = [0, 1, 2].map((t) => ({ t, p: { a: [t, "é"] } }));
const fields = [0, 1, 2].map((t) => ({ "p.a[0]": t, "p.a[1]": "é" }));
const lines = records.map((record) => `${JSON.stringify(record)}\n`).join("");
const SHAPES = {
  lines,
  "Windows lines with blank ones": lines.replaceAll("\n", "\r\n \r\n"),
  "old Mac lines": lines.replaceAll("\n", "\r"),
  "lines with commas and a comment": `// run 4\n${lines.replaceAll("\n", ",\n")}`,
  "a batch on each line": records.map((record) => `${JSON.stringify([record])}\n`).join(""),
  "one array": JSON.stringify(records),
  "one indented array": JSON.stringify(records, undefined, 2),
  "indented objects": records.map((record) => JSON.stringify(record, undefined, 2)).join("\n"),
};

describe.each(Object.entries(SHAPES))("a file of %s", (_, text) => {
  test("is a table, in UTF-8 or UTF-16", async () => {
    for (const content of [text, `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, "utf16le")]) {
      const read = await load(content);
      expect([read.times, read.fields, read.codes]).toEqual([[0n, SECOND, 2n * SECOND], fields, []]);
    }
  });

  test("loses only a row that is broken", async () => {
    const read = await load(text.replace(/"t": ?1/, '"t":?'));
    expect([read.fields, read.codes]).toEqual([[fields[0], fields[2]], ["bad-message"]]);
  });

  test("loses only a row that is cut, wherever that is", async () => {
    const lastStart = text.lastIndexOf("{", text.lastIndexOf('"t"'));
    for (let end = lastStart + 1; end <= text.lastIndexOf("}"); end++) {
      const read = await load(text.slice(0, end));
      expect([read.fields, read.codes]).toEqual([fields.slice(0, 2), ["truncated"]]);
    }
  });
});

test("a line that stops short does not swallow the next", async () => {
  const read = await load(
    '{"t":0,"a":null,"b":1}\n{"t":1,"a":NaN}\n{"t":2,"a":\n{"t":3,"a":"x\nboot…\n{"t":4,"a":3}\n',
  );
  expect(read.fields).toEqual([{ b: 1 }, { a: Number.NaN }, { a: 3 }]);
  expect(read.host.warnings).toMatchObject([
    { code: "bad-message", count: 3, message: expect.stringContaining("byte 51") },
  ]);
});

test("keys, types and array lengths may drift", async () => {
  const read = await load('{"t":0,"v":0,"r":[1]}\n{"t":1,"v":"N","r":[2,3,4]}\n{"t":2,"v":0.5,"late":true}\n', {
    arrayLimit: 2,
  });
  expect(read.fields).toEqual([
    { v: 0, "r[0]": 1 },
    { "v@string": "N", "r[0]": 2, "r[1]": 3 },
    { v: 0.5, late: true },
  ]);
  expect(read.codes).toEqual(["type-changed", "array-clamped"]);
});

describe("time", () => {
  test("is exact, and takes its unit from the rows together", async () => {
    expect((await load('{"v":1,"stamp":1750000000.123456789}')).times).toEqual([1750000000123456789n]);
    const { times } = await load(`${'{"t":0}\n'.repeat(1500)}{"t":1750000000123}\n{"t":1750000000124}`);
    expect(times.at(-1)).toBe(1750000000124000000n);
  });

  test("tells day from month by any row, or asks", async () => {
    const doubtful = '{"at":"01/02/1970 00:00"}\n'.repeat(1500);
    expect((await load(`${doubtful}{"at":"01/13/1970 00:00"}`)).times[0]).toBe(86_400n * SECOND);
    await expect(load(doubtful)).rejects.toThrow("`timeFormat`");
  });

  test("follows the flags, and falls back to the row number", async () => {
    const text = '{"h":{"up_ms":5}}\n{"h":{"up_ms":6}}';
    expect(await load(text)).toMatchObject({ times: [0n, SECOND], codes: ["no-time-column"] });
    expect((await load(text, { timeColumn: "h.up_ms" })).times).toEqual([5_000_000n, 6_000_000n]);
    expect((await load(lines, { rowTime: true })).fields[2]).toMatchObject({ t: 2 });
  });

  test("that is missing costs its row", async () => {
    expect(await load('{"meta":1}\n{"t":1}\n{"t":"n/a"}\n')).toMatchObject({ times: [SECOND], codes: ["bad-time"] });
  });
});

test("an export loads as the topics that it came from", async () => {
  const { host } = await load(
    '{"time":"112614307000","topic":"imu","fields":{"g[0]":"NaN","id":"18446744073709551615"}}\n' +
      '{"time":"112614308000","topic":"gps","fields":{"id":"12"}}\n',
  );
  expect(host.rows("imu")).toEqual([{ time: 112614307000n, fields: { "g[0]": Number.NaN, id: 2n ** 64n - 1n } }]);
  expect(host.rows("gps")).toEqual([{ time: 112614308000n, fields: { id: "12" } }]);
});

test.each([
  ["", "empty"],
  ["[]", "empty"],
  ["t,v\n0,1\n", "no JSON rows"],
  ['{"t":0,"v', "ends inside its first row"],
  [`{"t":0}\n{"a":${"[".repeat(200)}`, "byte 8: its nesting passes the limit of 128"],
])("what is of no use is refused with the cause (%#)", (text, cause) => expect(load(text)).rejects.toThrow(cause));

test("rows may straddle the pieces of a large file", async () => {
  const rows = Array.from({ length: 3000 }, (_, t) => ({ t, ok: true, note: "é".repeat(t % 700) }));
  for (const text of [JSON.stringify(rows), rows.map((row) => JSON.stringify(row)).join("\n")]) {
    const read = await load(text);
    expect([read.fields, read.codes]).toEqual([rows.map(({ ok, note }) => ({ ok, note })), []]);
  }
});

test("a file gives rows or a clear error, wherever it is cut or changed", async () => {
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\\n\0#'))));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(SHAPES)),
      fc.array(edit),
      fc.nat(300),
      async (text, edits, end) => {
        const bytes = new TextEncoder().encode(text);
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        const outcome = await load(bytes.subarray(0, end)).catch((error) => error);
        expect(outcome instanceof PjError || outcome.times.length > 0).toBe(true);
      },
    ),
  );
});
