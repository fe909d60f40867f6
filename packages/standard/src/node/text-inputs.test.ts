import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { bytesSource } from "@pj/base";
import { findRecordings } from "@pj/inputs/node";
import * as stdin from "@pj/stdin";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRuntime, open } from "../index.js";

const csv = (name) => ["t,", name, "\n1,2.5\n"];
const json = (name) => ['{"timestamp":1,"', name, '":2.5}\n'];
const join8 = (parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const utf16 = (parts) => Buffer.from(parts.join(""), "utf16le");

async function fromFile(name, bytes, options) {
  const runtime = createRuntime();
  await runtime.load(bytesSource(name, bytes), options);
  return runtime;
}

/** The bytes arrive one at a time, so that every mark and character is split. */
async function fromStream(bytes, options) {
  const input = Readable.from(Array.from(bytes, (byte) => Buffer.of(byte)));
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, "stdin", "get").mockReturnValue(input);
  const runtime = createRuntime({ plugins: [stdin] });
  await (
    await runtime.connect("-", options)
  ).ended;
  return runtime;
}

describe.each([
  ["a CSV file", csv, (bytes, options) => fromFile("a.csv", bytes, options)],
  ["a JSON file", json, (bytes, options) => fromFile("a.jsonl", bytes, options)],
  ["standard input", json, fromStream],
])("%s", (_, textOf, read) => {
  async function summarize(bytes, textEncoding) {
    const runtime = await read(bytes, { textEncoding });
    const [{ name, field }] = runtime.listSeries();
    return [field.path, [...runtime.series(name).readValues()], runtime.datasets[0].warnings];
  }

  test.each([
    ["shift_jis", "電圧", [0x93, 0x64, 0x88, 0xb3]],
    ["windows-1251", "ток", [0xf2, 0xee, 0xea]],
    ["windows-1252", "€°", [0x80, 0xb0]],
  ])("in %s is read when that is named, and is not guessed at", async (encoding, name, bytes) => {
    expect(await summarize(join8(textOf(bytes)), encoding)).toEqual([name, [2.5], []]);
    const [garbled, values, warnings] = await summarize(join8(textOf(bytes)));
    expect([values, warnings]).toEqual([
      [2.5],
      [
        {
          code: "bad-text",
          message: expect.stringContaining("`textEncoding`"),
          count: garbled.split("\uFFFD").length - 1,
        },
      ],
    ]);
  });

  test("goes by its byte-order mark, whatever is named", async () => {
    const parts = ["\uFEFF", ...textOf("é😀")];
    for (const bytes of [join8(parts), utf16(parts), utf16(parts).swap16()])
      expect(await summarize(bytes, "shift_jis")).toEqual(["é😀", [2.5], []]);
  });

  test("counts bad bytes in a named encoding, but not a replacement character that was written", async () => {
    expect((await summarize(join8(textOf([0x61, 0xff])), "euc-kr"))[2]).toMatchObject([{ code: "bad-text", count: 1 }]);
    expect(await summarize(join8(textOf("\uFFFD")))).toEqual(["\uFFFD", [2.5], []]);
  });
});

test("UTF-16 with no mark is refused with the option that reads it, and so is a name that is no encoding", async () => {
  await expect(fromFile("a.csv", utf16(csv("v")))).rejects.toThrow("`textEncoding`");
  expect((await fromFile("a.csv", utf16(csv("v")), { textEncoding: "utf-16le" })).series("v").size).toBe(1);
  await expect(fromFile("a.csv", utf16(csv("v")), { textEncoding: "klingon" })).rejects.toThrow("no text encoding");
});

describe("a workbook", () => {
  const zip = (firstEntry) => join8(["PK\x03\x04", Buffer.alloc(26), firstEntry, Buffer.alloc(40)]);
  const compound = Buffer.from("d0cf11e0a1b11ae100000000", "hex");

  test.each([
    ["a.xlsx", zip("[Content_Types].xml")],
    ["a.ODS", zip("mimetype")],
    ["a.xls", compound],
    ["a.csv", zip("xl/workbook.xml")],
    ["a.csv", compound],
  ])("%s is named as such", async (name, bytes) => {
    await expect(open(bytesSource(name, bytes))).rejects.toThrow(/workbook.*save its sheet as CSV/);
  });

  test("is listed in a folder, unless it has been saved as CSV", async () => {
    const folder = await mkdtemp(join(tmpdir(), "pj-workbook-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    for (const name of ["a.xlsx", "~$a.xlsx", "b.xlsx", "b.csv"]) await writeFile(join(folder, name), zip("xl/"));
    expect((await findRecordings(createRuntime(), folder)).map(({ name }) => name)).toEqual(["a.xlsx", "b.csv"]);
  });
});

test("JSON files that were joined keep the row after each byte-order mark", async () => {
  const runtime = await fromFile("a.jsonl", Buffer.from('\uFEFF{"time":0,"v":1}\n\uFEFF{"time":1,"v":2}\n'));
  expect([[...runtime.series("v").readValues()], runtime.datasets[0].warnings]).toEqual([[1, 2], []]);
});
