import { once } from "node:events";
import { createServer } from "node:http";
import { openClient } from "@pj/client";
import { decodeMessage, encodeMessage } from "@pj/client/protocol";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { codeOf } from "../../test/connect.js";
import { mount } from "./mount.js";

/** An application's own server, with a runtime at /pj. */
async function start(options = {}, runtime = new Runtime()) {
  const server = createServer((_request, response) => response.end("the application"));
  const mounted = mount(runtime, server, { path: "/pj", ...options });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (mounted.close(), server.close().closeAllConnections()));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const open = async (given = { token: mounted.token }) => {
    const client = await openClient(`${origin}/pj`, given);
    onTestFinished(() => client.close());
    return client;
  };
  const dial = (headers = {}, path = "/pj") =>
    new WebSocket(origin.replace("http", "ws") + path, ["pj", `pj.token.${mounted.token}`], { headers });
  const outcomeOf = (...args) => {
    const socket = dial(...args);
    return once(socket, "open").then(
      () => (socket.terminate(), "open"),
      ({ message }) => Number(message.slice(-3)),
    );
  };
  return { server, mounted, origin, open, dial, outcomeOf };
}

const soon = (read) => expect.poll(read, { timeout: 60_000 });

test("by default only this mount's token gets in, and the application keeps its requests and sockets", async () => {
  const [{ server, origin, open, outcomeOf }, other] = [await start(), await start()];
  expect(await (await open()).listSeries()).toEqual([]);
  for (const token of [undefined, "", other.mounted.token]) expect(await codeOf(open({ token }))).toBe("refused");
  expect(await (await fetch(origin)).text()).toBe("the application");
  expect(await outcomeOf({}, "/chat")).toBe(404);
  const chat = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, ...rest) => request.url === "/chat" && chat.handleUpgrade(request, ...rest, () => {}));
  expect(await outcomeOf({}, "/chat")).toBe("open");
});

test("the owner's check takes the token's place, and one that throws lets nobody in", async () => {
  const authorize = async (_request, token) =>
    token === "broken" ? Promise.reject(new Error("no")) : token === "a (b)/é";
  const { mounted, open } = await start({ authorize });
  expect(mounted.token).toBeUndefined();
  expect((await open({ token: "a (b)/é" })).connection.state).toBe("open");
  for (const token of [undefined, "other", "broken"]) expect(await codeOf(open({ token }))).toBe("refused");
});

test("a foreign Host or Origin is refused, also with the token or the owner's consent, unless it is named", async () => {
  for (const options of [{}, { authorize: () => true }]) {
    const { origin, outcomeOf } = await start(options);
    for (const headers of [{ host: "site.invalid" }, { origin: "null" }, { origin: "http://site.invalid" }])
      expect(await outcomeOf(headers)).toBe(403);
    expect(await outcomeOf({ origin })).toBe("open");
  }
  const { outcomeOf } = await start({ origins: ["https://page.invalid/"], hosts: ["Robot.invalid"] });
  for (const headers of [{ origin: "https://page.invalid" }, { host: "robot.invalid" }])
    expect(await outcomeOf(headers)).toBe("open");
  expect(await outcomeOf({ origin: "http://page.invalid" })).toBe(403);
});

test("a request that is too long or unreadable is refused, and so is one client too many", async () => {
  const { open, dial, outcomeOf } = await start({ limits: { requestBytes: 1000 } });
  const client = await open();
  expect(await codeOf(client.open(new Uint8Array(1001)))).toBe("limit");
  expect(await codeOf(client.appendColumns("t", new BigInt64Array(200), {}))).toBe("limit");
  for (const [bytes, code] of [
    [new Uint8Array(1001), 1009],
    [Buffer.from("nonsense"), 1007],
  ]) {
    const socket = dial();
    socket.on("open", () => socket.send(bytes));
    expect((await once(socket, "close"))[0]).toBe(code);
  }
  expect([await client.listSeries(), await outcomeOf()]).toEqual([[], "open"]);
  const full = await start({ limits: { connections: 1 } });
  await full.open();
  expect(await full.outcomeOf()).toBe(503);
});

test("a client that does not read holds one large answer, until it goes", async () => {
  const { open, dial } = await start({ limits: { unreadBytes: 1000, requestBytes: 2 ** 26 } });
  const [client, idler] = [await open(), dial()];
  const opened = once(idler, "open");
  const times = BigInt64Array.from({ length: 2 ** 21 }, (_, i) => BigInt(i));
  await client.appendColumns("t", times, { v: new Float64Array(times.length) });
  await opened;
  idler.pause();
  idler.send(encodeMessage({ pj: "call", id: 1, method: "samples", request: { series: "v" } }));
  const some = () => codeOf(client.samples("v", { min: 0n, max: 10_000n }));
  await soon(some).toBe("limit");
  expect((await client.statistics("v")).count).toBe(times.length);
  idler.terminate();
  await soon(some).toBe("no failure");
});

test("a client that stops answering is cut off", async () => {
  const { mounted, origin } = await start({ limits: { answerMs: 20 } });
  const socket = new WebSocket(`${origin.replace("http", "ws")}/pj`, ["pj", `pj.token.${mounted.token}`], {
    autoPong: false,
  });
  expect((await once(socket, "close"))[0]).toBe(1006);
});

test("a broken socket rejects what waits, says that it reconnects, and goes on", async () => {
  const runtime = new Runtime();
  const { server, mounted, open } = await start({ token: "secret" }, runtime);
  const [client, states] = [await open(), []];
  let status;
  client.onConnection(({ state }) => state !== states.at(-1) && states.push(state));
  client.subscribe((fresh) => (status = fresh));
  const waiting = codeOf(client.call("status", { after: (await client.status()).version }));
  mounted.close();
  expect([await waiting, await codeOf(client.listSeries())]).toEqual(["disconnected", "disconnected"]);
  runtime.append("meanwhile", () => {});
  let again = mount(runtime, server, { path: "/pj", token: "secret" });
  onTestFinished(() => again.close());
  await soon(() => status?.datasets).toMatchObject([{ name: "meanwhile" }]);

  again.close();
  again = mount(runtime, server, { path: "/pj" });
  await soon(() => client.connection.error?.code).toBe("refused");
  expect(states).toEqual(["reconnecting", "open", "reconnecting", "closed"]);
});

test("a server that falls silent without closing counts as lost", async () => {
  const silent = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => silent.close());
  silent.once("connection", (socket) =>
    socket.once("message", (hello) => socket.send(encodeMessage({ ...decodeMessage(hello), pj: "welcome" }))),
  );
  await once(silent, "listening");
  const client = await openClient(`ws://127.0.0.1:${silent.address().port}`, { timeoutMs: 2000 });
  onTestFinished(() => client.close());
  await expect(client.listSeries()).rejects.toThrow("does not answer");
  expect(client.connection.state).toBe("reconnecting");
});
