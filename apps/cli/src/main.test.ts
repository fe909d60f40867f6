import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { folderWith, PJ, runPj } from "../test/run-pj.js";

test("the demo derives, plots in colour and ends by itself", async () => {
  const { status, stdout, stderr } = await runPj(folderWith(), ["demo", "--strict"], { FORCE_COLOR: "1" });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("\x1b[33m━━\x1b[39m error/value");
});

test("a closed pipe ends it quietly", async () => {
  const cwd = folderWith({ "a.csv": `time,x\n${"1,2\n".repeat(100_000)}` });
  const child = spawn(process.execPath, [PJ, "export", "a.csv"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test("--debug adds the stack trace to an error", async () => {
  const { status, stderr } = await runPj(folderWith(), ["info", "none.csv", "--debug"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n.*\n +at /)]);
});

test("plots a PNG", async () => {
  const folder = folderWith({ "a.csv": "time,x\n1,2\n2,3\n" });
  await runPj(folder, ["plot", "a.csv", "-o", "a.png"]);
  const png = readFileSync(join(folder, "a.png"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2000]);
});
