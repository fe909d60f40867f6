import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as csv from "@pj/csv";
import { findInputs } from "@pj/inputs";
import { listRecordings } from "@pj/inputs/node";
import { Runtime } from "@pj/runtime";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { checkRecordings, packRecordings, recordingStatistics } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "pj-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const runtime = new Runtime({ plugins: [csv] });
const filesOf = async (texts: Record<string, string>) =>
  (
    await findInputs(
      runtime,
      Object.entries(texts).map(([name, text]) => new File([text], name)),
    )
  ).recordings;

let archiveCount = 0;
async function archived(files) {
  const path = join(folder, `${archiveCount++}.zip`);
  await packRecordings(runtime, files, path);
  return listRecordings(runtime, [path]);
}

test("an archive gives the results that its files give", async () => {
  const cell = fc.constantFrom("", "nan", "inf", "0.5", "1", "2", "7");
  const table = fc
    .tuple(
      fc.subarray(["a", "b", "m"], { minLength: 2 }),
      fc.oneof(
        ...[cell, fc.constantFrom("1", "2")].map((each) =>
          fc.array(fc.array(each, { minLength: 3 }), { minLength: 1 }),
        ),
      ),
    )
    .map(([names, rows]) => [["t", ...names], ...rows.map((row, i) => [i, ...row.slice(0, names.length)])].join("\n"));
  const rules = [
    ...["{a} > 5", "{a} > 50", "{sum} > 5", "{a} > 50 && where({b}, {m} > 1)", "{a} > 50 && linear({b})"].map(
      (never) => ({ never }),
    ),
    ...["{a} > 5", "{a} > 50", "{sum} > 50", "previous({a}) > 50 && {b} > 0", "{a} > 50 && linear({b})"].map(
      (never) => ({ never, while: "{m} == 2" }),
    ),
    ...["{m} > 0", "{m} > 0 && where({b}, {b} > 50) > 0", "previous({m}) > 0 && {b} > 0"].map((during) => ({
      never: "{a} > 50",
      while: during,
    })),
    { series: "a", max: { below: 5 }, min: { above: 0 } },
    { series: "b", count: { above: 2 } },
    { series: "sum", rms: { below: 5 } },
  ];
  const text = JSON.stringify({ derive: ["sum = {a} + {b}"], rules });
  const ranges = fc.constantFrom({}, {}, { from: "+2s" }, { to: "1s" });
  const verdicts = async (found, range) =>
    (await checkRecordings(runtime, found, text, range)).results.map((result) => ({ ...result, message: "" }));
  await fc.assert(
    fc.asyncProperty(fc.array(table, { minLength: 4, maxLength: 4 }), ranges, async (tables, range) => {
      const files = await filesOf(Object.fromEntries(tables.map((each, i) => [`${i}.csv`, each])));
      expect(await verdicts(await archived(files), range)).toEqual(await verdicts(files, range));
    }),
    { numRuns: 25 },
  );
});

test("a rule that the catalog settles reads no row", async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i},${Math.sin(i)}`);
  const files = await filesOf({ "a.csv": ["t,v", ...rows].join("\n") });
  const bytesFor = async (rule) => {
    const found = await archived(files);
    const { archive } = found[0]!.archived!;
    const before = archive.bytesRead;
    expect((await checkRecordings(runtime, found, `rules: [${rule}]`)).passed).toBe(true);
    return archive.bytesRead - before;
  };
  const scanned = await bytesFor("{ series: v, rms: { below: 1 } }");
  expect(await bytesFor("{ never: '{v} > 1', for: 1s }")).toBeLessThan(scanned / 10);
  expect(await bytesFor("{ never: '{v} > 1', while: '{v} > -2' }")).toBeLessThan(scanned / 10);
  expect(await bytesFor("{ series: v, max: { below: 2 } }")).toBeLessThan(scanned / 10);
});

test("a file that cannot be read fails every rule, and a misspelt glob skips none", async () => {
  const files = await filesOf({ "empty.csv": "", "a.csv": "t,v\n1,1\n" });
  const rules = "rules: [{ never: '{v} > 5', optional: true }]";
  const { passed, results } = await checkRecordings(runtime, files, rules);
  expect([passed, results.map(({ status }) => status)]).toEqual([false, ["unreadable", "pass"]]);
  await expect(checkRecordings(runtime, files, rules, { topics: ["b"] })).rejects.toMatchObject({
    code: "unknown-topic",
  });
});

test("each recording has its own statistics, also if it lacks a series or another is unreadable", async () => {
  const files = await filesOf({
    "a.csv": "t,v,w,m\n1,1,5,x\n2,3,5,y\n",
    "empty.csv": "",
    "b.csv": "t,v,m\n7,4,x\n8,6,x\n",
  });
  const { series, failed, warnings } = await recordingStatistics(runtime, files, {
    series: ["v", "w"],
    by: "m",
    from: "+1s",
  });
  expect(series.map(({ recording, series: name, by, mean }) => [recording, name, by, mean])).toEqual([
    ["a.csv", "a/v", "y", 3],
    ["a.csv", "a/w", "y", 5],
    ["b.csv", "b/v", "x", 6],
    ["b.csv", "w", undefined, undefined],
  ]);
  expect([failed.length, warnings.map(({ code }) => code)]).toEqual([1, ["unknown-series"]]);
  await expect(recordingStatistics(runtime, files, { series: ["nope"] })).rejects.toMatchObject({
    code: "unknown-series",
  });
});
