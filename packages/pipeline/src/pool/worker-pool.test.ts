import { expect, test } from "vitest";
import { nodeWorkers } from "../node/index.js";
import { WorkerPool } from "./worker-pool.js";

/** A real thread that doubles `n`. It first dies as many times as the shared counter `deaths` says, or never answers. */
const script = `import { parentPort } from "node:worker_threads";
  parentPort.on("message", ({ n, deaths, hangs }) => {
    if (deaths && Atomics.sub(deaths, 0, 1) > 0) process.exit(7);
    if (!hangs) parentPort.postMessage({ ok: true, value: 2 * n });
  });`;
const spawn = nodeWorkers(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
const counter = (count) => new Int32Array(new SharedArrayBuffer(4)).fill(count);

test("closing finishes every task first", async () => {
  const pool = new WorkerPool({ spawn, size: 2 });
  const outcomes = [1, 2, 3, 4, 5].map((n) => pool.run({ n }));
  expect(pool.stats()).toEqual({ workers: 2, running: 2, waiting: 3, deaths: 0 });
  await pool.close();
  expect((await Promise.all(outcomes)).map(({ value }) => value)).toEqual([2, 4, 6, 8, 10]);
  expect((await pool.run({ n: 1 })).error.code).toBe("closed");
});

test("a dead worker is replaced and its task done again, but not for ever", async () => {
  const pool = new WorkerPool({ spawn, size: 1 });
  const tasks = [{ n: 1, deaths: counter(1) }, { n: 2, deaths: counter(9) }, { n: 3 }, { n: () => 4 }];
  const outcomes = await Promise.all(tasks.map((task) => pool.run(task)));
  expect(outcomes.map(({ value, error }) => value ?? error.code)).toEqual([2, "worker-died", 6, "task-failed"]);
  expect(pool.stats().deaths).toBe(3);
  await pool.close();
});

test("aborting fails what is running and what waits", async () => {
  const pool = new WorkerPool({ spawn, size: 1 });
  const outcomes = [pool.run({ hangs: true }), pool.run({ n: 1 })];
  await pool.abort();
  expect((await Promise.all(outcomes)).map(({ error }) => error.code)).toEqual(["cancelled", "cancelled"]);
});
