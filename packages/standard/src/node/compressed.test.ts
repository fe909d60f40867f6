import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bytesSource } from "@pj/base";
import { expect, onTestFinished, test } from "vitest";
import { buildMcap } from "../../../formats/mcap/test/build-mcap.js";
import { createRuntime, open } from "./index.js";

const CSV = "t,v\n0,1\n1,2\n";
const namesOf = (runtime) => runtime.listSeries().map(({ name }) => name);

async function load(name, bytes, options?) {
  const runtime = createRuntime();
  await runtime.load(bytesSource(name, bytes), options);
  return runtime;
}

test.each([
  ["run.csv.gz", gzipSync(CSV)],
  ["run.CSV.GZ", gzipSync(CSV)],
  ["run.csv", gzipSync(CSV)],
  // A browser may unpack a download, and keep its name.
  ["run.csv.gz", Buffer.from(CSV)],
])("%s is the table inside, under that one's name (%#)", async (name, bytes) => {
  const runtime = await load(name, bytes);
  expect([namesOf(runtime), [...runtime.series("run/v").readDoubles()]]).toEqual([["run/v"], [1, 2]]);
});

test("a format is known by the magic inside, and opens lazily", async () => {
  const mcap = await buildMcap({ count: 500 });
  const [plain, lazy] = [await load("a.mcap", mcap), await load("a.gz", gzipSync(mcap), { lazy: true })];
  await lazy.fetch();
  const rowsOf = ({ datasets }) => datasets[0].topics.map(({ name, rowCount }) => [name, rowCount]);
  expect(rowsOf(lazy)).toEqual(rowsOf(plain));
  expect(lazy.datasets[0].objectTopics).toEqual(plain.datasets[0].objectTopics);
});

test.each([
  ["empty.csv.gz", gzipSync(""), "empty-file"],
  ["twice.csv.gz", gzipSync(gzipSync(CSV)), "unknown-format"],
  ["broken.csv.gz", Buffer.from("\x1f\x8b\x08\0\0\0\0\0\0\0\xff\xff\xff", "latin1"), "corrupt"],
])("%s is refused", async (name, bytes, code) => {
  await expect(load(name, bytes)).rejects.toMatchObject({ code });
});

test("a folder's wrapped recordings are found, and other wrapped files are not", async () => {
  const folder = mkdtempSync(join(tmpdir(), "pj-gz-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["a.csv.gz", "source.tar.gz"]) writeFileSync(join(folder, name), gzipSync(CSV));
  expect(namesOf(await open(folder))).toEqual(["a/v"]);
});
