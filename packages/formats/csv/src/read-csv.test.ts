import { unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvFile, load, summarize } from "../test/load.js";
import { readCsv } from "./read-csv.js";

const SECOND = 1_000_000_000n;
const table = (cells, delimiter = ",") =>
  `t${delimiter}v\n${cells.map((cell, i) => `${i}${delimiter}${cell}\n`).join("")}`;
const many = (cell) => Array.from({ length: 400 }, () => cell);

async function column(cells, delimiter) {
  const { fields, types, codes } = await load(table(cells, delimiter));
  return { values: fields.map(({ v }) => v), type: types.v, codes };
}

describe("a column's type", () => {
  test.each([
    ["float64", ["3e-06", "-2E+3", "", ".5", "+7", "-0"], [3e-6, -2000, undefined, 0.5, 7, -0]],
    ["float64", ["0x1F", "NaN", "-inf", "Infinity", "−1.5"], [31, Number.NaN, -Infinity, Infinity, -1.5]],
    ["float64", ["(1.25)", "2.5-", "３．５", "－４"], [-1.25, -2.5, 3.5, -4]],
    ["string", ["(1)", "(2)", "3-"], ["(1)", "(2)", "3-"]],
    ["float64", ["1", "9007199254740992"], [1, 2 ** 53]],
    ["int64", ["7", "-9007199254740993", "9223372036854775807"], [7n, -9007199254740993n, 2n ** 63n - 1n]],
    ["uint64", ["1", "18446744073709551615", "0xFFFFFFFFFFFFFFFF"], [1n, 2n ** 64n - 1n, 2n ** 64n - 1n]],
    ["bool", ["true", "FALSE", ""], [true, false, undefined]],
    ["string", ["09", "B", "C"], ["09", "B", "C"]],
    ["string", ["true", "maybe"], ["true", "maybe"]],
    ["string", ["192.168.100.200"], ["192.168.100.200"]],
  ])("is %s for %j", async (type, cells, values) => {
    expect(await column(cells)).toEqual({ type, values, codes: [] });
  });

  test.each([
    ["int64", [...many("1"), "9007199254740993"], 1n, 9007199254740993n],
    ["uint64", [...many("9007199254740993"), "9223372036854775808"], 9007199254740993n, 2n ** 63n],
    ["float64", [...many("9007199254740994"), "0.5"], 9007199254740994, 0.5],
    ["string", [...many("1.50"), ...many("a"), "b"], "1.50", "b"],
    ["float64", [...many(""), "4.5"], undefined, 4.5],
    ["bool", [...many(""), "true"], undefined, true],
  ])("becomes %s through a late cell", async (type, cells, first, last) => {
    const read = await column(cells);
    expect([read.type, read.values[0], read.values.at(-1), read.codes]).toEqual([type, first, last, []]);
  });

  test("stays a number despite other text", async () => {
    expect(await column(["1", "oops", "3"])).toEqual({
      type: "float64",
      values: [1, undefined, 3],
      codes: ["bad-cell"],
    });
    expect(await column(["#DIV/0!", "N/A", "3"])).toMatchObject({ type: "float64", codes: ["bad-cell"] });
  });

  test("warns if it cannot hold an integer exactly", async () => {
    expect(await column(["-1", "18446744073709551615"])).toMatchObject({ type: "float64", codes: ["rounded"] });
  });

  test("owes nothing to a row that is left out", async () => {
    const { types, codes } = await load("t,v\n0,9007199254740993\nt,v\nMean,0.5\n");
    expect([types, codes]).toEqual([{ v: "int64" }, ["bad-time"]]);
  });
});

test("every number is the one that Number gives, whichever path reads it", async () => {
  const number = fc.stringMatching(/^-?[0-9]{1,11}(\.[0-9]{0,11})?(e-?[0-9])?$/, { size: "max" });
  await fc.assert(
    fc.asyncProperty(fc.array(number, { minLength: 20 }), fc.constantFrom(",", ";"), async (some, delimiter) => {
      const cells = ["0.5", ...some];
      const written = delimiter === "," ? cells : cells.map((cell) => cell.replace(".", ","));
      expect((await column(written, delimiter)).values).toEqual(cells.map(Number));
    }),
  );
});

