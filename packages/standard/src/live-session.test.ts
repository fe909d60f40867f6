import { describe, expect, test } from "vitest";
import { count, scriptedSession, SECOND } from "../test/scripted-sender.js";

describe("receiving", () => {
  test("goes on through bad packets and new keys, and tells subscribers once per commit", async () => {
    const tapped = [];
    const { session, deliver, pass, values } = await scriptedSession({
      tap: ({ topic }) => tapped.push(topic),
      wantsTopic: (name) => name === "a",
    });
    const commits = [];
    session.subscribe((commit) => commits.push(commit));
    for (const text of ['{"timestamp":1,"v":1}', "{oops", '[{"timestamp":2,"w":5},{"timestamp":3,"v":3}]'])
      deliver("a", text);
    deliver("b", "{}");
    await pass(500);
    deliver("a", '{"timestamp":4,"v":4}');
    await pass(500);
    expect([values("v"), values("w")]).toEqual([[1, 3, 4], [5]]);
    expect(commits.map(({ topics, hasNewCatalog }) => [topics.length, hasNewCatalog])).toEqual([
      [1, true],
      [1, false],
    ]);
    expect(session.stats()).toMatchObject({ messages: 5, rows: 4, badMessages: 1, dropped: 0, queuedMessages: 0 });
    expect(tapped).toEqual(["a", "a", "a", "b", "a"]);
  });

  test("a source that cannot wait has its overflow counted, and closing drains the rest", async () => {
    const { session, deliver, values, warnings } = await scriptedSession({ queueBytes: 30_000 });
    for (const timestamp of count(0, 1000)) deliver("a", JSON.stringify({ timestamp, v: timestamp }));
    const { queuedMessages, dropped } = session.stats();
    await session.close();
    expect(dropped).toBeGreaterThan(0);
    expect(values("v")).toEqual(count(0, queuedMessages));
    expect(queuedMessages + warnings("dropped")).toBe(1000);
  });

  test("a source that waits loses nothing", async () => {
    const { session, deliver, view, values } = await scriptedSession({ queueBytes: 30_000 });
    for (const timestamp of count(0, 1000))
      if (!deliver("a", JSON.stringify({ timestamp, v: timestamp }))) await view.drained();
    await session.close();
    expect(values("v")).toEqual(count(0, 1000));
  });

  test("a derived series binds when its field appears, and keeps its state through eviction", async () => {
    const { derivation, send, values } = await scriptedSession({ retainNs: 2n * SECOND }, ["area = integral({b/v})"]);
    await send([0]);
    expect(derivation.problems).toHaveLength(1);
    for (const start of [0, 10, 20]) await send(count(start, start + 10), "b");
    expect(derivation.problems).toEqual([]);
    expect(values("area")).toEqual([27, 28, 29].map((t) => (t * t) / 2));
  });

  test("a failed connection leaves no dataset, and one in use cannot be removed", async () => {
    const { runtime, session } = await scriptedSession();
    await expect(runtime.connect("ws://me:s3cret@")).rejects.toThrow(/^ws:\/\/ cannot be read/);
    await expect(runtime.connect("gopher://me:s3cret@x")).rejects.toThrow("gopher://x is not a live input;");
    await expect(runtime.connect("demo://", { encoding: "xml" })).rejects.toThrow("cbor");
    expect(runtime.datasets).toEqual(session.datasets);
    expect(() => runtime.remove(session.datasets[0])).toThrow("close its session first");
  });
});

