import { expect, test } from "vitest";
import { tableTopicOf, withoutExtension } from "./index.js";

test.each([
  ["run.csv", "run", "run"],
  ["day.1/run.2.csv", "day.1/run.2", "run.2"],
  ["day.1/run", "day.1/run", "run"],
  ["run.csv.GZ", "run", "run"],
  ["run.jsonl.zst_2#3", "run", "run"],
  ["run.gz", "run", "run"],
  ["day/.csv", "day/.csv", ".csv"],
])("%s is %s for short, and its table is %s", (name, short, topic) => {
  expect([withoutExtension(name), tableTopicOf(name)]).toEqual([short, topic]);
});

test("a table's topic drops only the last extension", () => {
  expect(["run.1.csv", "run", ".csv"].map(withoutExtension)).toEqual(["run.1", "run", ".csv"]);
});
