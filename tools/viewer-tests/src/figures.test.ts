import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  cardsOf,
  clipboardOf,
  drop,
  enter,
  fieldOf,
  fromMenu,
  legendsOf,
  plot,
  press,
  save,
  setCursors,
  showPanel,
  showRange,
  statisticsOf,
} from "../test/page.js";
import { crashedFlight, table } from "../test/recordings.js";
import { PJ } from "../test/servers.js";
import { describeInBrowser, expectSoon, openViewer, WAYS, writeFiles } from "../test/viewer.js";

const open = (csv) => openViewer("static files", writeFiles({ "t.csv": csv }));

describeInBrowser("figures", () => {
  test("cover the time between two cursors, show what was read, and are copied whole", async () => {
    const page = await open(table(1001, (i) => ({ time: (i / 100 + 0.000_007).toFixed(6), v: i / 3 })));
    await plot(page, "t/v");
    await showPanel(page, "Statistics");
    await expectSoon(() => statisticsOf(page, "t/v")).toMatchObject({ Samples: "1,001" });
    // The second cursor is the later one.
    await setCursors(page, "3.005", "1");
    await page.keyboard.press(".");
    await expectSoon(() => fieldOf(page, "Cursor")).toBe("1.000007");
    await expectSoon(() => statisticsOf(page, "t/v")).toMatchObject({
      "Sampled at": "1.000007",
      Δ: "+66.6667",
      Samples: "201",
      Mean: "66.6667",
    });
    expect(await page.getByLabel("Time between the cursors").textContent()).toMatch(/^2\.00/);

    const read = await clipboardOf(page);
    await press(page, "Copy");
    await page.getByText("on the clipboard").waitFor();
    const [headings, cells] = (await read()).split("\n").map((line) => line.split("\t"));
    const copied = Object.fromEntries(headings.map((heading, i) => [heading, cells[i]]));
    expect(copied).toMatchObject({ From: "1.000007", To: "3.005", Samples: "201", Min: String(100 / 3) });
    expect(Number(copied.Mean)).toBeCloseTo(200 / 3, 11);
  });

  test("are grouped by mode, with percentiles", async () => {
    const page = await open(table(100, (i) => ({ time: i, v: i, mode: i < 21 ? "hover" : "land" })));
    await plot(page, "t/v");
    await showPanel(page, "Statistics");
    await page.getByLabel("Group by").fill("t/mode");
    await page.getByLabel("Percentiles").check();
    const column = (place) =>
      page.getByRole("table", { name: "Statistics" }).locator(`tr > :nth-child(${place})`).allTextContents();
    await expectSoon(() => Promise.all([2, 3, 6, 10].map(column))).toEqual([
      ["t/mode", "hover", "land"],
      ["Samples", "21", "79"],
      ["Mean", "10", "60"],
      ["P50", "10", "60"],
    ]);
  });

  test("come as a spectrogram and a histogram from a plot's menu", async () => {
    const page = await open(table(4096, (i) => ({ time: i / 1000, v: Math.sin(i * (i < 2048 ? 0.5 : 2)) })));
    await plot(page, "t/v");
    await fromMenu(page, "Spectrogram");
    await fromMenu(page, "Histogram");
    await expectSoon(() => cardsOf(page)).toEqual(["Time plot", "Spectrogram", "Histogram"]);
    const svgOf = async (name) =>
      readFileSync(await save(page, () => fromMenu(page, "Save as SVG", page.getByRole("region", { name }))), "utf8");
    expect(await svgOf("Spectrogram")).toMatch(/>500<[^]*>Hz<[^]*>dB re/);
    await fromMenu(page, "Title, axes and series…", page.getByRole("region", { name: "Histogram" }));
    await enter(page, "Bins", "1");
    await press(page, "Close");
    expect(await svgOf("Histogram")).toMatch(/>4,?000</);
  });

  test.each(WAYS)("mark where a rule is broken, from %s", async (way) => {
    const csv = table(101, (i) => ({ time: 100 + i, v: (i >= 20 && i <= 30) || (i >= 70 && i <= 75) ? 9 : 1 }));
    const page = await openViewer(way, writeFiles({ "t.csv": csv }));
    await plot(page, "t/v");
    await showPanel(page, "Runs");
    await press(page, "Align starts");
    const rules =
      "rules:\n- { name: fine, never: '{v} > 99' }\n- { name: calm, never: '{v} > 5' }\n- { name: lost, never: '{w} > 5' }";
    await drop(page, { "rules.yaml": rules });
    const results = () => page.locator(".rules .line > :is(.level, b)").allTextContents();
    await expectSoon(results).toEqual(["fail", "calm", "missing", "lost", "pass", "fine"]);
    await page.getByRole("tab", { name: "Rules 2" }).waitFor();
    const marks = () =>
      page.locator("pj-plot").evaluate(({ notes }) => notes.map(({ from, to, text }) => `${from} ${to} ${text}`));
    await expectSoon(marks).toEqual([`${20e9} ${30e9} calm`, `${70e9} ${75e9} calm`]);
    expect(await page.locator("pj-plot").evaluate((card) => card.toSvg())).toContain(">calm<");
    await press(page, "Previous failure of calm");
    expect(Number(await fieldOf(page, "Cursor"))).toBe(75);
    expect(await page.getByLabel("Time between the cursors").textContent()).toBe("5 s");

    await page.getByLabel("Rules file").fill("rules:\n- { name: calm, nevr: x }");
    await page.getByText("line 2").waitFor();
    expect(await marks()).toEqual([]);
  });

  test("come with words for a log that is cut off, and no export of nothing", async () => {
    const page = await openViewer("static files", writeFiles({ "crash.ulg": crashedFlight() }));
    await expectSoon(() => page.getByRole("note").textContent()).toContain("crash.ulg is cut off");
    await plot(page, "setpoint/roll");
    await showRange(page, "100.01", "100.09");
    await press(page, "Export");
    await press(page, "CSV");
    await expectSoon(() => page.getByRole("alert").textContent()).toContain("nothing to export");
  });

  test("are exported at a fixed rate, and by topic", async () => {
    const page = await open(table(11, (i) => ({ time: i, v: i })));
    await plot(page, "t/v");
    await press(page, "Export");
    await page.getByLabel("Fixed rate").fill("0.2");
    const csv = readFileSync(await save(page, "CSV"), "utf8");
    expect(csv).toBe("time,t/v\n0.000000000,0\n5.000000000,5\n10.000000000,10\n");
    await press(page, "Export");
    await page.getByLabel("A file for each topic").check();
    expect(readFileSync(await save(page, "CSV"), "latin1")).toMatch(/^PK[^]*t\.csv/);
    await press(page, "Export");
    expect(readFileSync(await save(page, "MCAP"), "latin1")).toMatch(/^\x89MCAP/);
  });

  test("are those of the last search, in an archive that opens on its recordings", async () => {
    const csv = table(9, (i) => ({ time: i, volts: i, amps: -i }));
    const [archive, ...flights] = writeFiles({ "fleet.zip": "", "a.csv": csv, "b.csv": csv, "c.csv": csv });
    execFileSync(process.execPath, [PJ, "archive", archive, ...flights, "--force", "--quiet"]);
    const page = await openViewer("pj view", [archive]);
    await expectSoon(() => page.getByRole("listitem").allTextContents()).toEqual(["a.csv", "b.csv", "c.csv"]);
    expect(await page.getByText("No data yet").filter({ visible: true }).count()).toBe(0);
    await press(page, "b.csv");
    await page.getByRole("treeitem", { name: "b/volts" }).waitFor();
    await showPanel(page, "Search");
    for (const [condition, name] of [
      ["{volts} > 7", "a/volts"],
      ["{amps} < -6", "a/amps"],
    ]) {
      await enter(page, "Condition", condition);
      await page
        .locator(".match", { hasText: name === "a/volts" ? "8.000" : "7.000" })
        .first()
        .click();
      await expectSoon(() => legendsOf(page)).toEqual([[name]]);
    }
  });
});
