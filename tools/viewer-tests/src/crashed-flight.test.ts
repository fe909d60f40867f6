import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { derive, enter, legendOf, plot, press, save, showRange, statisticsOf, valueOf } from "../test/page.js";
import { crashedFlight } from "../test/recordings.js";
import { PJ } from "../test/servers.js";
import { describeInBrowser, expectSoon, openViewer, WAYS, writeFiles } from "../test/viewer.js";

describeInBrowser("a crashed flight", () => {
  test.each(WAYS)("is opened, derived from, zoomed and exported, from %s", async (way) => {
    const page = await openViewer(way, writeFiles({ "crash.ulg": crashedFlight() }));
    const panel = page.getByRole("tabpanel");
    await page.getByRole("tab", { name: "Warnings 1" }).click();
    await expectSoon(() => panel.textContent()).toContain("truncated");
    await page.getByRole("tab", { name: "Parameters" }).click();
    await expectSoon(() => panel.getByRole("listitem").allTextContents()).toContain("ROLL_P6.3");

    await derive(page, "rpy", "quat_to_rpy({q[0]}, {q[1]}, {q[2]}, {q[3]})");
    await derive(page, "error", "{rpy/roll} - {setpoint/roll}");
    await page.getByRole("tab", { name: "Log" }).click();
    await expectSoon(() => panel.getByRole("listitem").allTextContents()).toEqual([
      "115.000errormotor 2 <b>stalled</b>",
    ]);
    await press(page, "115.000");
    await expectSoon(() => valueOf(page, "rpy/roll")).toBe("0.1");

    // The second cursor stays at the stall. Between two samples, the cursor reads the earlier one.
    await page.keyboard.press("m");
    await plot(page, "setpoint/serial", { alone: true });
    await enter(page, "Cursor", "117.509");
    await expectSoon(() => valueOf(page, "error/value")).toBe("0.5");
    await expectSoon(() =>
      legendOf(page, "setpoint/serial").locator(".path, output, :scope > span").allTextContents(),
    ).toEqual(["setpoint/serial", "18446744073709551365", "Δ +250"]);
    expect(await page.getByLabel("Time between the cursors").textContent()).toBe("2.509 s");

    await showRange(page, "116", "118");
    await page.getByRole("tab", { name: "Statistics" }).click();
    await expectSoon(() => statisticsOf(page, "error/value")).toMatchObject({ Samples: "251", Mean: "0.25" });
    await press(page, "Remove the second cursor");
    await expectSoon(() => statisticsOf(page, "error/value")).toMatchObject({
      Samples: "201",
      Min: "0.2",
      Max: "0.6",
      Mean: "0.4",
    });

    await press(page, "Export");
    for (const name of ["rpy/roll", "rpy/pitch", "rpy/yaw"]) await page.getByRole("checkbox", { name }).uncheck();
    const [header, ...rows] = readFileSync(await save(page, "CSV"), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    expect(header).toEqual(["time", "error/value", "setpoint/serial"]);
    expect(rows.map(([time]) => time)).toEqual(
      Array.from({ length: 201 }, (_, i) => `${(116 + i / 100).toFixed(2)}0000000`),
    );
    for (const [i, [, error]] of rows.entries()) expect(Number(error)).toBeCloseTo(0.2 + 0.002 * i, 6);
    expect(rows[0][2]).toBe("18446744073709551215");

    await press(page, "Export");
    const { datasets } = JSON.parse(
      execFileSync(process.execPath, [PJ, "info", await save(page, "Parquet"), "--json"]),
    );
    expect(datasets[0].topics[0]).toMatchObject({ rows: 201, tMin: "116000000000", tMax: "118000000000" });
    expect(datasets[0].topics[0].fields.at(-1)).toMatchObject({
      type: "uint64",
      count: 21,
      max: "18446744073709551415",
    });
  });
});
