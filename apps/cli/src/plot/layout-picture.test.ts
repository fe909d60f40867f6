import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
import { folderWith } from "../../test/run-pj.js";

const rows = Array.from({ length: 101 }, (_, i) => `${i},${16 - i / 50},${i % 7},${1000 * i}\n`);
const CSV = `time,volts,amps,rpm\ns,V,A,rpm\n${rows.join("")}`;

const layoutOf = (content) => JSON.stringify({ format: "pj-layout", version: 2, ...content });
const tabOf = (name, ...series) => ({ name, panes: [{ series }] });

async function plot(content, flags) {
  const folder = folderWith({ "run.csv": CSV, "a.json": layoutOf(content) });
  const result = await runInProcess(folder, "plot run.csv", flags);
  const path = join(folder, /-o (\S+)/.exec([flags].flat().join(" "))?.[1] ?? "none");
  const file = existsSync(path) ? readFileSync(path) : undefined;
  const texts = [...String(file).matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
  return { ...result, file, texts };
}

test("a layout's tabs, derived series and notes are drawn, with units on two axes", async () => {
  const { status, stderr, texts } = await plot(
    {
      tabs: [tabOf("Battery", "volts", "amps"), tabOf("Load", "watts")],
      derived: [{ name: "watts", source: "{volts} * {amps}" }],
      notes: [{ from: "40s", text: "gust" }],
    },
    "--layout a.json -o a.svg",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(texts).toEqual(expect.arrayContaining(["Battery", "Load", "V", "A", "amps (right)", "watts", "gust", "80"]));
});

test("three unlike scales get a panel each, with or without a layout", async () => {
  const content = { tabs: [tabOf("All", "volts", "amps", "rpm")] };
  for (const flags of ["--layout a.json -o a.svg", "-o a.svg"]) {
    const { texts } = await plot(content, flags);
    expect(texts.filter((text) => text === "60")).toHaveLength(3);
  }
});

test("flags choose the tab, the range, the size and a definition", async () => {
  const content = { tabs: [tabOf("A", "volts"), tabOf("B", "w")], derived: [{ name: "w", source: "{amps}" }] };
  const { texts } = await plot(content, [
    ..."--layout a.json --tab B --from 10 --to 12 -o a.svg --derive".split(" "),
    "w = 500 + {amps}",
  ]);
  expect(texts).toEqual(expect.arrayContaining(["w", "11.0", "504"]));
  expect(texts).not.toContain("volts");
  const { file } = await plot(content, "--layout a.json --tab A --size 400x300 --dark -o a.png");
  expect([file.toString("latin1", 1, 4), file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual(["PNG", 800, 600]);
});

test("a page names what it lacks, and takes no name for markup", async () => {
  const { file, stderr } = await plot({ tabs: [tabOf("A", "volts", "<script>")] }, "--layout a.json -o a.html");
  expect(stderr).toContain('no series "<script>"');
  expect(String(file)).toMatch(/<p>no series &#34;&#60;script&#62;/);
  expect(String(file)).not.toContain("<script");
});

test.each([
  ["--layout a.json --tab B -o a.svg", /nothing in the layout can be drawn: no series "none"/],
  ["--layout a.json --tab C -o a.svg", /no tab "C"; pass one of "A", "B"/],
  ["--layout a.json --from 500 -o a.svg", /the range holds no sample/],
  ["--layout a.json --tab A --size 9999x9999 -o a.png", /too many for a PNG/],
  ["--layout a.json", /add -o/],
])("%s writes nothing, and says why", async (flags, why) => {
  const { status, stderr, file } = await plot({ tabs: [tabOf("A", "volts"), tabOf("B", "none")] }, flags);
  expect(stderr).toMatch(why);
  expect([status > 0, file]).toEqual([true, undefined]);
});

test("a layout of PlotJuggler is drawn, and only what the picture lacks is told", async () => {
  const snippet = (name) =>
    `<snippet name="${name}"><function>return 1</function><linked_source>none</linked_source></snippet>`;
  const xml = `<root><tabbed_widget><Tab><Container><DockSplitter><DockArea name="Mine">
    <plot flip_y="true"><curve name="/volts"/><curve name="shown"/></plot></DockArea></DockSplitter></Container></Tab>
    </tabbed_widget><customMathEquations>${snippet("shown")}${snippet("unused")}</customMathEquations></root>`;
  const folder = folderWith({ "run.csv": CSV, "a.xml": xml });
  const { stderr } = await runInProcess(folder, "plot run.csv --layout a.xml -o a.svg");
  expect(stderr).toMatch(
    /^warning\[layout-left-out\]: a.xml: left out the flip.*\n.*"shown" is not computed: no series "none"/,
  );
  expect(stderr).not.toContain("unused");
  expect(readFileSync(join(folder, "a.svg"), "utf8")).toMatch(/>15<.*>Mine<.*>\/volts</s);
});
