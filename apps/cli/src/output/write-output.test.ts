import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, lstatSync, openSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
import { folderWith, PJ } from "../../test/run-pj.js";
import { startPj } from "../../test/start-pj.js";

const TABLE = "t,v\n0,1\n1,2\n";
const LINES = '{"t":0,"v":1}\n{"t":1,"v":2}\n';
const SCRIPT = 'inputs = { "v" }\nfunction calc(t, v) return v end\n';

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => [file, readFileSync(join(folder, file), "latin1")]);

test.each([
  "export d -o d/a.csv",
  "export d -o d/deep/../deep/b.csv",
  "export d --recording deep/b.csv -o d/a.csv",
  "export d -o soft.csv",
  "export d -o hard.csv",
  "export soft.csv -o d/a.csv",
  "export d/a.csv --script s.lua --format csv -o s.lua",
  "plot d/a.csv -o soft.svg",
  "archive d/a.csv d/a.csv --force",
  "archive hard.csv d --force",
])("`pj %s` is refused, and changes no file", async (args) => {
  const folder = folderWith({ "d/a.csv": TABLE, "d/deep/b.csv": TABLE, "s.lua": SCRIPT });
  for (const name of ["soft.csv", "soft.svg"]) symlinkSync("d/a.csv", join(folder, name));
  linkSync(join(folder, "d/a.csv"), join(folder, "hard.csv"));
  const before = contentsOf(folder);
  expect(await runInProcess(folder, args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("would be lost"),
  });
  expect(contentsOf(folder)).toEqual(before);
});

test("no file of a journal, or of an archive in a folder, can be exported onto", async () => {
  const folder = folderWith({ "a.csv": TABLE });
  spawnSync(process.execPath, [PJ, "record", "-", "-o", "runs/one"], { cwd: folder, input: LINES });
  await runInProcess(folder, "archive packed/ a.csv");
  const before = contentsOf(folder);
  for (const input of ["runs", "runs/one", "packed"]) {
    const files = before.filter(([file]) => file.startsWith(input));
    expect(files.length).toBeGreaterThan(2);
    for (const [file] of files)
      expect((await runInProcess(folder, `export ${input} --format csv -o ${file}`)).status, file).toBe(2);
  }
  expect(contentsOf(folder)).toEqual(before);
});

test("the file that standard input reads is an input", () => {
  const folder = folderWith({ "a.jsonl": LINES });
  const stdio = [openSync(join(folder, "a.jsonl"), "r"), "pipe", "pipe"];
  expect(spawnSync(process.execPath, [PJ, "export", "-", "-o", "a.jsonl"], { cwd: folder, stdio }).status).toBe(2);
  expect(contentsOf(folder)).toEqual([["a.jsonl", LINES]]);
});

test.each(["plot d -o d/out.svg", "archive d/out.zip d --force"])(
  "`pj %s` can be run again, as that file of the folder is not read",
  async (args) => {
    const folder = folderWith({ "d/a.csv": TABLE });
    expect([(await runInProcess(folder, args)).status, (await runInProcess(folder, args)).status]).toEqual([0, 0]);
  },
);

test.each(["export a.csv -o link.csv", "archive link.csv a.csv --force"])(
  "after `pj %s` the file has its old mode, and the link is a link",
  async (args) => {
    const folder = folderWith({ "a.csv": TABLE, old: "old" });
    chmodSync(join(folder, "old"), 0o640);
    symlinkSync("old", join(folder, "link.csv"));
    expect((await runInProcess(folder, args)).status).toBe(0);
    expect(statSync(join(folder, "old")).mode & 0o777).toBe(0o640);
    expect(readFileSync(join(folder, "old"), "latin1")).not.toBe("old");
    expect(lstatSync(join(folder, "link.csv")).isSymbolicLink()).toBe(true);
  },
);

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "an export that %s interrupts leaves only what was there",
  async (signal) => {
    const endless = `export const manifest = { name: "endless", contractVersion: 1, exportFormat: "endless" };
    export async function* writeTable() {
      for (let piece = 0; ; piece++) {
        yield new Uint8Array(8);
        await new Promise((resolve) => setTimeout(resolve, 10));
        if (piece === 3) console.error("writing");
      }
    }`;
    const folder = folderWith({ "a.csv": TABLE, "endless.mjs": endless, "out.endless": "old" });
    const before = contentsOf(folder);
    const [plugin, input, output] = ["endless.mjs", "a.csv", "out.endless"].map((name) => join(folder, name));
    const { child, ended, shows } = startPj(["--plugin", plugin, "export", input, "-o", output]);
    await shows("stderr", /writing/);
    child.kill(signal);
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("was not written") });
    expect(contentsOf(folder)).toEqual(before);
  },
);
