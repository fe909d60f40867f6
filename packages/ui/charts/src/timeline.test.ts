import { expect, test } from "vitest";
import { Timeline } from "./index.js";

const seconds = (min, max) => ({ min: BigInt(min * 1e9), max: BigInt(max * 1e9) });

function fakeClient() {
  const listeners = new Set();
  return {
    listeners,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    hold(range, isLive = false) {
      const live = isLive ? { edge: range.max, sources: [{ dataset: "a" }] } : undefined;
      for (const listener of listeners) listener({ range, live, datasets: [{ name: "a", range, offsetNs: 0n }] });
    },
  };
}

test("a timeline spans the data of its clients, and listens to each only while something is attached", () => {
  const [timeline, a, b] = [new Timeline(), fakeClient(), fakeClient()];
  const [first, second, other] = [a, a, b].map((client) => timeline.attach(client));
  a.hold(seconds(0, 10));
  b.hold(seconds(5, 30));
  expect(timeline.range).toEqual(seconds(0, 30));
  other();
  expect(timeline.range).toEqual(seconds(0, 10));
  first();
  first();
  expect(a.listeners.size).toBe(1);
  second();
  expect([a.listeners.size, b.listeners.size, timeline.range]).toEqual([0, 0, seconds(0, 10)]);
});

test("live data is followed through a zoom, until the view is panned", () => {
  const [timeline, client] = [new Timeline(), fakeClient()];
  timeline.attach(client);
  const rangeAt = (end) => (client.hold(seconds(100, end), true), timeline.range);
  expect([102, 130, 200].map(rangeAt)).toEqual([seconds(92, 102), seconds(100, 130), seconds(140, 200)]);
  timeline.zoom(0.5);
  expect(rangeAt(210)).toEqual(seconds(180, 210));
  timeline.pan(-1);
  timeline.goTo(seconds(0, 160).max);
  expect(rangeAt(220)).toEqual(seconds(150, 180));
  timeline.reset();
  expect([timeline.range, timeline.cursor]).toEqual([seconds(190, 220), 220_000_000_000n]);
});