test("runs of plain numbers read as the same cells do in quotes, which takes the slow way", async () => {
  const usual = fc.constantFrom("1", "-7", "0.25", "-12.5", "1.234");
  const cell = fc.oneof({ arbitrary: usual, weight: 30 }, fc.constantFrom("", "x", "1e3", "9007199254740993", "2 "));
  const rows = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 40, maxLength: 80 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom("a,t,b", "t,a,b", "a,b,t", "a,b,c"),
      fc.constantFrom("\n", "\r\n"),
      async (body, header, end) => {
        const text = [header, "1,2,3", ...body.map(String)].join(end);
        expect(await load(text)).toEqual(await load(text.replace(/[-\d.e]+(?=[,\r\n]|$)/g, '"$&"')));
      },
    ),
  );
});

describe("a mark in a number", () => {
  test.each([
    [",", ['"1,200"', '"1,234.5"', '"1,000,000"'], [1200, 1234.5, 1e6], []],
    [";", ["1.200", "1.234,5", "1\u00a0234,5"], [1200, 1234.5, 1234.5], []],
    [";", ["1,200", "2,500"], [1.2, 2.5], []],
    [";", ["1.200", "2.500"], [1.2, 2.5], []],
    [";", ["1.5", "2,5", "1.250", "1,250"], [1.5, 2.5, 1.25, 1.25], []],
    [",", ['"1,200"', "3"], [1200, 3], ["number-guessed"]],
    ["\t", ["1,200", "3"], [1.2, 3], ["number-guessed"]],
  ])("between %j is read from the whole of %j", async (delimiter, cells, values, codes) => {
    expect(await column(cells, delimiter)).toEqual({ type: "float64", values, codes });
  });

  test("may be settled by the last row", async () => {
    expect((await column([...many("1.200"), "0,5"], ";")).values[0]).toBe(1200);
  });
});

