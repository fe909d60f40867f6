import { bytesSource } from "@pj/base";
import { expect, test } from "vitest";
import { BUILDERS, steady } from "../test/lazy-files.js";
import { open } from "./index.js";

const csv = (messages) =>
  Buffer.from(`time,v,note\n${messages.map(({ ms, v }) => `${ms},${v},note ${v} of a long file`).join("\n")}`);
const FILES = { ...BUILDERS, csv };

async function contentsOf(source) {
  const runtime = await open(source, { arrayLimit: 2 });
  const arrays = runtime.datasets[0].objectTopics.map(({ entryCount }) => entryCount);
  const series = runtime.listSeries().map((info) => [info.name, runtime.seriesOf(info).readValues().join()]);
  return JSON.stringify([series, arrays, runtime.datasets[0].warnings]);
}

test.each([
  ["mcap", 50_000],
  ["bag", 50_000],
  ["ulg", 170_000],
  ["csv", 100_000],
])("the reader of %s uses no bytes after it has handed them back", async (format, count) => {
  const plain = bytesSource(`run.${format}`, await FILES[format](steady(count)));
  let spareCount = 0;
  const read = async (byteOffset, byteLength, spare) => {
    if (spare?.fill(0xaa)) spareCount++;
    return new Uint8Array(await plain.read(byteOffset, byteLength));
  };
  expect((await contentsOf({ ...plain, read })) === (await contentsOf(plain))).toBe(true);
  expect(spareCount).toBeGreaterThan(0);
});
