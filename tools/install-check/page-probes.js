// Opens a page in Chromium, and reads what it really shows.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Drives a served page, which must log no error. With PJ_SCREENSHOTS set to a folder, a picture of it goes there. */
export async function drive(browser, server, name, steps) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 } });
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.location().url.endsWith("/favicon.ico")) faults.push(message.text());
  });
  try {
    await page.goto(server.url);
    await steps(page);
  } finally {
    if (process.env.PJ_SCREENSHOTS) await page.screenshot({ path: join(process.env.PJ_SCREENSHOTS, `${name}.png`) });
    for (const fault of faults) console.error(`${name}: ${fault}`);
    await page.close();
    await server.close();
  }
  assert.equal(faults.length, 0, `${name} logged errors`);
}

/** Runs a check until it passes, or has failed for a minute. */
export async function eventually(check) {
  for (const end = performance.now() + PATIENCE_MS; ; await sleep(50))
    try {
      return await check();
    } catch (error) {
      if (performance.now() > end) throw error;
    }
}

/** Waits for a plot's legend to have these names and values. */
export function expectLegend(plot, entries) {
  const read = () =>
    plot
      .locator(".legend .entry")
      .evaluateAll((all) => all.map((entry) => [entry.ariaLabel, entry.querySelector("output").textContent]));
  return eventually(async () => assert.deepEqual(await read(), entries));
}

/**
 * Waits for the coloured pixels of a plot's canvas to pass through some points. Each is a share of the plotting area's
 * width, and then of the height that the line takes up, from its bottom.
 */
export function expectLine(plot, points) {
  return eventually(async () => {
    const drawn = await plot.evaluate(
      ({ shadowRoot }, shares) => {
        const [canvas, area] = ["canvas", ".area"].map((selector) => shadowRoot.querySelector(selector));
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const inked = [];
        for (let at = 0; at < data.length; at += 4) {
          const color = data.subarray(at, at + 3);
          // Axes and labels are grey.
          if (data[at + 3] > 100 && Math.max(...color) - Math.min(...color) > 80)
            inked.push({ x: (at / 4) % width, y: Math.floor(at / 4 / width) });
        }
        const [top, bottom] = [inked[0]?.y, inked.at(-1)?.y];
        return shares.map((share) => {
          const column = inked.filter(({ x }) => x === Math.round(area.offsetLeft + share * area.offsetWidth));
          return (bottom - column.reduce((sum, { y }) => sum + y, 0) / column.length) / (bottom - top);
        });
      },
      points.map(([x]) => x),
    );
    const isNear = points.every(([, y], i) => Math.abs(drawn[i] - y) < 0.05);
    assert.ok(isNear, `the line is at ${drawn.join(", ")}, and not at ${points.map(([, y]) => y).join(", ")}`);
  });
}

/** Drops a file on a page as the browser does for a user, so only a page that accepts drops gets it. */
export async function dropFile(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 150, data });
  await session.detach();
}
