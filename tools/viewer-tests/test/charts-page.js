// Builds and serves the page in charts-page/, and measures what the charts add to a bundle.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { startStatic } from "./servers.js";

const root = fileURLToPath(new URL("charts-page", import.meta.url));

/** Under a test, `NODE_ENV` would have libraries bundled in their development builds. */
const options = { root, configFile: false, logLevel: "error", resolve: { conditions: ["module", "browser"] } };

/** Gives the page's `url`, and `stop()`. */
export async function startChartsPage() {
  const outDir = mkdtempSync(join(tmpdir(), "pj-charts-"));
  const output = { outDir, emptyOutDir: true, reportCompressedSize: false };
  await build({ ...options, base: "./", worker: { format: "es" }, build: output });
  const { url, stop } = await startStatic(pathToFileURL(`${outDir}/`));
  return {
    url,
    stop() {
      stop();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}

/** The bytes of all that `@pj/client` and `@pj/charts` export, minified and gzipped. */
export async function clientAndChartsBytes() {
  const rolldownOptions = { input: join(root, "everything.js") };
  const { output } = await build({ ...options, build: { write: false, rolldownOptions } });
  return output.reduce((sum, { code, source }) => sum + gzipSync(code ?? source).length, 0);
}
