import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../test/load.js";

const S = 10n ** 9n;

test.each([
  ["in another order", "t,volts,amps\n0,12.1,1\nt,amps,volts\n1,3,11.9\n"],
  ["with the time elsewhere", "t,volts,amps\n0,12.1,1\namps,t,volts\n3,1,11.9\n"],
  ["after a header with no rows", "t,amps,volts\nt,volts,amps\n0,12.1,1\nt,volts,amps\nt,amps,volts\n1,3,11.9\n"],
  ["with a byte-order mark and quotes", '\uFEFF"t","volts","amps"\r\n0,12.1,1\r\n\uFEFF"t","amps","volts"\r\n1,3,11.9'],
  ["in a comment", "# t volts amps\n0 12.1 1\n# t jumped here\n# t amps volts\n1 3 11.9\n"],
  ["with another unit of time", "t_s,volts,amps\n0,12.1,1\ntime_ms,amps,volts\n1000,3,11.9\n"],
  ["with its own units", "t;volts;amps\ns;V;A\n0;12,1;1\n\nt;amps;volts\nms;A;V\n1000;3;11,9\n"],
  ["below a title", "Rig,,\nt,volts,amps\n0,12.1,1\n,,\nRig,,\nrate,100,Hz\nt,amps,volts\n1,3,11.9\n"],
])("a header that comes again %s names the rows below it", async (_, text) => {
  const { times, fields, codes } = await load(text);
  expect({ times, fields, codes }).toEqual({
    times: [0n, S],
    fields: [
      { volts: 12.1, amps: 1 },
      { volts: 11.9, amps: 3 },
    ],
    codes: [],
  });
});

test("it may have new columns, or fewer", async () => {
  const { fields, codes } = await load("t,a\n0,1\nt,mode,c,a,d\n1,up,2,3,4\n2,up,5,6,7\nt,c\n3,8\nt,x\n4,9\n");
  const middle = [
    { mode: "up", c: 2, a: 3, d: 4 },
    { mode: "up", c: 5, a: 6, d: 7 },
  ];
  expect([fields, codes]).toEqual([[{ a: 1 }, ...middle, { c: 8 }, { x: 9 }], []]);
});

test("its notes and units are kept, and values in another unit stay apart", async () => {
  const text = "rig: A\ngain: 4\nt,u\ns,V\n0,1\nrig: A\ngain: 8\nt,u,i\ns,mV,A\n1,900,2\n";
  const { fields, codes, metadata } = await load(text);
  expect([fields, codes]).toEqual([[{ u: 1 }, { "u@mV": 900, i: 2 }], ["type-changed"]]);
  expect(metadata).toEqual({ rig: "A", gain: "4", gain_2: "8", "unit.u": "V", "unit.u@mV": "mV", "unit.i": "A" });
});

test("a table with no time, or with only words, has them too", async () => {
  expect((await load("a,b\n1,2\nb,a\n3,4\n")).fields).toEqual([
    { a: 1, b: 2 },
    { a: 4, b: 3 },
  ]);
  expect((await load("a,b\nx,y\nb,a\nz,w\n")).fields).toEqual([
    { a: "x", b: "y" },
    { a: "w", b: "z" },
  ]);
});

test("rows below a header with no time are left out and counted", async () => {
  const { fields, warnings } = await load("t,a,b\n0,1,2\na,b\n3,4\n");
  expect([fields, warnings]).toMatchObject([[{ a: 1, b: 2 }], [{ code: "bad-time", count: 1 }]]);
});

test.each([
  "t,a,b\n0,1,2\nWARN,low,battery\n1,3,4\n",
  "t a b\n0 1 2\nt sync lost\n1 3 4\n",
  "t,a,b\n0,1,2\nt,12:00,\n1,3,4\n",
])("a message between rows is no header: %j", async (text) => {
  expect(await load(text)).toMatchObject({
    fields: [
      { a: 1, b: 2 },
      { a: 3, b: 4 },
    ],
    codes: ["bad-time"],
  });
});

test("any run of sections gives each value under its own name, across blocks and pieces of the file", async () => {
  const section = fc.record({
    names: fc.shuffledSubarray(["a", "b", "c", "d"], { minLength: 1 }),
    timeAt: fc.nat(4),
    rowCount: fc.constantFrom(1, 2, 70, 30_000),
    notes: fc.constantFrom("", "boot 7\n", "\n# log\ngain: 2\n"),
  });
  const property = fc.asyncProperty(fc.array(section, { minLength: 2, maxLength: 5 }), async (sections) => {
    const expected = [];
    const lines = sections.flatMap(({ names, timeAt, rowCount, notes }) => {
      const header = names.toSpliced(timeAt, 0, "time");
      const rows = Array.from({ length: rowCount }, () => {
        const row = Object.fromEntries(names.map((name) => [name, name.charCodeAt(0) * 1e6 + expected.length + 0.5]));
        const time = expected.push(row);
        return header.map((name) => row[name] ?? time).join();
      });
      return [notes + header.join(), ...rows];
    });
    const { times, fields, codes } = await load(`${lines.join("\n")}\n`);
    const differs = (row, i) =>
      times[i] !== BigInt(i + 1) * S || ["a", "b", "c", "d"].some((name) => row[name] !== fields[i][name]);
    expect([codes, fields.length, expected.findIndex(differs)]).toEqual([[], expected.length, -1]);
  });
  await fc.assert(property, { seed: 3, numRuns: 15 });
});

test.each([
  ["1,2t,b,a", []],
  ["1,2,5t,b,a", [{ a: 2 }]],
  ["1,2,t,b,a", [{ a: 2 }]],
  ["1t,b,a", []],
  ["1,2,5\0\0\0t,b,a", [{ a: 2 }]],
])("a header that breaks into a cut row, as in %j, names the rows below it", async (line, whole) => {
  const { fields, codes } = await load(`t,a,b\n0,1,2\n${line}\n2,3,4\n`);
  expect([fields, codes.length]).toEqual([[{ a: 1, b: 2 }, ...whole, { a: 4, b: 3 }], 1]);
});

test("a summary below the table gives it no samples", async () => {
  const { fields, codes } = await load("t,a\n0,1\n1,2\n\nmin,max,mean\n1,2,1.5\n");
  expect([fields, codes]).toEqual([[{ a: 1 }, { a: 2 }], ["bad-time"]]);
});

test("a summary as wide as the table gives it no samples, and a message as wide costs no row", async () => {
  const table = "t,a,b\n0,1,2\n1,3,4\n\n";
  const rows = [
    { a: 1, b: 2 },
    { a: 3, b: 4 },
  ];
  expect((await load(`${table}Count,Mean a,max_b\n2,2,4\n`)).fields).toEqual(rows);
  expect((await load(`${table}WARN,motor,max current\n2,2,4\n`)).fields).toEqual([...rows, { a: 2, b: 4 }]);
});

test("a table with another delimiter does not pass for notes in silence", async () => {
  expect((await load("t,a\n0,1\n1,2\nt;a\n2;3,5\n")).warnings).toMatchObject([{ code: "corrupt", count: 2 }]);
});

test("a message above a short row costs no other row", async () => {
  expect((await load("t,a,b\n0,1,2\nWARN,low\n1,3\n2,5,6\n")).fields).toEqual([
    { a: 1, b: 2 },
    { a: 3 },
    { a: 5, b: 6 },
  ]);
});
