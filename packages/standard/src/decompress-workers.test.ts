import { bytesSource, ok } from "@pj/base";
import { decompressTask } from "@pj/format-kit/decompress";
import * as json from "@pj/json";
import * as mcap from "@pj/mcap";
import { Runtime } from "@pj/runtime";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { buildMcap, recordsOf } from "../../formats/mcap/test/build-mcap.js";

// Each chunk seems to take long, so that a small file is worth the threads.
beforeEach(() => {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (nowMs += 15));
});
afterEach(() => vi.restoreAllMocks());

/** Loads with threads that run on this one. A thread dies on the task with the number `deadly`. */
async function load(bytes, coreCount, deadly) {
  const counts = { tasks: 0, started: 0, ended: 0 };
  const spawn = (events) => {
    counts.started++;
    const answer = (task) =>
      counts.tasks++ === deadly ? events.death("killed") : events.message(ok(decompressTask(task, [])));
    return { post: (task) => void setTimeout(answer, 0, structuredClone(task)), terminate: () => counts.ended++ };
  };
  const runtime = new Runtime({ plugins: [mcap, json], decompressWorkers: { spawn, coreCount } });
  const { warnings } = await runtime.load(bytesSource("a.mcap", bytes));
  const series = runtime.listSeries().map((info) => [info.name, [...runtime.seriesOf(info).readValues()]]);
  return { contents: { series, warnings }, ...counts };
}

async function damagedFile(compression) {
  const bytes = await buildMcap({ count: 200, compression });
  const { start, end } = recordsOf(bytes, 6)[30];
  return bytes.fill(0xff, start + 60, end);
}

test.each(["zstd", "lz4"])("threads that decompress %s change no row and no warning, and end", async (compression) => {
  const bytes = await damagedFile(compression);
  const [alone, helped] = [await load(bytes, 1), await load(bytes, 3)];
  expect(alone).toMatchObject({ started: 0, contents: { warnings: [{ code: "corrupt" }, { code: "corrupt" }] } });
  expect(helped).toMatchObject({ started: 2, ended: 2, contents: alone.contents });
  expect(helped.tasks).toBeGreaterThan(20);
});

test.each([0, 5])("a load goes on by itself once a thread has died on task %d", async (deadly) => {
  const bytes = await damagedFile("zstd");
  const helped = await load(bytes, 2, deadly);
  expect(helped.contents).toEqual((await load(bytes, 1)).contents);
  expect([helped.tasks > deadly, helped.tasks < 12, helped.ended]).toEqual([true, true, helped.started]);
});

test("a file that is quickly decompressed starts no thread", async () => {
  expect(await load(await buildMcap({ count: 10, compression: "zstd" }), 4)).toMatchObject({ started: 0 });
});
