import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { readLines } from "./read-lines.js";
import { Utf8Converter } from "./to-utf8.js";

async function read(bytes, options = {}) {
  const [host, lines] = [new RecordingHost(), []];
  unwrap(
    await readLines(bytesSource("a", bytes), host, options, (line, isWhole) => lines.push(isWhole ? line : [line])),
  );
  return { lines, codes: host.warnings.map(({ code }) => code) };
}

test.each(["utf8", "utf16le"])(
  "gives the lines of %s with any line end, and marks a last one that has none",
  async (encoding) => {
    expect(await read(Buffer.from("\uFEFFa°\r\nb\n\nc\rd", encoding))).toEqual({
      lines: ["a°", "b", "c", ["d"]],
      codes: [],
    });
  },
);

test("counts bytes that are no text, unless their encoding is named", async () => {
  const bytes = Buffer.from("20 °C\n", "latin1");
  expect(await read(bytes)).toEqual({ lines: ["20 \uFFFDC"], codes: ["bad-text"] });
  expect(await read(bytes, { textEncoding: "windows-1252" })).toEqual({ lines: ["20 °C"], codes: [] });
});

test.each([
  ["efbbbf41", "41"],
  ["fffe4100", "41"],
  ["feff0041", "41"],
  ["efbc81", "efbc81"],
  ["efbb", "efbb"],
])("%s, arriving a byte at a time, is %s in UTF-8", (given, expected) => {
  const converter = new Utf8Converter();
  const pieces = [...Buffer.from(given, "hex")].map((byte) => converter.convert(Uint8Array.of(byte)));
  expect(Buffer.concat([...pieces, converter.convert()]).toString("hex")).toBe(expected);
});
