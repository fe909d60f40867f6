import { readFileSync } from "node:fs";
import { parseLayout } from "@pj/client/layout";
import { expect, test } from "vitest";
import {
  clipboardOf,
  enter,
  fieldOf,
  fromMenu,
  legendsOf,
  plot,
  press,
  save,
  setCursors,
  showPanel,
} from "../test/page.js";
import { table } from "../test/recordings.js";
import { describeInBrowser, expectSoon, openViewer, writeFiles } from "../test/viewer.js";

const open = () =>
  openViewer("static files", writeFiles({ "t.csv": table(11, (i) => ({ time: i, a: i / 10, b: 10 ** (i / 3) })) }));
const cardOf = (page, name) => page.getByRole("region").filter({ has: page.getByRole("group", { name }) });
const savedTabs = async (page) => parseLayout(readFileSync(await save(page, "Save layout"), "utf8")).value.tabs;
const shapeOf = ({ name, kind, panes }) => `${name}: ${kind} ${panes.map(({ series }) => series[0].field).join(" ")}`;

describeInBrowser("arranging", () => {
  test("splits, resizes and moves plots, keeps them in tabs, and saves all of it", async () => {
    const page = await open();
    await plot(page, "t/a");
    await fromMenu(page, "Split right");
    await plot(page, "t/b");
    await expectSoon(() => legendsOf(page)).toEqual([["t/a"], ["t/b"]]);
    const [left, right] = await Promise.all(["t/a", "t/b"].map((name) => cardOf(page, name).boundingBox()));
    expect([right.y, Math.round(right.width / left.width)]).toEqual([left.y, 1]);

    await page.mouse.move(right.x - 3, right.y + 200);
    await page.mouse.down();
    await page.mouse.move(right.x - 3 - left.width / 2, right.y + 200, { steps: 3 });
    await page.mouse.up();
    const [{ kind, panes }] = await savedTabs(page);
    expect([kind, Math.round(panes[1].size / panes[0].size)]).toEqual(["row", 3]);

    const target = await cardOf(page, "t/b").boundingBox();
    await cardOf(page, "t/a").locator(".grip").hover();
    await page.mouse.down();
    await page.mouse.move(target.x + target.width / 2, target.y + 0.88 * target.height, { steps: 5 });
    await page.mouse.up();
    await expectSoon(async () => (await savedTabs(page)).map(shapeOf)).toEqual(["Plots: column b a"]);

    await press(page, "New tab");
    await page.getByRole("tab", { name: "Tab 2" }).dblclick();
    await enter(page, "Name of the tab", "Power");
    await page.keyboard.press("[");
    await fromMenu(page, "Move to Power", cardOf(page, "t/a"));
    await expectSoon(() => legendsOf(page)).toEqual([["t/a"]]);
    expect((await savedTabs(page)).map(shapeOf)).toEqual(["Plots: column b", "Power: column a"]);
  });

  test("gives a plot a title, a second axis, a log scale, units and notes, which its pictures and the layout keep", async () => {
    const page = await open();
    await plot(page, "t/a");
    await plot(page, "t/b");
    await fromMenu(page, "Title, axes and series…");
    await enter(page, "Title", "Climb <1>");
    await enter(page, "Left axis: unit", "m/s");
    await page.getByLabel("Axis of t/b").selectOption("Right axis");
    await page.getByLabel("Right axis: log scale").check();
    await press(page, "Close");
    await setCursors(page, "2", "4");
    await page.keyboard.press("a");
    await enter(page, "Text", "gust");

    const ofTab = (name) => async () => {
      await press(page, "Tab menu");
      await page.getByRole("menuitem", { name }).click();
    };
    for (const saving of [(name) => () => fromMenu(page, name), ofTab]) {
      const svg = readFileSync(await save(page, saving("Save as SVG")), "utf8");
      for (const text of [/>Climb (&lt;|&#60;)1/, />m\/s</, />gust</, />100</, />1,?000</]) expect(svg).toMatch(text);
      expect(readFileSync(await save(page, saving("Save as PNG")), "latin1")).toMatch(/^\x89PNG/);
    }
    const read = await clipboardOf(page);
    await fromMenu(page, "Copy as SVG");
    await expectSoon(read).toContain(">gust<");
    await ofTab("Copy as PNG")();
    await expectSoon(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
      "image/png",
    ]);

    const { value } = parseLayout(readFileSync(await save(page, "Save layout"), "utf8"));
    expect(value.notes).toEqual([{ from: "2000000000", to: "4000000000", text: "gust" }]);
    expect(value.tabs[0].panes).toMatchObject([
      { title: "Climb <1>", left: { unit: "m/s" }, right: { log: true }, series: [{}, { axis: "right" }] },
    ]);
  });

  test("shifts a run by a further amount, and takes an offset on Tab", async () => {
    const page = await open();
    await showPanel(page, "Runs");
    await page.getByLabel("Offset of t.csv").fill("3");
    await page.keyboard.press("Tab");
    await expectSoon(async () => Number(await fieldOf(page, "Start of the view"))).toBe(-3);
    for (const offset of ["2.5", "2"]) {
      await enter(page, "Shift t.csv by", "500ms");
      await expectSoon(() => fieldOf(page, "Offset of t.csv")).toBe(offset);
    }
    await enter(page, "Shift t.csv by", "-1s");
    await expectSoon(() => fieldOf(page, "Offset of t.csv")).toBe("3");
  });
});
