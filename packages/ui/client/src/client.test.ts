import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { openClient } from "./open-client.js";
import { PROTOCOL_VERSION } from "./protocol/messages.js";

const codeOf = (call) => call.catch((thrown) => thrown.name === "PjError" && thrown.code);
const WELCOME = { pj: "welcome", version: PROTOCOL_VERSION };

/** A client of a server that answers only when the test says so. */
async function start() {
  const [{ port1, port2 }, heard] = [new MessageChannel(), []];
  port1.on("message", (message) => message.pj !== "hello" && heard.push(message));
  port1.postMessage(WELCOME);
  const client = await openClient(port2);
  onTestFinished(() => client.close());
  const next = async () => (await expect.poll(() => heard.length).toBeGreaterThan(0), heard.shift());
  const answer = ({ id }, value) => port1.postMessage({ pj: "answer", id, result: { ok: true, value } });
  return { client, port: port1, next, answer };
}

test("of the calls with one key, the first and the newest are sent, and those between are dropped", async () => {
  const { client, next, answer } = await start();
  const calls = [1n, 2n, 3n, 4n].map((time) => codeOf(client.valueAt("v", time, { latest: "cursor" })));
  for (const time of [1n, 4n]) {
    const call = await next();
    expect(call.request.time).toBe(time);
    answer(call, time);
  }
  expect(await Promise.all(calls)).toEqual([1n, "superseded", "superseded", 4n]);
});

test("a signal rejects a call at once and tells the server, and one that waits is never sent", async () => {
  const [{ client, next }, stop] = [await start(), new AbortController()];
  const calls = [1, 2].map(() => codeOf(client.listSeries({ signal: stop.signal, latest: "list" })));
  const { id } = await next();
  stop.abort();
  expect(await Promise.all([...calls, codeOf(client.listSeries(stop))])).toEqual(Array(3).fill("cancelled"));
  client.close();
  expect([await next(), await next()]).toEqual([{ pj: "cancel", id }, { pj: "leave" }]);
});

test("subscribers share one request for the status, which ends with the last of them", async () => {
  const [{ client, next, answer }, heard] = [await start(), []];
  const leave = ["a", "b"].map((name) => client.subscribe(({ version }) => heard.push(name + version)));
  answer(await next(), { version: 7 });
  const second = await next();
  expect([heard, second.request]).toEqual([["a7", "b7"], { after: 7 }]);
  for (const each of leave) each();
  expect(await next()).toEqual({ pj: "cancel", id: second.id });
});

test("a closed port rejects what waits, and every later call", async () => {
  const [{ client, port }, states] = [await start(), []];
  client.onConnection(({ state }) => states.push(state));
  const waiting = [1, 2].map(() => codeOf(client.listSeries({ latest: "list" })));
  port.close();
  expect([...(await Promise.all(waiting)), await codeOf(client.catalog())]).toEqual(Array(3).fill("disconnected"));
  expect(states).toEqual(["closed"]);
});

test.each(["process.exit(3)", "throw new Error('out of cheese')"])(
  "a worker that dies of %s rejects what waits",
  async (death) => {
    const script = `import { parentPort } from "node:worker_threads";
    parentPort.postMessage(${JSON.stringify(WELCOME)});
    parentPort.on("message", ({ pj }) => { if (pj === "call") ${death}; });`;
    const client = await openClient(new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`)));
    await expect(client.listSeries()).rejects.toMatchObject({
      code: "disconnected",
      message: expect.stringMatching(/exited with 3|out of cheese/),
    });
  },
);

test("opening fails with a code for another version, for silence, and for what is no server", async () => {
  const other = new MessageChannel();
  other.port1.postMessage({ ...WELCOME, version: PROTOCOL_VERSION + 1 });
  expect(await codeOf(openClient(other.port2))).toBe("protocol-mismatch");
  expect(await codeOf(openClient(new MessageChannel().port2, { timeoutMs: 5 }))).toBe("disconnected");
  expect(await codeOf(openClient("flight.ulg"))).toBe("bad-url");
  expect(await codeOf(openClient(undefined))).toBe("bad-argument");
});

test("opening that is given up while the worker is being made is cancelled, and ends that worker", async () => {
  const [{ port1, port2 }, stop] = [new MessageChannel(), new AbortController()];
  const closed = new Promise((resolve) => port1.on("message", () => {}).on("close", resolve));
  port1.postMessage(WELCOME);
  const opening = openClient(Promise.resolve(port2), stop);
  stop.abort();
  expect(await codeOf(opening)).toBe("cancelled");
  await closed;
});
