import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bytesSource } from "@pj/base";
import { describeInputs } from "@pj/inputs/node";
import { expect, onTestFinished, test } from "vitest";
import { listArchived, openArchive, searchArchive, searchArchives } from "../index.js";
import { createRuntime, packRecordings } from "./index.js";

/** Packs a table of these volts, a second apart, as `run.csv`. */
async function archiveOf(...volts) {
  const folder = mkdtempSync(join(tmpdir(), "pj-archives-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [runtime, path] = [createRuntime(), join(folder, "runs.zip")];
  await runtime.load(bytesSource("run.csv", Buffer.from(`t,volts\n${volts.map((v, t) => `${t},${v}\n`).join("")}`)));
  await packRecordings(runtime, [], path);
  return { path, archive: await openArchive(new Blob([readFileSync(path)])) };
}

test("a match in one of several archives has the name under which its recording is listed", async () => {
  const archives = [(await archiveOf(15, 15, 15)).archive, (await archiveOf(15, 12, 15)).archive];
  const { matches } = await searchArchives(archives, { where: "{volts} < 14" });
  expect(matches).toEqual([{ recording: "run.csv_2", from: 1_000_000_000n, to: 1_000_000_000n }]);
  const runtime = createRuntime();
  await runtime.load(listArchived(archives).find(({ name }) => name === "run.csv_2"));
  expect([...runtime.series("volts").readValues()]).toEqual([15, 12, 15]);
});

test("a search refuses another archive's recordings, and a series that none has", async () => {
  const [{ archive }, other] = [await archiveOf(1, 2), await archiveOf(3, 4)];
  const { recordings } = other.archive;
  await expect(searchArchive(archive, { where: "{volts} > 0", recordings })).rejects.toThrow("not of this archive");
  await expect(searchArchive(archive, { where: "{volt} > 0" })).rejects.toMatchObject({ code: "unknown-series" });
});

test("an archive is described from its catalog, unless a range needs its rows", async () => {
  const [{ path }, runtime] = [await archiveOf(15, 12, 15), createRuntime()];
  expect(await describeInputs(runtime, [path])).toMatchObject([{ name: "run.csv", topics: [{ rowCount: 3 }] }]);
  expect(runtime.datasets).toEqual([]);
  expect(await describeInputs(runtime, [path], { from: "1s" })).toMatchObject([{ topics: [{ rowCount: 2 }] }]);
});
