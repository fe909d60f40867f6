import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
import { folderWith } from "../../test/run-pj.js";

/** The strokes of the first curve in an SVG plot, as lists of `[x, y]`. */
async function strokesOf(csv) {
  const folder = folderWith({ "a.csv": csv });
  await runInProcess(folder, "plot a.csv -o a.svg");
  const [, path] = /<path d="(.*?)"/.exec(readFileSync(join(folder, "a.svg"), "utf8"));
  return path
    .split("M")
    .slice(1)
    .map((stroke) => stroke.split("L").map((point) => point.split(" ").map(Number)));
}

test("NaN leaves a gap, and a bool is drawn in steps", async () => {
  expect(await strokesOf("t,x\n0,1\n1,2\n2,NaN\n3,1\n4,2\n")).toHaveLength(2);
  const [[start, corner, top]] = await strokesOf("t,x\n0,false\n1,true\n");
  expect([corner[1], corner[0]]).toEqual([start[1], top[0]]);
});

test("a spike of one sample among many reaches the top row of a terminal plot", async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i / 100},${i === 7777 ? 50 : 0}\n`).join("");
  const { stdout } = await runInProcess(folderWith({ "a.csv": `t,x\n${rows}` }), "plot a.csv");
  expect(stdout.split("\n").slice(0, 2)).toEqual([expect.stringContaining("a/x"), expect.stringMatching(/[⠁-⣿]/)]);
});
