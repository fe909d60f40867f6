// Pans one plot of eight series of 10M rows, in both ways of running, and looks for a one-sample spike at every zoom.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { choose, inkOf, showRange } from "../test/page.js";
import { PJ, startStatic, startView } from "../test/servers.js";
import { withCpuTime } from "./cpu.js";
import { ROWS, SPIKE_ROW } from "./signals.js";

const PAN_MS = 2000;
const VISIBLE_ROWS = [ROWS, 1e6, 1e5, 1e4, 1e3, 1e2, 10];
const PLUGIN = fileURLToPath(new URL("signals.js", import.meta.url));

/** Drags the plot to and fro, 10 pixels a frame. A frame counts only if it moved, was drawn, and had all the points for its range. */
async function framesPerSecond(page) {
  const { x, y, width, height } = await page.locator(".gestures").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  const drag = () =>
    page.evaluate(
      async ([startX, clientY, panMs]) => {
        const card = document.querySelector("pj-plot");
        const area = card.shadowRoot.querySelector(".gestures");
        let hasDrawn;
        card.addEventListener("pj-draw", () => (hasDrawn = true));
        const start = document.querySelector('[aria-label="Start of the view"]');
        const startMs = performance.now();
        let [frames, step] = [0, 0];
        for (let clientX = startX; performance.now() - startMs < panMs; step++) {
          clientX += step % 80 < 40 ? 10 : -10;
          const before = start.value;
          hasDrawn = false;
          area.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
          // A task after the frame, by when the plot has had its turn in it.
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          if (hasDrawn && start.value !== before && card.ariaBusy === "false") frames++;
        }
        return { fps: Math.round((1000 * frames) / (performance.now() - startMs)), count: step };
      },
      [x + width / 2, y + height / 2, PAN_MS],
    );
  const rate = await withCpuTime(page, drag);
  await page.mouse.up();
  return rate;
}

async function measure(way, page) {
  await page.getByRole("treeitem", { name: "pan", exact: true }).click({ modifiers: ["Shift"] });
  const lines = [];
  for (const rows of VISIBLE_ROWS) {
    await showRange(page, `${SPIKE_ROW - 0.6 * rows}ms`, `${SPIKE_ROW + 0.4 * rows}ms`);
    const ink = await inkOf(page, 0);
    const top = Math.max(...ink);
    const showsSpike = top > 0.9 && Math.abs(ink.indexOf(top) / ink.length - 0.6) < 0.005;
    lines.push({ way, rows, showsSpike, ...(await framesPerSecond(page)) });
  }
  await page.close();
  return lines;
}

/** `visit` opens a page on a server, and `folder` takes the files. */
export async function measurePans(visit, folder) {
  const [recipe, file] = ["pan.pan", "pan.arrow"].map((name) => join(folder, name));
  writeFileSync(recipe, "\n");
  const served = await measure("pj view", await visit(await startView([recipe, "--plugin", PLUGIN])));
  execFileSync(process.execPath, [PJ, "export", recipe, "--plugin", PLUGIN, "-o", file]);
  const page = await visit(await startStatic());
  await choose(page, "Open files", file);
  return [...served, ...(await measure("static files", page))];
}
