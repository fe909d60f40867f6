import { expect, test } from "vitest";
import { formatLayout, parseLayout, plotsIn } from "../index.js";

const area = (content, attributes = "", name = "...") =>
  `<DockArea name="${name}"><plot ${attributes}>${content}</plot></DockArea>`;
const split = (orientation, sizes, ...docks) =>
  `<DockSplitter orientation="${orientation}" sizes="${sizes}">${docks.join("")}</DockSplitter>`;
const fileOf = (dock, rest = "") => `<?xml version='1.0' encoding='UTF-8'?>
<root><tabbed_widget><Tab tab_name="Rates"><Container>${split("-", "1", dock)}</Container></Tab></tabbed_widget>${rest}</root>`;

/** Whatever is read must also be a layout that can be saved and opened. */
function read(file) {
  const leftOut = [];
  const layout = parseLayout(file, (message) => leftOut.push(message)).value;
  expect(parseLayout(formatLayout(layout))).toEqual({ ok: true, value: layout });
  return { ...layout, plots: layout.tabs.flatMap(plotsIn), leftOut };
}

test("tabs, splits, titles, colours, styles and limits are taken", () => {
  const roll = area('<limitY min="-2"/><curve name="q.00" color="#1f77b4"/>', 'style="Dots"', "Roll");
  const track = '<curve name="p/[x;y]" curve_x="p/x" curve_y="p/y"/>';
  const wide = `<range left="0" right="500" bottom="0" top="1"/>${track}`;
  const side = split("-", "0.5;0.5", area(track, 'mode="XYPlot"'), area(wide, 'mode="XYPlot"'));
  const pairs = [{ x: "p/x", y: "p/y" }];
  const { tabs, leftOut } = read(fileOf(split("|", "0.75;0.25", roll, side)));
  expect(leftOut).toEqual([]);
  expect(tabs).toEqual([
    {
      name: "Rates",
      kind: "row",
      panes: [
        {
          kind: "time",
          title: "Roll",
          size: 0.75,
          left: { min: -2 },
          series: [{ path: "q.00", color: "#1f77b4", style: "dots" }],
        },
        {
          kind: "column",
          size: 0.25,
          panes: [true, false].map((equalScales) => ({ kind: "xy", size: 0.5, pairs, equalScales })),
        },
      ],
    },
  ]);
});

test("a grid of PlotJuggler 2 is read column by column", () => {
  const plot = (row, col, name) =>
    `<plot row="${row}" col="${col}"><curve name="${name}" R="255" G="8" B="0" custom_transform="noTransform"/></plot>`;
  const grid = `<plotmatrix tab_name="Old">${plot(0, 1, "c")}${plot(1, 0, "b")}${plot(0, 0, "a")}</plotmatrix>`;
  const { tabs, plots } = read(`<root><tabbed_widget>${grid}</tabbed_widget></root>`);
  expect(tabs).toMatchObject([{ name: "Old", kind: "row", panes: [{ kind: "column" }, { kind: "time" }] }]);
  expect(plots.flatMap(({ series }) => series)).toEqual(["a", "b", "c"].map((path) => ({ path, color: "#ff0800" })));
});

test("curves with one transform share a series, and no alias becomes a name", () => {
  const curve = (scale) =>
    `<curve name="x"><transform name="Scale/Offset" alias="x"><options value_scale="${scale}"/></transform></curve>`;
  const { plots, derived } = read(fileOf(area(curve(2) + curve(3) + curve(2))));
  expect(plots[0].series).toEqual(["scale of x", "scale of x (2)", "scale of x"].map((path) => ({ path, label: "x" })));
  expect(derived.map(({ source }) => source)).toEqual(["scale({x}, 2, 0, 0)", "scale({x}, 3, 0, 0)"]);
});

test("a file's prefix goes, or names its dataset where there were several", () => {
  const file = (name) => `<fileInfo prefix="${name}" filename="../logs/${name}.ulg"/>`;
  const pathWith = (files) =>
    read(
      fileOf(area('<curve name="good/imu/x"/>'), `<previouslyLoaded_Datafiles>${files}</previouslyLoaded_Datafiles>`),
    ).plots[0].series[0].path;
  expect([pathWith(file("good")), pathWith(file("good") + file("bad"))]).toEqual(["imu/x", "good.ulg:imu/x"]);
});

test("what a layout cannot hold is listed", () => {
  const curves = '<curve name="a"><transform name="Kalman"/></curve><curve name="b"/>';
  const rest = `<Plugins><plugin><scripts><script name="path"/></scripts></plugin></Plugins>
    <customMathEquations><snippet name="p" language="python"><linked_source>b</linked_source></snippet></customMathEquations>`;
  const { plots, derived, leftOut } = read(fileOf(area(curves, 'flip_y="true" background_data="mode"'), rest));
  expect([plots[0].series, derived]).toEqual([[{ path: "b" }], []]);
  expect(leftOut).toEqual(
    [
      /"p", which is in python/,
      /reactive script "path"/,
      /flip/,
      /background that "mode"/,
      /"a", whose transform "Kalman"/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test("a layout past our limits keeps what fits, and says so", () => {
  const deep = Array.from({ length: 40 }).reduce((dock, _, i) => split("|-"[i % 2], "", area(""), dock), area(""));
  expect(read(fileOf(deep)).leftOut).toEqual(["left out the plots that lie more than 16 splits deep"]);
  const { plots, leftOut } = read(fileOf(area('<curve name="a"/>'.repeat(70))));
  expect([plots[0].series.length, leftOut.length]).toEqual([64, 1]);
});

test("a byte order mark, CRLF and UTF-16 change nothing", () => {
  const file = fileOf(area('<curve name="é"/>'));
  const marked = `\uFEFF${file.replaceAll("\n", "\r\n")}`;
  for (const saved of [marked, Buffer.from(marked), Buffer.from(marked, "utf16le")])
    expect(read(saved)).toEqual(read(file));
});

test.each([
  ["<root><tabbed_widget>", "not well-formed XML"],
  ["<a>".repeat(100_000), "not well-formed XML"],
  ["<snippets/>", "no layout of PlotJuggler"],
])("other XML is refused: %#", (text, words) => {
  expect(parseLayout(text).error.message).toContain(words);
});
