import { expect, test } from "vitest";
import { buildMcap } from "../../../../packages/formats/mcap/test/build-mcap.js";
import { folderWith, runPj } from "../../test/run-pj.js";

const WATCHER = `process.on("worker", () => console.error("a thread"));
export const manifest = { name: "watcher", contractVersion: 1, extensions: [".none"] };
export function readFile() {}`;

test("--workers decodes on threads, and packs the same rows", async () => {
  const folder = folderWith({ "run.mcap": await buildMcap(), "watcher.mjs": WATCHER });
  const pack = async (workers) => {
    const zip = `${workers}.zip`;
    const { stderr } = await runPj(folder, [
      "archive",
      zip,
      "run.mcap",
      "--workers",
      workers,
      "--plugin",
      "./watcher.mjs",
    ]);
    return [stderr.includes("a thread"), (await runPj(folder, ["export", zip, "--json"])).lines()];
  };
  const [[, rows], pooled] = [await pack("0"), await pack("1")];
  expect([rows.length, pooled]).toEqual([40, [true, rows]]);
});