describe("retention", () => {
  test("cuts rows, derived output and objects", async () => {
    const { session, deliver, send, values } = await scriptedSession({ retainNs: 3n * SECOND }, ["d = 2 * {v}"]);
    for (const t of count(0, 10)) deliver("camera", "picture", "jpeg", BigInt(t) * SECOND);
    await send(count(0, 10));
    expect([values("v"), values("d")]).toEqual([
      [6, 7, 8, 9],
      [12, 14, 16, 18],
    ]);
    expect(session.datasets[0].objectTopics).toMatchObject([{ name: "camera", entryCount: 4 }]);
  });

  test.each([0, 1, 2, 7, 10])("a wild future stamp in place %i evicts nothing good", async (place) => {
    const { session, send, pass, values } = await scriptedSession({ retainNs: 20n * SECOND });
    for (const stamp of count(0, 10).toSpliced(place, 0, 4e9)) await send([stamp]);
    await pass(5000);
    expect(values("v")).toEqual([...count(0, 10), 4e9]);
    expect(session.newestTime).toBe(9n * SECOND);
  });

  test("wild rows are evicted in the end, and counted", async () => {
    const { send, pass, values, warnings } = await scriptedSession({ retainNs: 5n * SECOND });
    await send([0, 1, 2, 4e9, 4e9, 4e9, 3, 4]);
    await pass(31_000);
    expect([values("v"), warnings("time-outlier")]).toEqual([count(0, 5), 3]);
  });

  test("follows a clock that leaps forward and stays there", async () => {
    const { send, pass, values } = await scriptedSession({ retainNs: 20n * SECOND });
    await send([0, 1, 2, 3, 1e9, 1e9 + 1, 1e9 + 2]);
    await pass(1500);
    expect(values("v")).toEqual(count(1e9, 1e9 + 3));
  });

  test("keeps a window of each topic when their clocks differ", async () => {
    const { session, deliver, send, values } = await scriptedSession({ retainNs: 2n * SECOND });
    for (const t of count(0, 10)) {
      deliver("camera", "picture", "jpeg", BigInt(5000 + t) * SECOND);
      await send([1e9 + t], "epoch");
      await send([t], "boot");
    }
    expect([values("epoch/v"), values("boot/v")]).toEqual([count(1e9 + 7, 1e9 + 10), [7, 8, 9]]);
    expect(session.datasets[0].objectTopics[0].entryCount).toBe(3);
  });

  test("a wild stamp on one clock does not hold up eviction on another", async () => {
    const { send, values } = await scriptedSession({ retainNs: 2n * SECOND });
    for (const t of count(0, 10)) {
      await send([1e9 + t], "epoch");
      await send(t === 5 ? [4e9, t] : [t], "boot");
    }
    expect([values("epoch/v"), values("boot/v")]).toEqual([count(1e9 + 7, 1e9 + 10), [7, 8, 9, 4e9]]);
  });

  test("a derived series on the later of two clocks keeps a window too", async () => {
    const { send, values } = await scriptedSession({ retainNs: 2n * SECOND }, ["d = {epoch/v} - 1e9"]);
    for (const t of count(0, 10)) {
      await send([1e9 + t], "epoch");
      await send([t], "boot");
    }
    expect(values("d")).toEqual([7, 8, 9]);
  });

  test("a topic that has fallen silent ages with the rest", async () => {
    const { send, pass, values } = await scriptedSession({ retainNs: 2n * SECOND });
    await send([0, 1, 2], "b");
    await send(count(0, 10));
    await pass(3000);
    expect([values("a/v"), values("b/v")]).toEqual([[7, 8, 9], []]);
  });

  test("a row that is older than what is kept is counted", async () => {
    const { session, send } = await scriptedSession({ retainNs: 2n * SECOND });
    await send(count(0, 10));
    await send([1, 10]);
    expect(session.stats()).toMatchObject({ rows: 11, dropped: 1 });
  });
});

describe("the memory bound", () => {
  test.each(["running", "paused"])("holds while %s, and evicts the oldest first", async (state) => {
    const { session, send, values, warnings } = await scriptedSession({ maxMemoryBytes: 60_000 });
    await send([0]);
    if (state === "paused") session.pause();
    const stamps = count(1, 12_001).map((i) => i + Math.abs(Math.sin(i)) / 100);
    for (const start of count(0, 12_000, 2000)) {
      await send(stamps.slice(start, start + 2000));
      expect(session.stats().storedBytes).toBeLessThanOrEqual(60_000);
    }
    session.resume();
    const kept = values("v");
    expect(kept.length).toBeGreaterThan(1000);
    expect(kept).toEqual(stamps.slice(-kept.length));
    expect(kept.length + warnings("evicted")).toBe(12_001);
  });

  test("holds also when the sender's clock has stopped", async () => {
    const { session, deliver, pass, values, warnings } = await scriptedSession({ maxMemoryBytes: 60_000 });
    for (const start of count(0, 12_000, 2000)) {
      for (const i of count(start, start + 2000)) deliver("a", JSON.stringify({ timestamp: 5, v: Math.sin(i) }));
      await pass();
      expect(session.stats().storedBytes).toBeLessThanOrEqual(60_000);
    }
    expect(values("v").length + warnings("evicted")).toBe(12_000);
  });

  test("takes the room of a dataset from before a reset, and keeps its warnings", async () => {
    const { runtime, session, deliver, send, pass, warnings } = await scriptedSession({ maxMemoryBytes: 60_000 });
    deliver("a", "{oops");
    await send(count(100, 110));
    await send(count(0, 3));
    await pass(4000);
    expect(session.datasets).toHaveLength(2);
    await send(count(3, 12_000).map((i) => i + Math.abs(Math.sin(i)) / 100));
    expect(runtime.datasets.map(({ name }) => name)).toEqual(["test#2"]);
    expect(warnings("bad-message")).toBe(1);
  });
});

test("a pause freezes what readers see, and loses nothing", async () => {
  const { session, deliver, send, values } = await scriptedSession({ retainNs: 100n * SECOND }, ["d = {w} + 1"]);
  await send([0, 1, 2]);
  session.pause();
  let commits = 0;
  session.subscribe(() => commits++);
  deliver("a", '{"timestamp":3,"v":3,"w":7}');
  deliver("camera", "picture", "jpeg");
  await send(count(4, 50));
  expect([values("v"), commits, session.isPaused]).toEqual([[0, 1, 2], 0, true]);
  session.resume();
  expect([values("v"), values("d"), commits]).toEqual([count(0, 50), [8], 1]);
  expect(session.datasets[0].objectTopics[0].entryCount).toBe(1);
});

test("a backlog of many topics, which is decoded topic by topic, keeps the order of each", async () => {
  const { session, deliver, pass, values } = await scriptedSession();
  for (const round of [0, 1]) {
    for (const i of count(0, 3000)) deliver(i % 300 ? `t${i % 300}` : "a", `{"v":${3000 * round + i}}`);
    await pass(500);
  }
  await session.close();
  expect([values("a/v"), session.stats().rows]).toEqual([count(0, 20).map((i) => 300 * i), 6000]);
});
