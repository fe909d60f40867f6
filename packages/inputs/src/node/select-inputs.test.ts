import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CONTRACT_VERSION, fail, ok, WarningLog } from "@pj/base";
import * as csv from "@pj/csv";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test } from "vitest";
import { describeInputs, selectInputs } from "./index.js";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "pj-inputs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("a bad file of a folder throws, unless it may be skipped, which is then reported", async () => {
  const folder = folderWith({ "a.csv": "", "b.csv": "t,v\n1,2\n" });
  await expect(selectInputs(new Runtime({ plugins: [csv] }), [folder])).rejects.toMatchObject({ code: "empty-file" });
  const log = new WarningLog();
  const report = { warn: (code, message) => log.add(code, message) };
  const described = await describeInputs(new Runtime({ plugins: [csv] }), [folder], { skipUnreadable: true, report });
  expect([described, log.list()]).toMatchObject([[{ name: "b.csv" }], [{ code: "skipped-file" }]]);
});

test("loading again for a path that was not spelt out leaves the runtime's other datasets alone", async () => {
  const folder = folderWith({ "a.csv": "t,x/v\n1,2\n", "b.csv": "t,w\n1,3\n" });
  const runtime = new Runtime({ plugins: [csv] });
  await selectInputs(runtime, [join(folder, "b.csv")]);
  await selectInputs(runtime, [join(folder, "a.csv")], { series: ["x/v"] });
  expect(runtime.datasets.map(({ name }) => name)).toEqual(["b.csv", "a.csv"]);
});

test("a live source that fails ends the call with its reason", async () => {
  const openStream = async () =>
    ok({ ended: Promise.resolve(fail("read-failed", "unplugged")), close: async () => {} });
  const plugins = [{ manifest: { name: "bad", contractVersion: CONTRACT_VERSION, schemes: ["bad"] }, openStream }];
  await expect(selectInputs(new Runtime({ plugins }), ["bad://"], { durationMs: 1e12 })).rejects.toThrow("unplugged");
});
