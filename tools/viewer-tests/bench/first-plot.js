// Times the viewer on static files, from choosing a 500 MB log to the first plot of one of its series.
import { open } from "node:fs/promises";
import { join } from "node:path";
import { makeFlightLog, writeFlightLog } from "../../bench/dist/recordings/flight-log.js";
import { choose, inkOf, plot } from "../test/page.js";
import { startStatic } from "../test/servers.js";

const [PART_BYTES, PARTS, TOPICS] = [50e6, 10, 50];
const SERIES = "sensor_combined/gyro[2]";

/** `visit` opens a page on a server, and `folder` takes the file. */
export async function measureFirstPlot(visit, folder) {
  const path = join(folder, "flight.ulg");
  const file = await open(path, "w");
  await writeFlightLog(file, makeFlightLog(PART_BYTES, TOPICS), PARTS).finally(() => file.close());
  const page = await visit(await startStatic());
  await page.getByRole("button", { name: "Open files" }).waitFor();
  const startMs = performance.now();
  await choose(page, "Open files", path);
  await page.getByRole("treeitem").first().waitFor();
  const listedMs = performance.now() - startMs;
  await plot(page, SERIES);
  await page.locator("pj-plot output").first().filter({ hasText: /\d/ }).waitFor();
  const ink = await inkOf(page, 0);
  const plottedMs = performance.now() - startMs;
  await page.close();
  return { listedMs, plottedMs, isDrawn: ink.filter((height) => height !== null).length > 0.9 * ink.length };
}
