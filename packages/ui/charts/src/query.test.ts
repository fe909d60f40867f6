import { PjError } from "@pj/base";
import { expect, onTestFinished, test, vi } from "vitest";
import { Query } from "./query.js";

function start() {
  const client = { connection: { state: "open" } };
  const calls = [];
  const onAnswer = vi.fn<() => void>();
  const send = (_client, request, signal) =>
    new Promise((resolve, reject) => calls.push({ request, signal, resolve, reject }));
  const query = new Query(send, onAnswer);
  return { client, calls, onAnswer, query, ask: (request, version = 0) => query.ask({ client, version }, request) };
}

const settle = () => new Promise((resolve) => setTimeout(resolve));

test("of the requests that come while one is at the server, only the last is sent", async () => {
  const { calls, query, ask } = start();
  for (const request of [1n, 2n, 3n, 3n]) ask(request);
  calls[0].resolve("one");
  await settle();
  expect([query.request, query.answer, query.isStale]).toEqual([1n, "one", true]);
  calls[1].resolve("three");
  await settle();
  ask(3n);
  expect([query.answer, query.isStale]).toEqual(["three", false]);
  ask(3n, 1);
  expect(calls.map(({ request }) => request)).toEqual([1n, 3n, 3n]);
});

test("a refusal takes the answer's place, a lost server leaves it, and a stopped query hears nothing", async () => {
  const { client, calls, onAnswer, query, ask } = start();
  const end = async (request, how, outcome) => {
    ask(request);
    calls.at(-1)[how](outcome);
    await settle();
    return [query.answer, query.error?.code];
  };
  await end(1, "resolve", "one");
  expect(await end(2, "reject", new PjError("limit", "too much"))).toEqual([undefined, "limit"]);
  expect(await end(3, "resolve", "three")).toEqual(["three", undefined]);
  client.connection = { state: "reconnecting" };
  expect(await end(4, "reject", new PjError("disconnected", "gone"))).toEqual(["three", "disconnected"]);
  ask(5);
  query.stop();
  calls.at(-1).resolve("five");
  await settle();
  expect([calls.at(-1).signal.aborted, query.answer, onAnswer.mock.calls.length]).toEqual([true, "three", 4]);
});

test("queries on one grid ask together, whenever they began", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const all = [start(), start()];
  for (const { client, calls, query } of all) {
    query.ask({ client, version: 0 }, 1);
    calls[0].resolve("one");
    await vi.advanceTimersByTimeAsync(60);
    query.ask({ client, version: 1 }, 1, { atMostEveryMs: 200, gridMs: 200 });
  }
  const countsAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => all.map(({ calls }) => calls.length));
  expect([await countsAfter(79), await countsAfter(1)]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});
