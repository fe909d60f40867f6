import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { crashedFlight } from "../test/recordings.js";
import { startStatic } from "../test/servers.js";
import { expectSoon, view, WAYS, writeFiles } from "../test/viewer.js";

const FIREFOX = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
const isSkipped = !FIREFOX && process.env.CI !== "true" && process.env.PJ_REQUIRE_TOOLS !== "1";

/** Playwright drives only its own build of Firefox, so these steps go through WebDriver BiDi. */
async function openInFirefox(url, downloads) {
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, timeout: 160_000 });
  const [page, faults] = [await browser.newPage(), []];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  page.on("pageerror", (error) => faults.push(error.message));
  page.setDefaultTimeout(20_000);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  const named = (name) => `pierce/[aria-label="${name}"]`;
  const click = (name) => page.locator(named(name)).click();
  return {
    page,
    click,
    read: (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent)),
    enter: async (name, text, key = "Enter") => {
      await click(name);
      await page.$eval(named(name), (field) => field.select());
      await page.keyboard.type(text);
      if (key) await page.keyboard.press(key);
    },
    fromMenu: async (name) => {
      await click("Plot menu");
      await page.locator(`.menu button::-p-text(${name})`).click();
    },
    drop: async (name, bytes) => {
      await page.waitForSelector(".welcome");
      const dispatch = (app, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        app.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      };
      await page.$eval(".app", dispatch, { name, bytes: [...bytes] });
    },
  };
}

test.skipIf(isSkipped).each(WAYS)(
  "in Firefox, a flight is plotted, derived from, saved and reloaded, from %s",
  async (way) => {
    const [path] = writeFiles({ "crash.ulg": crashedFlight() });
    const server = way === "pj view" ? await view([path]) : await startStatic();
    if (way !== "pj view") onTestFinished(() => server.stop());
    const { page, click, enter, fromMenu, drop, read } = await openInFirefox(server.url, dirname(path));
    const open = () => way === "pj view" || drop("crash.ulg", crashedFlight());
    const values = () => read("pierce/.entry output");
    await open();
    await click("setpoint/roll");
    await click("Derive");
    await click("Lua");
    await enter("Definition", "return time * 2", null);
    await click("Add and plot");
    await page.waitForSelector("dialog", { hidden: true });
    await enter("Cursor", "+10s");
    await expectSoon(values).toEqual(["0.1", "220"]);

    const { x, y, width, height } = await (await page.$("pierce/.gestures")).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.wheel({ deltaY: -300 });
    const start = () => page.$eval('[aria-label="Start of the view"]', ({ value }) => Number(value));
    await expectSoon(start).toBeGreaterThan(101);
    const zoomed = await start();

    await fromMenu("Spectrogram");
    await fromMenu("Histogram");
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    await page.keyboard.up("Control");
    const kinds = () =>
      page.$$eval(".dock .card", (all) => all.map(({ ariaLabel }) => ariaLabel).sort((a, b) => a.localeCompare(b)));
    await expectSoon(kinds).toEqual(["Spectrogram", "Time plot", "Time plot"]);
    await fromMenu("Save as PNG");
    await click("Export");
    await click("CSV");
    const saved = (ending) =>
      readdirSync(dirname(path)).flatMap((name) =>
        name.endsWith(ending) ? readFileSync(join(dirname(path), name), "latin1") : [],
      );
    await expectSoon(() => saved(".png")[0]).toMatch(/^\x89PNG/);
    await expectSoon(() => saved(".csv")[0]).toContain(`110.000000000,${Math.fround(0.1)},220\n`);

    await page.reload();
    await open();
    await expectSoon(values).toEqual(["0.1", "220"]);
    expect(await start()).toBe(zoomed);
  },
);
