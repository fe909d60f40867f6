import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { derive, plot, press, save, showPanel, valueOf } from "../test/page.js";
import { table } from "../test/recordings.js";
import { describeInBrowser, expectSoon, openViewer, writeFiles } from "../test/viewer.js";

const run = (gain) => table(11, (i) => ({ time: i, v: gain * i }));
const box = (page) => page.getByLabel("Definition", { exact: true });
const faultOf = (page) => page.getByRole("dialog").getByRole("alert").textContent();

describeInBrowser("deriving", () => {
  test("refuses a name that is taken and a cycle, and says so if a script names itself otherwise", async () => {
    const page = await openViewer("static files", writeFiles({ "t.csv": run(1) }));
    await derive(page, "twice", "2 * {v}");
    await derive(page, "more", "{twice} + 1");
    await press(page, "Derive");
    await box(page).fill("{v} + 1");
    for (const name of ["twice", "t"]) {
      await page.getByLabel("Name", { exact: true }).fill(name);
      await expectSoon(() => faultOf(page)).toContain(`"${name}"`);
      expect(await page.getByRole("button", { name: "Add and plot" }).isDisabled()).toBe(true);
    }
    await page.getByLabel("Name", { exact: true }).fill("mine");
    await press(page, "Lua");
    await box(page).fill('name = "other"\ninputs = { "v" }\nfunction calc(time, v) return v end');
    await expectSoon(() => faultOf(page)).toMatch(/"other".*"mine"|"mine".*"other"/);

    await press(page.getByRole("dialog"), "twice");
    await box(page).fill("{more} * 2");
    await expectSoon(() => faultOf(page)).toMatch(/twice.*more.*twice|more.*twice.*more/);
  });

  test("takes a bare return in Lua, and points at the user's line with a hint", async () => {
    const page = await openViewer("static files", writeFiles({ "t.csv": run(1) }));
    await plot(page, "t/v");
    await press(page, "Derive");
    await press(page, "Lua");
    await box(page).fill("local gain = 2\nreturn valeu * gain");
    await expectSoon(() => faultOf(page)).toMatch(/(line |:)2\b.*valeu.*value/);
    expect(await page.locator("mark").textContent()).toBe("return valeu * gain");
    const numberOf = (line) => getComputedStyle(line, "::before").content;
    expect(await page.locator(".code-box pre > div").last().evaluate(numberOf)).toBe("counter(line)");
    await box(page).fill("return value * 2");
    await press(page, "Add and plot");
    await expectSoon(() => valueOf(page, "derived_1/value")).toBe("20");
  });

  test("carries a layout from one table to the next, past a definition that is broken", async () => {
    const first = await openViewer("static files", writeFiles({ "run1.csv": run(1) }));
    await plot(first, "run1/v");
    await derive(first, "twice", "2 * {run1/v}");
    const layout = JSON.parse(readFileSync(await save(first, "Save layout"), "utf8"));
    layout.derived.unshift({ name: "broken", source: "1 +" });

    const page = await openViewer("static files", writeFiles({ "run2.csv": run(3), "l.json": JSON.stringify(layout) }));
    await expectSoon(() => Promise.all(["run2/v", "twice/value"].map((name) => valueOf(page, name)))).toEqual([
      "30",
      "60",
    ]);
    await showPanel(page, "Warnings 1");
    await page.getByRole("tabpanel").getByText("broken").waitFor();
  });
});
