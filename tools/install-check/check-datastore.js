import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchChromium } from "@pj/chromium";
import { build, preview } from "vite";

const LARGEST_VALUE = String(2n ** 62n + 4999n);
const MOST_GZIPPED_BYTES = 40_000;

async function textOfPage(root) {
  const server = await preview({ root, configFile: false, logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await page.textContent("body");
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Runs the datastore of a project that has nothing else, in Node and in a page that Vite builds with no settings. */
export async function checkDatastore(root) {
  cpSync(new URL("project", import.meta.url), root, { recursive: true });
  const { largestValue } = await import(pathToFileURL(join(root, "engine.js")).href);
  assert.equal(largestValue(), LARGEST_VALUE);

  await build({ root, configFile: false, logLevel: "warn" });
  const assets = join(root, "dist/assets");
  const bytes = readdirSync(assets).reduce((sum, name) => sum + gzipSync(readFileSync(join(assets, name))).length, 0);
  assert.ok(bytes < MOST_GZIPPED_BYTES, `the page takes ${bytes} bytes gzipped, not under ${MOST_GZIPPED_BYTES}`);
  assert.equal(await textOfPage(root), LARGEST_VALUE);
  return bytes;
}
