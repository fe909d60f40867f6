// What a page pays for the client: the size of a worker, and the main thread's longest task during a load.
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { assert } from "@pj/base";
import { makeFlightLog } from "../recordings/flight-log.js";
import type { Workload } from "../workload.js";

const PART_BYTES = 10e6;
const PARTS = 20;

/** Opens the chosen file as a page would, with its progress and status on show, and gives its rows. */
const LOAD = `(async () => {
  client.subscribe(({ loads }) => (document.title = loads.map(({ progress }) => progress).join()));
  const onProgress = (done, total) => (document.body.dataset.progress = done / total);
  const [{ rowCounts }] = await client.open(document.querySelector("input").files[0], { onProgress });
  await client.traces((await client.listSeries()).slice(0, 8), undefined, 2000);
  return rowCounts.reduce((sum, count) => sum + count);
})()`;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
  readonly args?: { readonly name?: string };
}

function longestMainTaskMs(trace: Uint8Array): number {
  const { traceEvents } = JSON.parse(new TextDecoder().decode(trace)) as { traceEvents: TraceEvent[] };
  const mains = traceEvents.filter(({ name, args }) => name === "thread_name" && args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  assert(tasks.length > 0, "the trace has the main thread's tasks");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

/** The worker of a page that reads only ULog, as Vite's default configuration builds it, gzipped. */
export const workerUlog: Workload = {
  name: "worker_ulog",
  kind: "size",
  unit: "kB",
  target: 120,
  async measure() {
    const built = await (await import("@pj/client-tests")).buildPage("ulog", "vite");
    built.close();
    const scripts = [...built.files].filter(([path]) => !/\/index[^/]*$/.test(path));
    assert(scripts.length > 0, "the build has a worker");
    return { ours: scripts.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0) / 1000 };
  },
};

/** The longest task on a page's main thread, from Chromium's trace, while the ready worker loads a 200 MB ULog. */
export const pageLoadTask: Workload = {
  name: "page_load_task",
  kind: "size",
  unit: "ms",
  target: 50,
  onlyWhenNamed: true,
  async measure() {
    const browser = await (await import("@pj/chromium")).launchChromium();
    const built = await (await import("@pj/client-tests")).buildPage("ready", "vite");
    const folder = mkdtempSync(join(tmpdir(), "pj-bench-"));
    try {
      const [path, log] = [join(folder, "flight.ulg"), makeFlightLog(PART_BYTES)];
      writeFileSync(path, log.head);
      for (let part = 0; part < PARTS; part++, log.advance()) appendFileSync(path, log.body);
      const page = await browser.newPage();
      await page.goto(built.url);
      await page.setInputFiles("input", path);
      await page.evaluate("openClient(createWorker()).then((client) => void (globalThis.client = client))");
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
      const rows = await page.evaluate(LOAD);
      const trace = await browser.stopTracing();
      assert(rows === PARTS * [...log.rowsByTopic.values()].reduce((sum, count) => sum + count), "every row is loaded");
      return { ours: longestMainTaskMs(trace) };
    } finally {
      await browser.close();
      built.close();
      rmSync(folder, { recursive: true });
    }
  },
};
