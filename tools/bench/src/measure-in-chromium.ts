// Measures the one workload named on the command line in a fresh Chromium, and prints its report as JSON.
import { fileURLToPath } from "node:url";
import { launchChromium } from "@pj/chromium";
import { build } from "rolldown";

const { output } = await build({
  input: fileURLToPath(new URL("in-page.js", import.meta.url)),
  // Only workloads that do not run here import it, and only when they run.
  external: /duckdb\.js$/,
  write: false,
  output: { format: "iife", name: "bench" },
});

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  console.log(JSON.stringify(await page.evaluate(`bench.measure(${JSON.stringify(process.argv[2])})`)));
} finally {
  await browser.close();
}
