import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardsOf, choose, drop, enter, plot, press, setCursors, showPanel, valueOf } from "../test/page.js";
import { crashedFlight, table } from "../test/recordings.js";
import { describeInBrowser, expectSoon, openViewer, WAYS, writeFiles } from "../test/viewer.js";

const CAN_LOG = "(1750000000.000000) can0 100#08\n(1750000001.000000) can0 100#10\n";
const DBC = 'BO_ 256 Engine: 1 ECU\n SG_ rpm : 0|8@1+ (2,0) [0|510] "1/min" ECU\n';

describeInBrowser("finding and reading", () => {
  test("filters the log and the parameters by words, and the log by level", async () => {
    const page = await openViewer("static files", writeFiles({ "crash.ulg": crashedFlight() }));
    const lines = () => page.getByRole("listitem").allTextContents();
    await showPanel(page, "Parameters");
    for (const [filter, found] of [
      ["p roll", ["ROLL_P6.3"]],
      ["roll x", []],
    ]) {
      await page.getByLabel("Filter parameters").fill(filter);
      await expectSoon(lines).toEqual(found);
    }
    await drop(page, {
      "board.jsonl": ["info", "error"]
        .map((level, t) =>
          JSON.stringify({ time: String(101e9 + t), topic: "_log", fields: { level, message: `motor ${t} ready` } }),
        )
        .join("\n"),
    });
    await showPanel(page, "Log");
    const texts = () => page.locator(".line .text").allTextContents();
    await page.getByLabel("Filter messages").fill("READY motor");
    await expectSoon(texts).toEqual(["motor 0 ready", "motor 1 ready"]);
    await page.getByLabel("Level", { exact: true }).selectOption("Errors");
    await expectSoon(texts).toEqual(["motor 1 ready"]);
  });

  test("finds series in a dataset that is folded", async () => {
    const page = await openViewer("static files", writeFiles({ "t.csv": "time,volts\n0,7\n1,7\n" }));
    await page.getByRole("treeitem", { name: "t.csv" }).click();
    await page.getByRole("treeitem", { name: "t/volts" }).waitFor({ state: "detached" });
    await plot(page, "t/volts");
    await expectSoon(() => valueOf(page, "t/volts")).toBe("7");
  });

  test("takes +2s and the clock times of the axis, and keys with Caps Lock on", async () => {
    const page = await openViewer(
      "static files",
      writeFiles({ "t.csv": table(100, (i) => ({ time: 1_750_000_000 + i, v: i })) }),
    );
    await plot(page, "t/v");
    for (const [typed, value] of [
      ["+2s", "2"],
      ["15:07:10.5", "30"],
    ]) {
      await enter(page, "Cursor", typed);
      await expectSoon(() => valueOf(page, "t/v")).toBe(value);
    }
    await page.keyboard.press("N");
    await expectSoon(() => cardsOf(page)).toEqual(["Time plot", "Time plot"]);
  });

  test("previews what the reading options make of a file", async () => {
    const csv = Buffer.from("when,id,T °C\n500,a,1\n500,b,2\n1500,a,3\n", "latin1");
    const page = await openViewer("static files", writeFiles({ "t.csv": csv }));
    await page.getByRole("button", { name: "Reading options" }).first().click();
    await page.getByLabel("Time column").fill("when");
    await page.getByLabel("Time unit").selectOption("ms");
    await page.getByLabel("Text encoding").fill("windows-1252");
    const rows = () => page.getByRole("table", { name: "First rows" }).locator("th, td").allTextContents();
    await expectSoon(rows).toEqual(["Time, s", "id", "T °C", "0.500", "a", "1", "0.500", "b", "2", "1.500", "a", "3"]);
    await page.getByLabel("Split by").fill("id");
    await page.getByRole("heading", { name: /It is read as t.a, t.b$/ }).waitFor();
    await press(page, "Read again");
    await page.getByRole("treeitem", { name: /^t.b\/T °C$/ }).waitFor();
  });

  test("decodes a CAN log by a DBC file that is dropped with it, and keeps that when the log is read again", async () => {
    const paths = writeFiles({ "bus.log": CAN_LOG, "car.dbc": DBC });
    const page = await openViewer("static files", paths);
    await plot(page, "Engine/rpm");
    await expectSoon(() => valueOf(page, "Engine/rpm")).toBe("32");
    writeFileSync(paths[0], CAN_LOG.replace("#10", "#20"));
    await choose(page, "Reload bus.log", paths[0]);
    await expectSoon(() => valueOf(page, "Engine/rpm")).toBe("64");
    await page.reload();
    await page.getByRole("heading", { name: "Open bus.log and car.dbc again" }).waitFor();
  });

  test.each(WAYS)("asks for a DBC file, and takes one that is dropped later, from %s", async (way) => {
    const page = await openViewer(way, writeFiles({ "bus.log": CAN_LOG }));
    await page.getByRole("note").getByText("drop their DBC file on the page").waitFor();
    await drop(page, { "car.dbc": DBC });
    await plot(page, "Engine/rpm");
    await expectSoon(() => valueOf(page, "Engine/rpm")).toBe("32");
    expect(await page.getByRole("note").count()).toBe(0);
  });

  test("leaves room for the plots at 1024 × 700, however many errors there are", async () => {
    const page = await openViewer("pj view", []);
    await page.setViewportSize({ width: 1024, height: 700 });
    await page.reload();
    await showPanel(page, "Statistics");
    await setCursors(page, "10", "20");
    await drop(page, Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`${i}.xyz`, "\0\0\0"])));
    await page.getByText("Show 8 more").waitFor();
    const [tree, alerts, board] = await Promise.all(
      ["aside", ".alerts", ".board"].map((part) => page.locator(part).boundingBox()),
    );
    expect(alerts.x).toBeGreaterThanOrEqual(tree.x + tree.width);
    expect(board.height).toBeGreaterThan(240);
    const isCut = (bar) => bar.scrollWidth > bar.clientWidth;
    for (const bar of [".top-bar", ".tab-strip", ".transport", ".panel > header", "[role=tabpanel]"])
      expect([bar, await page.locator(bar).evaluate(isCut)]).toEqual([bar, false]);
    const heights = await page.locator(".card").evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThan(110);
    await press(page, "Dismiss all");
    await expectSoon(() => page.getByRole("alert").count()).toBe(0);
    await press(page, "New plot");
    const added = await page.getByRole("region", { name: "Time plot" }).last().boundingBox();
    expect(added.y + added.height).toBeLessThan((await page.locator(".transport").boundingBox()).y);
  });
});
