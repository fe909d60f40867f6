import { expect, test } from "vitest";
import { demoLayout, formatLayout, mapSeries, parseLayout, plotsIn, seriesIn } from "./index.js";

const parse = (content, version = 2) => parseLayout(JSON.stringify({ format: "pj-layout", version, ...content }));
const ref = (field) => ({ dataset: "a.csv", topic: "a", field });

test("a layout from a later release is told apart from a broken one", () => {
  expect(parse({}, 3).error.code).toBe("unknown-version");
  expect(parseLayout('{"format":"pj-layout"}').error.code).toBe("bad-layout");
});

test("a layout reads back as it was written", () => {
  expect(parseLayout(formatLayout(demoLayout("demo"))).value).toEqual(demoLayout("demo"));
});

test("a person may leave out kinds and names, and write paths and seconds", () => {
  const panes = [{ series: ["volts", { path: "amps", axis: "right", color: "#f80" }] }, { kind: "row", panes: [] }];
  const given = { tabs: [{ panes }], derived: [{ name: "w", source: "1" }], notes: [{ from: "-0.5s", text: "arm" }] };
  expect(parse(given).value).toEqual({
    tabs: [
      {
        name: "Plots",
        kind: "column",
        panes: [{ kind: "time", series: [{ path: "volts" }, panes[0].series[1]] }, panes[1]],
      },
    ],
    derived: [{ name: "w", language: "expression", source: "1" }],
    offsets: [],
    notes: [{ from: "-500000000", text: "arm" }],
  });
});

test.each([
  [{ series: ["a"], left: { logg: true } }, "tabs.0.panes.0.left.logg: there is no such key"],
  [{ series: ["a"], left: { min: 0, log: true } }, "above 0"],
  [{ series: [{ path: "a", color: "url(x)" }] }, "series.0.color"],
  [{ kind: "xy", pairs: [{ x: "a" }] }, "pairs.0.y"],
  [Array.from({ length: 40 }).reduce((pane) => ({ panes: [pane] }), { series: [] }), "nested 16 deep"],
])("a wrong pane is refused with its place: %#", (pane, words) => {
  expect(parse({ tabs: [{ panes: [pane] }] }).error.message).toContain(words);
});

test("version 1 opens whole, arranged as it was shown", () => {
  const curves = ["x", "y", "z"].map((field, color) => ({ ...ref(field), color }));
  const rest = {
    derived: [{ name: "w", language: "lua", source: "" }],
    offsets: [{ dataset: "a.csv", offsetNs: "-5" }],
    range: { min: "1", max: "2" },
  };
  const plots = [
    { kind: "xy", series: curves, colorBy: "time" },
    { kind: "time", series: [{ ...curves[1], hidden: true }], yRange: [0, 5], unknown: 1 },
    { kind: "time", series: [], yRange: [5, 5] },
    { kind: "spectrum", series: curves, decibels: true },
    { kind: "image", dataset: "a.csv", topic: "camera" },
  ];
  const { value } = parse({ plots, ...rest }, 1);
  expect(value).toMatchObject({ ...rest, tabs: [{ kind: "row", panes: [{ kind: "column" }, { kind: "column" }] }] });
  const pairs = [
    { x: ref("x"), y: ref("y"), color: 0 },
    { x: ref("z"), y: ref("z"), color: 2, hidden: true },
  ];
  expect(plotsIn(value.tabs[0])).toEqual([
    { kind: "time", series: plots[1].series, left: { min: 0, max: 5 } },
    { kind: "time", series: [] },
    { kind: "xy", pairs, colorBy: "time" },
    ...plots.slice(3),
  ]);
  expect(parseLayout(formatLayout(value)).value).toEqual(value);
});

test("the series of a plot can be changed, and its looks stay", () => {
  const time = { kind: "time", series: [{ path: "x", color: 3 }] };
  expect(mapSeries(time, ref).series).toEqual([{ ...ref("x"), color: 3 }]);
  expect(seriesIn({ kind: "xy", pairs: [{ x: "a", y: ref("b") }], colorBy: "c" })).toEqual(["a", ref("b"), "c"]);
});
