import { expect, test } from "vitest";
import { Pace } from "./pace.js";

test("messages are due at their recorded pace, across batches and a clock that was reset", async () => {
  let nowMs = 500;
  const pace = new Pace(2, { now: () => nowMs, waitUntil: async (timeMs) => void (nowMs = timeMs) });
  const given = [];
  for (const batch of [
    [9000, 9000, 9200, 9100],
    [9600, 10, 110],
  ]) {
    const entries = batch.map((ms) => ({ time: BigInt(ms) * 1_000_000n }));
    for await (const due of pace.split(entries, new AbortController().signal)) {
      given.push([nowMs, due.length]);
      // Time spent on printing must not push later messages back.
      nowMs += 7;
    }
  }
  expect(given).toEqual([
    [500, 2],
    [600, 2],
    [800, 2],
    [850, 1],
  ]);
});
