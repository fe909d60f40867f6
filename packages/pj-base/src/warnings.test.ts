import { expect, test } from "vitest";
import { WarningLog } from "./index.js";

test("equal warnings add up, and endless different ones keep their count in bounded memory", () => {
  const log = new WarningLog();
  log.add("bad-cell", "row 1", 2);
  for (let row = 1; row <= 1000; row++) log.add("bad-cell", `row ${row}`);
  const warnings = log.list();
  expect(warnings[0]).toEqual({ code: "bad-cell", message: "row 1", count: 3 });
  expect(warnings).toHaveLength(21);
  expect(warnings.reduce((sum, { count }) => sum + count, 0)).toBe(1002);
});

test("several warnings keep their counts under their subject, and a problem counts once", () => {
  const log = new WarningLog();
  const problem = { code: "corrupt", message: "a chunk is damaged" };
  log.addAll([{ ...problem, count: 3 }, problem], "run.mcap");
  expect(log.list()).toEqual([{ code: "corrupt", message: "run.mcap: a chunk is damaged", count: 4 }]);
});
