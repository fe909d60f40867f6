import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseLayout } from "@pj/client/layout";
import { expect, test } from "vitest";
import { cardsOf, choose, derive, drop, enter, inkOf, plot, press, save, statisticsOf, valueOf } from "../test/page.js";
import { table } from "../test/recordings.js";
import { PJ } from "../test/servers.js";
import { describeInBrowser, expectSoon, openPage, openViewer, view, WAYS, writeFiles } from "../test/viewer.js";

const LAYOUT_V1 = fileURLToPath(new URL("../fixtures/layout-v1.json", import.meta.url));

const run = (start, gain) =>
  Array.from(
    { length: 11 },
    (_, i) =>
      `${JSON.stringify({ time: String(1_750_000_000n * 10n ** 9n + BigInt(start + i) * 10n ** 9n), topic: "motor", fields: { rpm: gain * i } })}\n`,
  ).join("");

async function openSearch(way, paths) {
  const page = await openViewer(way, paths);
  await page.getByRole("tab", { name: "Search" }).click();
  return page;
}

describeInBrowser("the workspace", () => {
  test.each(WAYS)("overlays two runs, and keeps plots and Lua through a reload, from %s", async (way) => {
    const paths = writeFiles({ "a.jsonl": run(0, 10), "b.jsonl": run(500, 20) });
    const page = await openViewer(way, paths);
    await page.getByRole("tab", { name: "Runs 2" }).click();
    await plot(page, "motor/rpm");
    await page.getByRole("row", { name: "b.jsonl" }).getByRole("button", { name: "Overlay" }).click();
    await press(page, "Align starts");
    await expectSoon(() => page.getByLabel("End of the view").inputValue()).toBe("10.000");
    await derive(page, "half", 'inputs = { "rpm" }\nfunction calc(time, rpm) return rpm / 2 end', "Lua");
    await derive(page, "lead", "{b:rpm} - {a:rpm}");
    await enter(page, "Cursor", "4");
    const values = () =>
      Promise.all(
        ["a.jsonl:motor/rpm", "b.jsonl:motor/rpm", "b.jsonl:half/value", "b.jsonl:lead/value"].map((name) =>
          valueOf(page, name),
        ),
      );
    await expectSoon(values).toEqual(["40", "80", "40", "40"]);
    await enter(page, "Offset of b.jsonl", "1750000502");
    await expectSoon(values).toEqual(["40", "120", "60", "80"]);

    writeFileSync(paths[1], run(500, 1000));
    const panel = page.getByRole("tabpanel");
    if (way === "pj view") await press(panel, "Reload b.jsonl");
    else
      await Promise.all([
        page.waitForEvent("filechooser").then((chooser) => chooser.setFiles(paths[1])),
        press(panel, "Reload b.jsonl"),
      ]);
    await expectSoon(values).toEqual(["40", "6000", "3000", "5960"]);
  });

  test.each(WAYS)("searches an archive, and opens a match at its interval, from %s", async (way) => {
    const flight = (dipAt) =>
      table(60, (i) => ({ time: i, volts: i === dipAt || i === dipAt + 2 || i === dipAt + 1 ? 13 : 16 }));
    const [archive, ...flights] = writeFiles({
      "fleet.zip": "",
      "a.csv": flight(10),
      "b.csv": flight(99),
      "c.csv": flight(40),
    });
    rmSync(archive);
    execFileSync(process.execPath, [PJ, "archive", archive, ...flights, "--quiet"]);
    const page = await openSearch(way, [archive]);
    await enter(page, "Condition", "{volt} < 14");
    await page.getByText("no recording has").waitFor();
    await enter(page, "Condition", "{volts} < 14");
    await expectSoon(() => page.getByRole("listitem").allTextContents()).toEqual([
      "a.csv10.000for 2 s",
      "c.csv40.000for 2 s",
    ]);
    for (const [name, start] of [
      ["c", "38.000"],
      ["a", "8.000"],
    ]) {
      await page
        .getByRole("listitem")
        .filter({ hasText: `${name}.csv` })
        .click();
      await expectSoon(() => valueOf(page, `${name}/volts`)).toBe("13");
      expect(await page.getByLabel("Start of the view").inputValue()).toBe(start);
    }
  });

  test("opens the recordings in the subfolders of a folder that is dropped", async () => {
    const page = await openViewer("static files", []);
    await page.locator(".app").evaluate((app) => {
      const file = (name) => ({ name, isFile: true, file: (give) => give(new File(["time,v\n0,7\n1,7\n"], name)) });
      const folder = (name, ...entries) => ({
        name,
        isDirectory: true,
        createReader: () => ({ readEntries: (give) => give(entries.splice(0)) }),
      });
      const logs = folder("logs", folder("june", folder("monday", file("deep.csv"))));
      const dataTransfer = { types: ["Files"], items: [{ webkitGetAsEntry: () => logs, getAsFile: () => null }] };
      app.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    });
    await plot(page, "deep/v");
    await expectSoon(() => valueOf(page, "deep/v")).toBe("7");
  });

  function twoArchives() {
    return ["june", "july"].map((month, i) => {
      const csv = table(30, (k) => ({ time: k, volts: k === 10 + 10 * i ? 11 + i : 16 }));
      const [archive, file] = writeFiles({ [`${month}.zip`]: "", "run-2.csv": csv });
      execFileSync(process.execPath, [PJ, "archive", archive, file, "--force", "--quiet"]);
      return archive;
    });
  }

  test.each(WAYS)("searches two archives, and opens the recording that matched, from %s", async (way) => {
    const [namesake] = writeFiles({ "run-2.csv": table(30, (i) => ({ time: i, volts: 99 })) });
    const page = await openSearch(way, [...twoArchives(), namesake]);
    await page.getByText("in 2 recordings").waitFor();
    await enter(page, "Condition", "{volts} < 14");
    await expectSoon(() => page.locator(".match .key").allTextContents()).toEqual(["run-2.csv", "run-2.csv_2"]);
    const shown = () => page.getByRole("region", { name: "Time plot" }).locator("output").allTextContents();
    for (const [hit, volts] of [
      [1, "12"],
      [0, "11"],
    ]) {
      await page.locator(".match").nth(hit).click();
      await expectSoon(shown).toContain(volts);
    }
    expect(await shown()).not.toContain("99");
  });

  test("takes for --recording the name that a search shows", async () => {
    const page = await openPage(
      (await view([...twoArchives(), "--recording", "run-2.csv_2", "--series", "volts"])).url,
    );
    await page.getByRole("tab", { name: "Statistics" }).click();
    await expectSoon(async () => (await statisticsOf(page, "run-2/volts")).Min).toBe("12");
  });

  test.each(WAYS)("draws quoted numbers as a line, and summarises them, from %s", async (way) => {
    const rows = ["9", "12.5", "n/a", "100"].map((volts, t) => `${JSON.stringify({ t, volts })}\n`);
    const page = await openViewer(way, writeFiles({ "q.jsonl": rows.join("") }));
    await plot(page, "q/volts");
    await page.getByRole("tab", { name: "Statistics" }).click();
    await expectSoon(() => statisticsOf(page, "q/volts")).toMatchObject({ Min: "9", Max: "100", Mean: "40.5" });
    const ink = (await inkOf(page, 0)).filter((height) => height !== null);
    expect(ink.at(-1) - ink[0]).toBeGreaterThan(0.5);
  });

  test.each(WAYS)("searches by the derived series that a condition names, from %s", async (way) => {
    const [archive, ...flights] = writeFiles({
      "fleet.zip": "",
      "a.csv": table(9, (i) => ({ time: i, volts: 10, amps: i === 4 ? 50 : 1 })),
      "b.csv": table(9, (i) => ({ time: i, volts: 10, amps: 1 })),
      "c.csv": table(9, (i) => ({ time: i, volts: 20, amps: i === 6 ? 30 : 1 })),
    });
    rmSync(archive);
    execFileSync(process.execPath, [PJ, "archive", archive, ...flights, "--quiet"]);
    const derived = [
      { name: "watts", language: "expression", source: "{volts} * {amps}" },
      { name: "kw", language: "lua", source: 'inputs = { "watts" }\nfunction calc(time, w) return w / 1000 end' },
      { name: "unused", language: "expression", source: "{elsewhere} + 1" },
    ];
    const layout = JSON.stringify({ format: "pj-layout", version: 1, plots: [], derived });
    const page = await openSearch(way, [archive]);
    await page.getByLabel("Condition").waitFor();
    await choose(page, "Load layout", writeFiles({ "l.json": layout }));
    await expectSoon(async () => {
      await enter(page, "Condition", "{kw} > 0.4");
      await page.getByText("Searching…").waitFor({ state: "detached" });
      return page.locator(".match .key, .match .time").allTextContents();
    }).toEqual(["a.csv", "4.000", "c.csv", "6.000"]);
    await page.locator(".match").last().click();
    await expectSoon(() => valueOf(page, "kw/value")).toBe("0.6");
  });

  test("counts --from and --to from the recording's start, whichever topics are loaded", async () => {
    const [log] = writeFiles({ "r.kvlog": "10000 early v=1\n11000 early v=1\n12000 late v=2\n15000 late v=3\n" });
    const plugin = fileURLToPath(new URL("../../../apps/examples/dist/loader-plugin.js", import.meta.url));
    const server = await view([log, "--plugin", plugin, "--topic", "late", "--from", "+3s", "--to", "+4s"]);
    const page = await openPage(server.url);
    await expectSoon(() => page.getByLabel("Start of the view").inputValue()).toMatch(/^13\.0+$/);
  });

  test("completes paths, marks errors in place, and previews", async () => {
    const page = await openViewer("static files", writeFiles({ "t.csv": table(5, (i) => ({ time: i, voltage: i })) }));
    await press(page, "Derive");
    const box = page.getByLabel("Definition", { exact: true });
    await box.pressSequentially("deriv");
    await box.press("Tab");
    await box.pressSequentially("{volt");
    await box.press("Enter");
    await box.pressSequentially(")");
    expect(await box.inputValue()).toBe("derivative({t/voltage})");
    await expectSoon(() => page.getByRole("region", { name: "Preview" }).textContent()).toContain("4 samples");

    const fault = async () => [await page.locator("mark").textContent(), await page.getByRole("alert").textContent()];
    await box.fill("1 + {t/voltag} * 2");
    await expectSoon(fault).toEqual(["t/voltag", expect.stringContaining('"t/voltage"')]);
    expect(await page.getByRole("button", { name: "Add and plot" }).isDisabled()).toBe(true);
    await press(page, "Lua");
    await box.fill('inputs = { "voltage" }\nfunction calc(t, v)\n  return v + nil\nend');
    await expectSoon(fault).toEqual(["  return v + nil", expect.stringContaining("arithmetic")]);
  });

  test("opens a layout of version 1, saves the same again, and keeps it through a reload of the page", async () => {
    const page = await openPage((await view(["--layout", LAYOUT_V1])).url);
    await expectSoon(() => cardsOf(page)).toEqual(["Time plot", "Time plot", "XY plot", "Spectrum", "Image"]);
    await enter(page, "Cursor", "20");
    await expectSoon(() =>
      Promise.all(["status/mode", "watts/value", "kilowatts/value"].map((name) => valueOf(page, name))),
    ).toEqual(["mission", "273.378", "0.273378"]);
    const saved = parseLayout(readFileSync(await save(page, "Save layout"), "utf8"));
    expect(saved).toEqual(parseLayout(readFileSync(LAYOUT_V1, "utf8")));

    await page.getByRole("button", { name: "Close plot" }).last().click();
    await page.reload();
    await expectSoon(() => cardsOf(page)).toEqual(["Time plot", "Time plot", "XY plot", "Spectrum"]);
  });

  test("opens a layout on another recording, and refuses a newer one", async () => {
    const [other, newer] = writeFiles({
      "battery.csv": table(3, (i) => ({ time: 900 + i, voltage_v: 15, current_a: i })),
      "newer.json": '{"format": "pj-layout", "version": 99}',
    });
    const page = await openViewer("static files", [other]);
    await choose(page, "Load layout", LAYOUT_V1);
    await expectSoon(() => valueOf(page, "watts/value")).toBe("30");
    await page.getByText("not loaded").first().waitFor();
    await choose(page, "Load layout", newer);
    await expectSoon(() => page.getByRole("alert").textContent()).toContain("version 99");
    expect(await valueOf(page, "watts/value")).toBe("30");
  });

  test("says why a dropped file fails, and takes no name for markup", async () => {
    const page = await openViewer("static files", []);
    await drop(page, { "<i>notes.xyz": "\0\0\0" });
    await expectSoon(() => page.getByRole("alert").textContent()).toMatch(/^<i>notes.xyz.*no known format/);
    await drop(page, { "t.csv": "time,<u>x</u>\n0,<img src=x>\n" });
    await plot(page, "t/<u>x</u>");
    await expectSoon(() => valueOf(page, "t/<u>x</u>")).toBe("<img src=x>");
    expect(await page.locator("u, img[src=x]").count()).toBe(0);
  });

  test.each(WAYS)("reads a refused or doubtful file again with the options that it asks for, from %s", async (way) => {
    const paths = writeFiles({
      "dates.csv": "date,v\n03/04/2025 10:00:00,1\n03/04/2025 10:00:01,2\n",
      "plain.csv": "n,v\n500,1\n1500,2\n",
    });
    const page = await openViewer(way, paths);
    const starts = () => page.getByRole("table", { name: "Runs" }).locator("tbody td:nth-child(2)").allTextContents();
    await expectSoon(() => page.getByRole("alert").textContent()).toMatch(/^dates.csv.*“Time format”/);
    expect(await page.getByRole("alert").textContent()).not.toMatch(/--|`/);
    await press(page.getByRole("alert"), "Reading options");
    await page.getByLabel("Time format").fill("%d/%m/%Y %H:%M:%S");
    await enter(page, "Time zone", "Europe/Berlin");
    await page.getByRole("tab", { name: "Runs 2" }).click();
    await expectSoon(starts).toEqual(["0.000 s", "2025-04-03 08:00:00.000 UTC"]);
    expect(await page.getByRole("alert").count()).toBe(0);

    await page.getByRole("tab", { name: "Warnings" }).click();
    const doubt = page.getByRole("listitem").filter({ hasText: /plain.csv.*“Time column”/ });
    await press(doubt, "Reading options");
    await page.getByLabel("Time column").fill("n");
    await page.getByLabel("Time unit").selectOption("ms");
    await press(page, "Read again");
    await doubt.waitFor({ state: "detached" });
    await page.getByRole("tab", { name: "Runs 2" }).click();
    await expectSoon(starts).toEqual(["0.500 s", "2025-04-03 08:00:00.000 UTC"]);
  });

  test("shows a load's progress, and cancels it", async () => {
    const [plugin, input] = writeFiles({
      "slow.mjs": `export const manifest = { name: "slow", contractVersion: 1, extensions: [".slow"] };
        export function readFile(source, view) {
          view.progress(2, 5);
          return new Promise((resolve) => view.signal.addEventListener("abort", () => resolve({ ok: true })));
        }`,
      "big.slow": "x",
    });
    const page = await openPage((await view([input, "--plugin", plugin])).url);
    await page.getByText("Loading big.slow 40%").waitFor();
    await press(page, "Cancel");
    await expectSoon(() => page.getByRole("progressbar").count()).toBe(0);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("says so when the token is wrong, and when the server has gone", async () => {
    const server = await view([]);
    const foreign = await openPage(`${server.url}x`, { allowed: /401|ERR_/ });
    await expectSoon(() => foreign.getByRole("alert").textContent()).toContain("open the whole URL");
    const page = await openPage(server.url, { allowed: /ERR_/ });
    await expectSoon(() => valueOf(page, "status/mode")).toBe("idle");
    await server.stop();
    await expectSoon(() => page.getByRole("alert").textContent()).toContain("pj view has stopped");
  });
});
