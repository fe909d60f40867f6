import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CHROMIUM, launchChromium } from "@pj/chromium";
import { choose } from "./page.js";
import { startStatic, startView } from "./servers.js";

/** Only there to end a hang. */
const PATIENCE_MS = 60_000;

/** The two ways in which the page runs. */
export const WAYS = ["static files", "pj view"];

let browser;

/** Declares tests that need Chromium. Where it is missing they are skipped, unless tools are required. */
export function describeInBrowser(name, declare) {
  const isSkipped = !CHROMIUM && process.env.CI !== "true" && process.env.PJ_REQUIRE_TOOLS !== "1";
  if (isSkipped) console.warn(`skipping "${name}": chromium is not on the PATH`);
  describe.skipIf(isSkipped)(`in Chromium, ${name}`, () => {
    beforeAll(async () => (browser = await launchChromium()));
    afterAll(() => browser?.close());
    declare();
  });
}

/** Expects something of a value that the page will come to show. */
export const expectSoon = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 30 });

/** Writes files that last until the end of the test, and gives their paths. */
export function writeFiles(files) {
  const folder = mkdtempSync(join(tmpdir(), "pj-viewer-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

/** Opens a page. The test fails if that logs an error, or asks another origin for anything. */
export async function openPage(url, { allowed = /$^/, hasTouch = false } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, hasTouch });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.on(
    "request",
    (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !allowed.test(fault))).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Runs `pj view` until the end of the test. */
export async function view(args) {
  const server = await startView(args);
  onTestFinished(async () => expect(await server.stop()).toBe(0));
  return server;
}

/** Opens the viewer on some files, in one of the two ways. */
export async function openViewer(way, paths, options) {
  if (way === "pj view") return openPage((await view(paths)).url, options);
  const server = await startStatic();
  onTestFinished(() => server.stop());
  const page = await openPage(server.url, options);
  if (paths.length > 0) await choose(page, "Open files", paths);
  return page;
}
