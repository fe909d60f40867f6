// Times the viewer on static files, from choosing a 500 MB log to the first plot of one of its series.
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFlightLog, writeFlightLog } from "../../bench/dist/recordings/flight-log.js";
import { choose, inkOf, plot } from "../test/page.js";
import { startStatic } from "../test/servers.js";

const [PART_BYTES, PARTS, TOPICS] = [50e6, 10, 50];
const SERIES = "sensor_combined/gyro[2]";

/** Playwright's own waiting looks only twice a second. */
async function appearanceOf(locator) {
  for (let tries = 0; (await locator.count()) === 0; tries++) {
    if (tries === 2000) throw new Error(`${locator} has not appeared`);
    await sleep(30);
  }
}

/** `visit` opens a page on a server, and `folder` takes the file. */
export async function measureFirstPlot(visit, folder) {
  const path = join(folder, "flight.ulg");
  const file = await open(path, "w");
  await writeFlightLog(file, makeFlightLog(PART_BYTES, TOPICS), PARTS).finally(() => file.close());
  const page = await visit(await startStatic());
  await page.getByRole("button", { name: "Open files" }).waitFor();
  const startMs = performance.now();
  await choose(page, "Open files", path);
  await appearanceOf(page.locator("[role=treeitem]"));
  const listedMs = performance.now() - startMs;
  await plot(page, SERIES);
  await appearanceOf(page.locator("pj-plot output", { hasText: /\d/ }));
  const ink = await inkOf(page, 0);
  const plottedMs = performance.now() - startMs;
  await page.close();
  return { listedMs, plottedMs, isDrawn: ink.filter((height) => height !== null).length > 0.9 * ink.length };
}