describe("time", () => {
  test("keeps every nanosecond, and the order of arrival", async () => {
    const times = [1750000000123456790n, 1750000000123456789n, 1750000000123456789n];
    expect((await load(`%time,x\n${times.join(",1\n")},1\n`)).times).toEqual(times);
    expect((await load("time,x\n1750000000.123456789,1\n-0.0000000015,2\n")).times).toEqual([times[1], -2n]);
  });

  test("takes its unit from all the rows", async () => {
    const { times, fields } = await load(`t,v\n${many("0,\n").join("")}1750000000123,7\n`);
    expect([times.at(-1), fields.at(-1)]).toEqual([1750000000123000000n, { v: 7 }]);
  });

  test.each([
    ["Date,v\n45829,1\n45830,2\n", ["21T00:00:00", "22T00:00:00"]],
    ["v,DateTime\n1,45829.50000000\n2,45829.50001157\n", ["21T12:00:00", "21T12:00:01"]],
    ["Date/Time;v\n45829,5;1,5\n45829,75;2,5\n", ["21T12:00:00", "21T18:00:00"]],
    ["Date,Time,v\n45829,0.75,1\n45830,0.25,2\n", ["21T18:00:00", "22T06:00:00"]],
    ["Date,Time,v\n45829,23:59:59,1\n45830,00:00:01,2\n", ["21T23:59:59", "22T00:00:01"]],
  ])("may be a spreadsheet's day numbers, under a name for dates: %j", async (text, days) => {
    const { times, codes } = await load(text);
    expect([times, codes]).toEqual([days.map((day) => BigInt(Date.parse(`2025-06-${day}Z`)) * 1_000_000n), []]);
  });

  test.each([1, 10, 60])(
    "may be day numbers under any name for time, %i s apart and with five decimals",
    async (step) => {
      const rows = Array.from({ length: 200 }, (_, i) => `${(45_829.5 + (i * step) / 86_400).toFixed(5)},${i}\n`);
      const { times, codes } = await load(`Timestamp,v\n${rows.join("")}`);
      const wantedMs = Date.parse("2025-06-21T12:00:00Z") + 199_000 * step;
      expect(Math.abs(Number(times.at(-1) / 1_000_000n) - wantedMs)).toBeLessThan(450);
      expect(codes).toEqual([]);
    },
  );

  test.each([
    [1000, []],
    [10_000, []],
    [144, ["time-unit-guessed"]],
  ])("may be seconds since midnight, at %i Hz", async (hz, wanted) => {
    const rows = Array.from({ length: 200 }, (_, i) => `${(45_829 + i / hz).toFixed(5)},${i}\n`);
    const { times, codes } = await load(`Time,v\n${rows.join("")}`);
    expect([times[0], codes]).toEqual([45_829n * SECOND, wanted]);
  });

  test.each(["currentMillis", "tick_ms", "device_time_ms"])("may be a counter named %s", async (name) => {
    expect((await load(`${name},v\n1000,1\n2000,2\n`)).times).toEqual([SECOND, 2n * SECOND]);
  });

  test("is not a temperature that is named t, but may be shuffled", async () => {
    const tableAt = (ts) => load(`t,v\n${ts.join(",1\n")},1\n`);
    const warm = await tableAt([21.5, 21.7, 21.4, 21.5, 21.9, 21.3, 21.6, 21.4, 21.6]);
    expect([warm.codes, warm.fields[1].t]).toEqual([["no-time-column"], 21.7]);
    const sawtooth = Array.from({ length: 70 }, (_, i) => 21.5 + (i % 7) / 10);
    expect((await tableAt(sawtooth)).codes).toEqual(["no-time-column"]);
    expect((await tableAt([25, 21, 27, 23, 20, 28, 22, 26, 24])).codes).toEqual([]);
  });

  test("points out a doubtful unit", async () => {
    expect((await load("timestamp,v\n20000000,1\n20004000,2\n")).codes).toEqual(["time-unit-guessed"]);
    expect((await load("time,v\n45829.500011574,1\n45829.500185185,2\n45829.500451389,3\n")).codes).toEqual([
      "time-unit-guessed",
    ]);
  });

  test("may be day numbers with all their digits, of which two are enough", async () => {
    const { times } = await load("time,v\n45829.500011574,1\n45829.500023148,2\n");
    expect(times).toEqual([1_750_507_201n * SECOND, 1_750_507_202n * SECOND]);
  });

  test("may be text, in UTC unless it names a zone", async () => {
    const { times } = await load("t,v\n2025-03-30 02:30:00,1\n2025-03-30T04:30:00.000000001+02:00,2\n");
    expect(times).toEqual([1743301800n * SECOND, 1743301800n * SECOND + 1n]);
  });

  test("may be a date and a time of day, of which neither is a field", async () => {
    const read = await load("Date;Time;v\n14.01.1970;00:00:01,5;1\n14.01.1970;;2\n");
    expect(read).toMatchObject({ times: [1_123_201_500_000_000n], types: { v: "float64" }, codes: ["bad-time"] });
    expect(Object.keys(read.types)).toEqual(["v"]);
  });

  test("tells day from month by the last row, or asks for a format", async () => {
    const doubtful = `time,v\n${many("01/02/1970 00:00,1\n").join("")}`;
    expect((await load(`${doubtful}01/13/1970 00:00,1\n`)).times[0]).toBe(86_400n * SECOND);
    await expect(load(doubtful)).rejects.toThrow("`timeFormat`");
    expect((await load(doubtful, { timeFormat: "%d/%m/%Y %H:%M" })).times[0]).toBe(31n * 86_400n * SECOND);
  });

  test("may be hex, or digits in a pattern", async () => {
    expect((await load("t,v\n0x10,1\n")).times).toEqual([16n * SECOND]);
    expect((await load("t,v\n19700102000001,1\n", { timeFormat: "yyyyMMddHHmmss" })).times).toEqual([86_401n * SECOND]);
  });

  test("is the row number on request, and every column is then a field", async () => {
    const read = await load("t,v\n7,1\n\n8,2\n", { rowTime: true, timeUnit: "ms" });
    expect(read).toMatchObject({
      times: [0n, 1_000_000n],
      fields: [
        { t: 7, v: 1 },
        { t: 8, v: 2 },
      ],
      codes: [],
    });
  });

  test("that cannot be read costs its row, and is an error in every row", async () => {
    const { times, warnings } = await load("t,v\n1,1\n,2\n9999999999,3\n2,4\n");
    expect([times, warnings]).toMatchObject([[SECOND, 2n * SECOND], [{ code: "bad-time", count: 2 }]]);
    await expect(load("t,v\nsoon,1\nlater,2\n")).rejects.toThrow(/"soon".*`timeFormat`/);
  });
});

