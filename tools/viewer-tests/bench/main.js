// `npm run bench:viewer [size] [live] [pan] [search] [open]`: holds the charts to their size and speed. It runs all by default.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "@pj/chromium";
import { clientAndChartsBytes } from "../test/charts-page.js";
import { measureFirstPlot } from "./first-plot.js";
import { measureOwnRows, measureUdp } from "./live.js";
import { measurePans } from "./pan.js";
import { measureSearches } from "./search.js";

const TARGET_FPS = 55;
const MOST_SEARCH_MS = 100;
const MOST_BYTES = 60_000;
/** A page could hold its frame rate by hardly drawing, so each live plot must also show new rows this often a second. */
const LEAST_UPDATES = 10;

const folder = mkdtempSync(join(tmpdir(), "pj-bench-viewer-"));
const browser = await launchChromium();
const servers = [];

async function visit(server) {
  servers.push(server);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.goto(server.url);
  return page;
}

const cpuFor = (each, { count, pageMs, browserMs }) => ({
  [`page ms/${each}`]: Number((pageMs / count).toFixed(1)),
  [`browser ms/${each}`]: Number((browserMs / count).toFixed(1)),
});

const PARTS = {
  async size() {
    const bytes = await clientAndChartsBytes();
    return [{ what: "@pj/client and @pj/charts", "gzipped bytes": bytes, met: bytes <= MOST_BYTES }];
  },
  async live() {
    const ways = { "own rows": await measureOwnRows(visit), "pj view": await measureUdp(visit, folder) };
    return Object.entries(ways).map(([way, { plots, fps, updates, ...cpu }]) => ({
      way,
      plots,
      "frames/s": fps,
      "updates/s": updates,
      ...cpuFor("update", cpu),
      met: plots === 16 && fps >= TARGET_FPS && updates >= LEAST_UPDATES,
    }));
  },
  async pan() {
    return (await measurePans(visit, folder)).map(({ way, rows, fps, showsSpike, ...cpu }) => ({
      way,
      "rows in view": rows,
      "frames/s": fps,
      ...cpuFor("frame", cpu),
      spike: showsSpike,
      met: showsSpike && fps >= TARGET_FPS,
    }));
  },
  async search() {
    return (await measureSearches(visit, folder)).map(({ text, ms, pageMs, isRight }) => ({
      "among 100,000 series": text,
      ms,
      "page ms": pageMs,
      right: isRight,
      met: isRight && ms <= MOST_SEARCH_MS,
    }));
  },
  async open() {
    const { listedMs, plottedMs, isDrawn } = await measureFirstPlot(visit, folder);
    return [{ "listed ms": Math.round(listedMs), "plotted ms": Math.round(plottedMs), met: isDrawn }];
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    if (!Object.hasOwn(PARTS, name))
      throw new Error(`there is no part "${name}"; name size, live, pan, search or open`);
    const lines = await PARTS[name]();
    console.table(lines);
    if (!lines.every(({ met }) => met)) process.exitCode = 1;
    for (const server of servers.splice(0)) await server.stop();
  }
} finally {
  await browser.close();
  for (const server of servers) await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
