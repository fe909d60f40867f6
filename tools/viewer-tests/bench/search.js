// Times the search of the series list among 100,000 series, from a change of its text to the frame that shows the matches.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startView } from "../test/servers.js";
import { withCpuTime } from "./cpu.js";

const [TOPICS, FIELDS] = [2000, 50];

/** What is typed, and the first field that it must find. The first search is the slowest, and matches everything. */
const SEARCHES = [
  ["s", "sensor_0/field_0"],
  ["sensor_1234", "sensor_1234/field_0"],
  ["FIELD_49 1999", "sensor_1999/field_49"],
  ["e", "sensor_0/field_0"],
  ["nothing", undefined],
];

async function timeSearch(picker, text) {
  const input = picker.shadowRoot.querySelector("input");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const startMs = performance.now();
  input.value = text;
  input.dispatchEvent(new Event("input"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { ms: performance.now() - startMs, first: picker.shadowRoot.querySelector(".field")?.ariaLabel };
}

/** `visit` opens a page on a server, and `folder` takes the file. */
export async function measureSearches(visit, folder) {
  const fields = Object.fromEntries(Array.from({ length: FIELDS }, (_, i) => [`field_${i}`, i]));
  const rows = Array.from({ length: TOPICS }, (_, i) => JSON.stringify({ time: "0", topic: `sensor_${i}`, fields }));
  writeFileSync(join(folder, "wide.jsonl"), rows.join("\n"));
  const page = await visit(await startView([join(folder, "wide.jsonl")]));
  await page.getByRole("treeitem", { name: "sensor_0", exact: true }).waitFor();
  const [picker, lines] = [await page.locator("pj-series-picker").elementHandle(), []];
  for (const [text, wanted] of SEARCHES) {
    const { ms, first, pageMs } = await withCpuTime(page, () => picker.evaluate(timeSearch, text));
    lines.push({ text, ms: Math.round(ms), pageMs: Math.round(pageMs), isRight: first === wanted });
  }
  await page.close();
  return lines;
}
