import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { csvFile, load } from "../../test/load.js";
import { readFile } from "../index.js";

const clean = "t,volt,mode\n0.5,11.9,café\n1,-2,€ b\n";
const expected = {
  times: [500_000_000n, 1_000_000_000n],
  fields: [
    { volt: 11.9, mode: "café" },
    { volt: -2, mode: "€ b" },
  ],
  codes: [],
};
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["commas", clean],
  ["semicolons", clean.replaceAll(",", ";")],
  ["decimal commas", clean.replaceAll(",", ";").replaceAll(".", ",")],
  ["decimal commas in quotes", 't,volt,mode\n"0,5","11,9",café\n1,-2,€ b\n'],
  ["tabs", clean.replaceAll(",", "\t")],
  ["tabs and decimal commas", clean.replaceAll(",", "\t").replaceAll(".", ",")],
  ["bars", clean.replaceAll(",", " | ")],
  ["a Markdown table", "| t | volt | mode |\n|---|---|---|\n| 0.5 | 11.9 | café |\n| 1 | -2 | € b |\n"],
  ["aligned spaces", '  t   volt mode\n0.5   11.9 café  \n  1\t-2 "€ b"\n'],
  ["spaces and a header in a comment", '# made by hand\n# t volt mode\n0.5 11.9 café\n1 -2 "€ b"\n'],
  ["a header in a comment", `# ${clean}`],
  ["Windows line ends", clean.replaceAll("\n", "\r\n")],
  ["old Mac line ends", clean.replaceAll("\n", "\r")],
  ["no last line end", clean.trimEnd()],
  ["blank rows", `\n${clean.replaceAll("\n", "\n \n,,\n")}`],
  ["spaces around cells", clean.replaceAll(",", " , ")],
  ["every cell in quotes", clean.replace(/[^,\n]+/g, ' "$&" ')],
  ["a delimiter after each row", clean.replaceAll("\n", ",\n")],
  ["a delimiter after each row but the header", clean.replaceAll("\n", ",\n").replace("mode,", "mode")],
  ["a sep= line", `sep=:\n${clean.replaceAll(",", ":")}`],
  ["comments among the rows", clean.replace("\n1", "\n# paused, 2 s\n1")],
  ["zeros after the last row", `${clean}\0\0\0\0\0\0`],
  ["thousands of comments above it", `${"# P=1\n".repeat(1500)}${clean}`],
  ["a title", `Bench report,,\n,,\n${clean}`],
  ["notes that look like rows", `gain,4,\nTime,12:00:00,\nrate,100,Hz\nid,7,\n${clean}`],
  ["group names above the header", `Clock,Power,\n${clean}`],
  ["a units row", clean.replace("\n", "\ns,V,-\n")],
  ["a UTF-8 mark", `\uFEFF${clean}`],
  ["UTF-16", utf16(`\uFEFF${clean}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${clean}`).swap16()],
])("a file with %s reads like a clean one", async (_, content) => {
  expect(await load(content)).toMatchObject(expected);
});

test("a delimiter inside text is not taken for the file's", async () => {
  expect((await load("t,list\n0,1;2;3;4\n1,5;6;7;8\n")).fields[0]).toEqual({ list: "1;2;3;4" });
  expect((await load("t;U, V;I, A\n0,5;1,2;3,4\n")).fields).toEqual([{ "U, V": 1.2, "I, A": 3.4 }]);
  expect((await load("t,a b c\n0,x 1 2\n")).fields).toEqual([{ "a b c": "x 1 2" }]);
  expect((await load("Time sent,mode\n2025-06-01 12:00:00,up\n")).fields).toEqual([{ mode: "up" }]);
  expect((await load("time\n2025-06-01 12:00:00\n")).times).toEqual([1_748_779_200n * 10n ** 9n]);
});

