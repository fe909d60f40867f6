import { expect, test } from "vitest";
import { withoutSeries, withRun } from "./runs.js";

const table = (name, topic, fields) => ({ name, topics: [{ name: topic, fields }], imageTopics: [] });
const catalog = { datasets: [table("good.csv", "good", ["x", "y", "z"]), table("bad.csv.gz", "bad", ["x", "y"])] };
const good = (field) => ({ dataset: "good.csv", topic: "good", field });
const bad = (field) => ({ dataset: "bad.csv.gz", topic: "bad", field });

test("a run is overlaid once, with the series that it has, in the looks of their namesakes but for the label", () => {
  const series = [{ ...good("x"), color: 3, label: "east" }, good("z"), { path: "y" }];
  const overlaid = withRun({ kind: "time", series }, "bad.csv.gz", catalog);
  expect(overlaid.series).toEqual([...series, { ...bad("x"), color: 3 }]);
  expect(withRun(overlaid, "bad.csv.gz", catalog)).toEqual(overlaid);
});

test("a pair is overlaid only if the run has both of its series", () => {
  const pairs = [
    { x: good("x"), y: good("y") },
    { x: good("x"), y: good("z") },
  ];
  expect(withRun({ kind: "xy", pairs }, "bad.csv.gz", catalog).pairs).toEqual([...pairs, { x: bad("x"), y: bad("y") }]);
});

test("a series that has gone takes its curves, its pairs and its shading with it", () => {
  const isGone = ({ field }) => field === "z";
  const kept = { x: good("x"), y: good("y") };
  const xy = { kind: "xy", pairs: [kept, { x: good("z"), y: good("y") }], colorBy: good("z") };
  expect(withoutSeries(xy, isGone)).toEqual({ kind: "xy", pairs: [kept] });
  expect(withoutSeries({ kind: "spectrum", series: [good("z"), good("x")] }, isGone).series).toEqual([good("x")]);
});
