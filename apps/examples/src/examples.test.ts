import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { createRuntime, open } from "@pj/standard/node";
import { expect, test } from "vitest";
import { folderWith, runPj } from "../../cli/test/run-pj.js";
import * as transform from "./custom-transform.js";
import * as loader from "./loader-plugin.js";
import * as toolbox from "./toolbox-plugin.js";

const here = fileURLToPath(new URL("..", import.meta.url));
const printedBy = (name) => execFileSync(process.execPath, [`dist/${name}.js`], { cwd: here, encoding: "utf8" });

test("the datastore alone keeps a spike, a late row and a snapshot", () => {
  expect(printedBy("datastore-alone").split("\n")).toEqual([
    expect.stringMatching(/^60000 samples, drawn with \d{3} points, the lowest at 9 V$/),
    "alarm at 40 s: undervoltage",
    "10001 samples are left, and the snapshot still has 60000",
    "",
  ]);
});

test("the packages wired by hand join a file with an Arrow stream", () => {
  expect(printedBy("wired-by-hand")).toBe("error: -900, -20, -900, -50\nframe at the last sample: 2\n");
});

test.each(["batlog-plugin.ts", "batlog-plugin.test.ts"])("the manual shows %s as it is", (name) => {
  expect(readFileSync(`${here}/../../docs/plugins.md`, "utf8")).toContain(readFileSync(`${here}/src/${name}`, "utf8"));
});

test("the loader reads across its pieces, and counts a bad line and a cut one", async () => {
  const host = new RecordingHost();
  const text = `${"1.5 motor rpm=7\n".repeat(70_000)}2 motor rpm=\n3 motor rpm=1`;
  await loader.readFile(bytesSource("a.kvlog", Buffer.from(`\n${text}`)), host);
  expect(host.rows("motor")).toEqual(Array.from({ length: 70_000 }, () => ({ time: 1_500_000n, fields: { rpm: 7 } })));
  expect(host.warnings.map(({ code }) => code)).toEqual(["bad-message", "truncated"]);
});

test("the transform holds its state between the thresholds, and refuses wrong ones", async () => {
  const runtime = createRuntime({ plugins: [transform] });
  await runtime.load(bytesSource("a.csv", Buffer.from("t,x\n0,27\n1,31\n2,27\n3,24\n")));
  await runtime.derive(["hot = hysteresis({x}, 25, 30)"]);
  expect([...runtime.series("hot").readDoubles()]).toEqual([0, 1, 1, 0]);
  await expect(runtime.derive(["bad = hysteresis({x}, 30)"])).rejects.toThrow("low <= high");
});

test("the toolbox writes each peak to a new dataset", async () => {
  const runtime = await open(`${here}battery.csv`);
  await runtime.runToolbox(toolbox);
  expect([...runtime.series("peaks:amps").samples()]).toEqual([{ time: 1_000_000_000n, value: 40 }]);
});

test("pj takes the loader and the transform as plugins", async () => {
  const plugins = ["--plugin", "dist/loader-plugin.js", "--plugin", "./dist/custom-transform.js"];
  const derive = ["--derive", "hot = hysteresis({temp}, 25, 30)", "--series", "hot"];
  const { stdout } = await runPj(here, ["export", "bench.kvlog", ...plugins, ...derive]);
  expect(stdout).toBe("time,hot/value\n0.000000000,false\n0.500000000,false\n1.000000000,true\n");
});

test("pj takes an installed package as a parser, for the messages that a source hands over", async () => {
  const folder = folderWith({
    "node_modules/bytes/package.json": '{ "type": "module", "exports": "./index.js" }',
    "node_modules/bytes/index.js": `export default {
      manifest: { name: "bytes", contractVersion: 1, magic: ["RAW"], encodings: ["first-byte"] },
      async readFile(source, view) {
        const { value } = await view.ensureParserBinding({ topic: "raw", encoding: "first-byte" });
        return view.pushRawMessage(value, { time: 5n, payload: await source.read(3, 1) });
      },
      createParser: async (channel, view) =>
        ({ ok: true, value: { parse: ({ time, payload }) => view.appendRecord(time, ["byte"], [payload[0]]) } }),
    };`,
    "a.bin": "RAW*",
  });
  const ran = await runPj(folder, ["export", "a.bin", "--plugin", "bytes", "--json"]);
  expect(ran.lines()).toEqual([{ time: "5", topic: "raw", fields: { byte: 42 } }]);
});