describe("a damaged file", () => {
  test("loses only the cell that was cut", async () => {
    const { fields, warnings } = await load("t,a,b,c\n0,1,2,3\n1,4,5.");
    expect(fields).toEqual([{ a: 1, b: 2, c: 3 }, { a: 4 }]);
    expect(warnings).toMatchObject([{ code: "truncated", message: expect.stringContaining("byte 16") }]);
    expect(await load('t,a,b\n0,1,x\n1,2,"y, z')).toMatchObject({ fields: [{}, { a: 2 }], codes: ["truncated"] });
  });

  test("keeps the rows after a stray quote", async () => {
    expect(await load('t,a\n0,"x\n1,y\n2,"z"\n')).toMatchObject({
      fields: [{ a: '"x' }, { a: "y" }, { a: "z" }],
      codes: ["corrupt"],
    });
  });

  test("tells of rows that are too short or too long", async () => {
    const { fields, codes } = await load("t,a,b\n0,1,2\n1,3\n2,4,5,6\n3,7,8\n");
    expect([fields[1], fields[2], codes]).toEqual([{ a: 3 }, { a: 4, b: 5 }, ["short-row", "bad-cell"]]);
  });

  test("gives data or a clear error, wherever it is cut or changed", async () => {
    const good = new TextEncoder().encode(
      'sep=;\nrig: 2\nt;a;b;c\ns;V;;\n0,5;1.200;"x;""y""";true\n1;0xFF;é;\n2;2e3;2025-06-01;false\n',
    );
    const edit = fc.tuple(fc.nat(good.length - 1), fc.oneof(fc.nat(255), fc.constantFrom(0, 10, 32, 34, 35, 44, 59)));
    await fc.assert(
      fc.asyncProperty(fc.array(edit), fc.nat(good.length), fc.nat(12), async (edits, end, start) => {
        const bytes = good.slice();
        for (const [at, byte] of edits) bytes[at] = byte;
        const host = new RecordingHost();
        const result = await readCsv(csvFile(bytes.subarray(start, end)), host, {});
        const outcome = result.ok ? host.rows("log").length + host.warnings.length > 0 : result.error.code;
        expect([true, "empty-file", "unknown-format", "bad-time", "ambiguous-date"]).toContain(outcome);
      }),
    );
  });
});

describe("a large file", () => {
  const note = (i) => `${"é".repeat(i % 300)}\n"`;
  const text = `t,v,note\r\n${Array.from({ length: 4000 }, (_, i) => `${i},${i / 8},"${note(i)}""\r\n`).join("")}`;
  const fields = Array.from({ length: 4000 }, (_, i) => ({ v: i / 8, note: note(i) }));

  async function read(content, mostHeldCells) {
    const file = csvFile(content);
    const host = new RecordingHost();
    const lengths = [];
    const source = { ...file, read: (at, length) => (lengths.push(length), file.read(at, length)) };
    unwrap(await readCsv(source, host, {}, mostHeldCells));
    const passes = Math.round(lengths.reduce((a, b) => a + b) / file.size);
    return { ...summarize(host), passes, inPieces: Math.max(...lengths) < file.size, doneShare: host.doneShare };
  }

  test("is read once, in pieces", async () => {
    expect(await read(text)).toMatchObject({ fields, passes: 1, inPieces: true, doneShare: 1, codes: [] });
    expect((await read(Buffer.from(`\uFEFF${text}`, "utf16le"))).fields).toEqual(fields);
  });

  test("is read twice if it is too large to hold", async () => {
    expect(await read(text, 1000)).toMatchObject({ fields, passes: 2, codes: [] });
  });

  test("is not read if its topic is not wanted", async () => {
    const source = { name: "log.csv", size: 9, read: () => Promise.reject(new Error("read")) };
    expect((await readCsv(source, new RecordingHost({ wantsTopic: () => false }), {})).ok).toBe(true);
  });

  test("is refused past the limit on fields", async () => {
    await expect(load(`t${",a".repeat(100_001)}\n0\n`)).rejects.toThrow("limit of 100000 fields");
  });
});

test("an accountant's negatives are numbers among other numbers, and labels by themselves", async () => {
  const { fields, codes } = await load('t,a,b,label\n0,(20),20-,(1)\n1,"(1,234.5)",13-,(2)\n2,5,1,(3)\n');
  expect(codes).toEqual([]);
  expect(fields).toEqual([
    { a: -20, b: -20, label: "(1)" },
    { a: -1234.5, b: -13, label: "(2)" },
    { a: 5, b: 1, label: "(3)" },
  ]);
});
