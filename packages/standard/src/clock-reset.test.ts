import fc from "fast-check";
import { expect, test } from "vitest";
import { count, scriptedSession, SECOND } from "../test/scripted-sender.js";

test.each(["running", "paused"])(
  "a reset while %s starts a dataset at its first row, and derived series carry on",
  async (state) => {
    const { session, send, pass, values, warnings } = await scriptedSession({ retainNs: 60n * SECOND }, [
      "d = 2 * {a/v}",
    ]);
    await send(count(100, 105));
    await send([104], "slow");
    if (state === "paused") session.pause();
    await send([105]);
    await send([0.5], "slow");
    for (const stamp of [0, 0.5, 1, 1.5]) {
      await send([stamp]);
      await pass(500);
    }
    expect(session.datasets).toHaveLength(state === "paused" ? 1 : 2);
    session.resume();
    expect([values("test:a/v"), values("test:d")]).toEqual([count(100, 106), count(200, 212, 2)]);
    expect([values("a/v"), values("d"), values("test#2:slow/v")]).toEqual([[0, 0.5, 1, 1.5], [0, 1, 2, 3], [0.5]]);
    expect([warnings("clock-reset"), warnings("dropped")]).toEqual([1, 0]);
  },
);

test.each([
  ["one stamp of 0", [100, 101, 102, 0, 103], 1],
  ["a late batch", [...count(100, 120), ...count(50, 70), 120], 1],
  ["a last row that is late", [100, 101, 102, 50], 1],
  ["two senders with different clocks", count(0, 20).flatMap((i) => [1000 + i, i]), 1],
  ["rows in reverse", count(0, 20).reverse(), 1],
  ["a reboot just before the end", [100, 101, 102, 0, 1, 2], 2],
  ["a second run that outlasts the first", [...count(0, 20), ...count(0, 30)], 2],
  ["three runs", [...count(200, 210), ...count(100, 110), ...count(0, 10)], 3],
])("%s makes the right number of datasets", async (_, stamps, datasetCount) => {
  const { session, deliver, pass } = await scriptedSession();
  // They arrive in bursts, with a pause wherever the clock goes back, as no sender reboots in no time.
  let arrival = 0n;
  for (const [i, timestamp] of stamps.entries()) {
    if (timestamp < stamps[i - 1]) arrival += SECOND / 20n;
    deliver("a", JSON.stringify({ timestamp, v: timestamp }), "json", arrival);
  }
  await pass();
  await session.close();
  expect(session.datasets).toHaveLength(datasetCount);
  expect(session.datasets.reduce((sum, { topics }) => sum + topics[0].rowCount, 0)).toBe(stamps.length);
});

test("a late row shows after a while, even if nothing follows it", async () => {
  const { send, pass, values } = await scriptedSession();
  await send([100, 100.1, 100.2, 50]);
  await pass(2100);
  expect(values("v")).toEqual([50, 100, 100.1, 100.2]);
});

test("whatever the stamps and pauses, each row is stored exactly once", async () => {
  const run = fc.record({
    topic: fc.constantFrom("a", "b"),
    start: fc.oneof(fc.nat(40), fc.constant(4e9)),
    length: fc.integer({ min: 1, max: 12 }),
    waitMs: fc.constantFrom(0, 600, 4000),
    isPaused: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(run, { maxLength: 6 }), async (runs) => {
      const { runtime, session, deliver, pass } = await scriptedSession();
      let sent = 0;
      for (const { topic, start, length, waitMs, isPaused } of runs) {
        session[isPaused ? "pause" : "resume"]();
        for (const timestamp of count(start, start + length)) deliver(topic, JSON.stringify({ timestamp, id: sent++ }));
        if (waitMs > 0) await pass(waitMs);
      }
      await session.close();
      const ids = runtime.listSeries().flatMap((info) => [...runtime.seriesOf(info).readValues()]);
      expect(ids.sort((a, b) => a - b)).toEqual(count(0, sent));
      expect(await session.ended).toMatchObject({ ok: true });
    }),
  );
});
