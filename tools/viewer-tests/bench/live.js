// Sixteen plots on one page, each following four series of its own at 1 kHz.
import { createSocket } from "node:dgram";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startChartsPage } from "../test/charts-page.js";
import { startView } from "../test/servers.js";
import { withCpuTime } from "./cpu.js";

const PLOTS = Array.from({ length: 16 }, (_, plot) => Array.from({ length: 4 }, (_unused, i) => `v${4 * plot + i}`));
const FIELDS = PLOTS.flat();
/** Rows that are there before the measurement, so that the view is full. */
const BACKLOG_MS = 10_000;
const MEASURED_MS = 4000;
const GRID = "display: grid; grid-template: repeat(4, 1fr) / repeat(4, minmax(0, 1fr)); gap: 4px";

/** A slow wave with some noise. It is also run in the page, so it uses nothing from this module. */
const sample = (ms, place) => Math.sin(ms * 0.001 * (1 + (place % 4)) + place) + 0.05 * (Math.random() - 0.5);

/** The page's frames a second, and how often the plot that was drawn least showed new rows. */
function ratesOf(page) {
  return withCpuTime(page, () =>
    page.evaluate(async (measuredMs) => {
      const ends = new Map([...document.querySelectorAll("pj-plot")].map((plot) => [plot, new Set()]));
      document.addEventListener("pj-draw", ({ target }) => ends.get(target).add(target.timeline.range.max));
      const startMs = performance.now();
      let frames = 0;
      for (; performance.now() - startMs < measuredMs; frames++) await new Promise(requestAnimationFrame);
      const perSecond = (count) => Math.round((1000 * count) / (performance.now() - startMs));
      const least = Math.min(...[...ends.values()].map(({ size }) => size));
      const count = [...ends.values()].reduce((sum, { size }) => sum + size, 0);
      return { plots: ends.size, fps: perSecond(frames), updates: perSecond(least), count };
    }, MEASURED_MS),
  );
}

/** The elements on a bare page, which appends its own rows to a worker 50 times a second. */
export async function measureOwnRows(visit) {
  const page = await visit(await startChartsPage());
  await page.evaluate(`globalThis.sample = ${String(sample)}`);
  await page.evaluate(
    async ([plots, grid, backlogMs]) => {
      await connect();
      const startMs = performance.now() - backlogMs;
      let sent = 0;
      const append = () => {
        const [from, length] = [sent, Math.floor(performance.now() - startMs) - sent];
        sent += length;
        const times = BigInt64Array.from({ length }, (_, i) => BigInt(from + i) * 1_000_000n);
        const column = (place) => new Float64Array(length).map((_, i) => sample(from + i, place));
        const columns = Object.fromEntries(plots.flat().map((field, place) => [field, column(place)]));
        return client.appendColumns("live", times, columns);
      };
      await append();
      setInterval(append, 20);
      charts.timelineOf(client).follow(BigInt(backlogMs) * 1_000_000n);
      document.body.style.cssText = `${grid}; margin: 0; height: 100vh`;
      await show(plots.map((fields) => `<pj-plot style="height: auto" series="${fields}"></pj-plot>`).join(""));
    },
    [PLOTS, GRID, BACKLOG_MS],
  );
  const rates = await ratesOf(page);
  await page.close();
  return rates;
}

/** The viewer on `pj view`, which receives a JSON message over UDP every millisecond. */
export async function measureUdp(visit, folder) {
  const curvesOf = (fields) => fields.map((field, color) => ({ dataset: "live", topic: "udp", field, color }));
  const plots = PLOTS.map((fields) => ({ kind: "time", series: curvesOf(fields) }));
  const rows = [0, 4, 8, 12].map((first) => ({ kind: "row", panes: plots.slice(first, first + 4) }));
  const layout = join(folder, "live.layout.json");
  writeFileSync(layout, JSON.stringify({ format: "pj-layout", version: 2, tabs: [{ panes: rows }] }));
  const server = await startView(["udp://127.0.0.1:0", "--layout", layout, "--time-unit", "s"]);
  const page = await visit(server);
  const [, port] = await server.stderr(/listening on udp:\/\/127.0.0.1:(\d+)/);

  const socket = createSocket("udp4");
  const startMs = performance.now() - BACKLOG_MS;
  let sent = 0;
  const behind = () => Math.floor(performance.now() - startMs) - sent;
  // The backlog goes out in bursts that fit the socket's buffer.
  const sender = setInterval(() => {
    for (const end = sent + Math.min(20, behind()); sent < end; sent++) {
      const values = FIELDS.map((field, place) => `"${field}":${sample(sent, place).toFixed(4)}`);
      socket.send(`{"timestamp":${sent / 1000},${values.join()}}`, Number(port), "127.0.0.1");
    }
  }, 4);
  try {
    await page.locator("pj-plot output").last().filter({ hasText: /\d/ }).waitFor();
    while (behind() > 50) await page.waitForTimeout(100);
    return await ratesOf(page);
  } finally {
    clearInterval(sender);
    socket.close();
    await page.close();
  }
}