test("quotes hold delimiters, quotes and line ends", async () => {
  const { fields } = await load('"time","amps, left",note\r\n0,2.5,"stop, then\r\n""go"""\r\n1,3,5" disk\r\n');
  expect(fields).toEqual([
    { "amps, left": 2.5, note: 'stop, then\r\n"go"' },
    { "amps, left": 3, note: '5" disk' },
  ]);
});

test("notes and units are kept as metadata, and the time takes its unit", async () => {
  const { metadata, times } = await load("Bench run\nrig: bench 2\n# gain = 4\nby,Ada\n\nt,v\n[ms],[V]\n5,1\n");
  expect(metadata).toEqual({ note: "Bench run", rig: "bench 2", gain: "4", by: "Ada", "unit.v": "V" });
  expect(times).toEqual([5_000_000n]);
});

test("a header and units are found with no name for time", async () => {
  const { fields, metadata } = await load("site,north\n\nvolt,amp\nV,A\n1,2\n3,4\n");
  expect([fields[0], metadata]).toEqual([
    { volt: 1, amp: 2 },
    { site: "north", "unit.volt": "V", "unit.amp": "A" },
  ]);
});

test("with no header, columns are numbered", async () => {
  expect(await load("5,a\n6,b\n")).toMatchObject({
    fields: [{ column_1: 5, column_2: "a" }, {}],
    codes: ["no-time-column"],
  });
  expect((await load("5 1\n6 2\n", { timeColumn: "column_1" })).times).toEqual([5_000_000_000n, 6_000_000_000n]);
  expect(await load("2025-06-01 12:00:00,1\n")).toMatchObject({ fields: [{ column_2: 1 }], codes: [] });
});

test("names may be numbers, missing, repeated or __proto__", async () => {
  expect((await load("t,1,2\n0,5,6\n")).fields).toEqual([{ 1: 5, 2: 6 }]);
  const { fields, codes } = await load("t,amp,,amp,amp_2,__proto__\n0,1,2,3,4,5\n");
  expect(Object.keys(fields[0])).toEqual(["amp", "column_3", "amp_3", "amp_2", "__proto__"]);
  expect(codes).toEqual(["duplicate-name"]);
});

test("a first row of bad cells is still a row", async () => {
  expect(await load("t,a,b\n0,err,err\n1,2,3\n2,3,4\n")).toMatchObject({ fields: [{}, {}, {}], metadata: {} });
});

test("a first row with a bad time is not taken for units", async () => {
  expect(await load("t,v\nsoon,1\n1,2\n2,3\n")).toMatchObject({ fields: [{}, {}], codes: ["bad-time"] });
});

test("channels may be named by number, with no name for time", async () => {
  expect((await load("x,1,2\n5,6,7\n")).fields).toEqual([{ x: 5, 1: 6, 2: 7 }]);
});

test.each(["Time [ms] speed [m/s]", "Time in ms   speed [m/s]"])("between spaces, %s is two names", async (header) => {
  expect(await load(`${header}\n1 2\n`)).toMatchObject({
    times: [1_000_000n],
    fields: [{ "speed [m/s]": 2 }],
    codes: [],
  });
});

test("a header with too few names is pointed out", async () => {
  expect(await load("t,a\n0,1,2\n")).toMatchObject({ fields: [{ a: 1, column_3: 2 }], codes: ["short-header"] });
});

test("a header alone gives fields and says that there are no rows", async () => {
  expect(await load("t,volt\n")).toMatchObject({ times: [], types: { volt: "float64" }, codes: ["no-rows"] });
});

test("what holds no table is refused with the cause", async () => {
  for (const content of ["", "\uFEFF", " \n\n", ",,\n"]) await expect(load(content)).rejects.toThrow("empty");
  await expect(load(Uint8Array.from({ length: 256 }, (_, i) => i))).rejects.toThrow("not text");
  const prose = await readFile(csvFile("Dear all,\nsee below\n", "readme.txt"), new RecordingHost(), {});
  expect(prose).toMatchObject({ error: { code: "unknown-format" } });
});
