import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
import { folderWith } from "../../test/run-pj.js";
import { ticksForRows, timeAxis, valueAxis } from "./axes.js";
import { terminalLines } from "./terminal.js";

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

test("any range of values gets at least three distinct ticks within it", () => {
  const value = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer());
  fc.assert(
    fc.property(value, value, fc.integer({ min: 6, max: 24 }), (a, b, rows) => {
      const ticks = ticksForRows(valueAxis([{ values: [a, b] }]), rows);
      expect(ticks.length).toBeGreaterThanOrEqual(3);
      expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length);
      for (const { at } of ticks) expect(Math.abs(at - 0.5)).toBeLessThan(0.501);
    }),
  );
});

test("the time axis takes a unit that suits the span, and counts from a date", () => {
  const min = 1_750_000_000_000_000_000n;
  expect(timeAxis({ min: 0n, max: 9_000_000_000n }, 5).title).toBe("time (s)");
  expect(timeAxis({ min, max: min + 4_000_000n }, 4).title).toBe("time (ms after 2025-06-15T15:06:40Z)");
});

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

test("a legend in colour breaks between names", () => {
  vi.stubEnv("FORCE_COLOR", "1");
  const curves = ["a", "b", "c"].map((letter) => ({
    name: letter.repeat(20),
    line: { x: new Float64Array(0), y: new Float64Array(0) },
    values: [0, 1],
  }));
  const lines = terminalLines({ time: { min: 0n, max: 9n }, curves }, { columns: 60, rows: 8 });
  vi.unstubAllEnvs();
  expect(lines.slice(0, 3).map((line) => line.split("━━").length - 1)).toEqual([2, 1, 0]);
});
