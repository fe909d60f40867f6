import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { ok } from "@pj/base";
import { decodeMessage, encodeMessage } from "@pj/viewer-backend/protocol";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, runPj } from "../../test/run-pj.js";
import { ViewerServer } from "./viewer-server.js";

async function serve(limits = {}) {
  const files = new Map([["/", { type: "text/html", bytes: Buffer.from("page") }]]);
  const backend = { answer: async (method, asked) => ok(method === "big" ? new Uint8Array(2 ** 25) : asked) };
  const server = new ViewerServer({ host: "127.0.0.1", port: 0, files, backend, limits });
  const url = new URL(await server.listen());
  onTestFinished(() => server.close());
  const authorization = `Bearer ${url.hash.slice("#token=".length)}`;
  const start = async (path, headers = {}, body = encodeMessage(5n)) => {
    const isData = path.startsWith("/api/");
    const options = { host: "127.0.0.1", port: url.port, path, agent: false, method: isData ? "POST" : "GET" };
    const sent = request({ ...options, headers: { authorization, ...headers } }).end(isData ? body : undefined);
    return (await once(sent, "response"))[0];
  };
  const statusOf = async (...args) => (await start(...args)).resume().statusCode;
  return { url, start, statusOf };
}

test("data goes only to a request with this run's token", async () => {
  const [{ start, statusOf }, other] = [await serve(), await serve()];
  expect(decodeMessage(Buffer.concat(await (await start("/api/echo")).toArray()))).toEqual(ok(5n));
  for (const authorization of ["", "Bearer ", `Bearer ${other.url.hash.slice("#token=".length)}`])
    expect(await statusOf("/api/echo", { authorization })).toBe(401);
});

test("a foreign Host or Origin is refused, also with the token", async () => {
  const { url, statusOf } = await serve();
  for (const path of ["/", "/api/echo"]) {
    for (const headers of [
      { host: "site.invalid" },
      { host: "localhost.invalid" },
      { origin: "null" },
      { origin: "http://127.0.0.1:1" },
    ])
      expect(await statusOf(path, headers)).toBe(403);
    for (const headers of [{ origin: url.origin }, { host: "localhost:8000" }, { host: "[::1]:8000" }])
      expect(await statusOf(path, headers)).toBe(200);
  }
});

test("only the viewer's own files are served, under a policy that forbids eval", async () => {
  const { start, statusOf } = await serve();
  expect((await start("/")).resume().headers["content-security-policy"]).toContain(
    "script-src 'self' 'wasm-unsafe-eval';",
  );
  for (const path of ["/../package.json", "/%2e%2e/package.json", "//", "/package.json"])
    expect(await statusOf(path)).toBe(404);
});

test("a request that is too long, of no stated length or unreadable is refused", async () => {
  const { statusOf } = await serve({ requestBytes: 100 });
  expect(await statusOf("/api/echo", {}, new Uint8Array(101))).toBe(413);
  expect(await statusOf("/api/echo", { "transfer-encoding": "chunked" })).toBe(413);
  expect(await statusOf("/api/echo", {}, Buffer.from("nonsense"))).toBe(400);
});

test("a client that does not read holds one answer, until it goes", async () => {
  const { start, statusOf } = await serve({ unreadBytes: 1000 });
  const unread = await start("/api/big");
  expect(await statusOf("/api/big")).toBe(503);
  unread.destroy();
  await expect.poll(() => statusOf("/api/echo"), { timeout: 60_000 }).toBe(200);
});

test("a client that never finishes its request is cut off", async () => {
  const { url } = await serve({ requestMs: 40 });
  const socket = connect(Number(url.port), "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\n");
  expect(String(Buffer.concat(await socket.toArray()))).toContain("408");
});

test.each([
  [["missing.ulg"], 1, "no such file"],
  [["empty.csv"], 1, "empty"],
  [["--layout", "t.csv"], 1, "not JSON"],
  [["t.csv", "--series", "nope"], 1, 'no series "nope"'],
  [["--port", "70000"], 2, "too high"],
])("pj view %j ends with a reason", async (args, status, reason) => {
  const ended = await runPj(folderWith({ "t.csv": "time,v\n0,1\n", "empty.csv": "" }), ["view", "--no-open", ...args]);
  expect(ended).toMatchObject({ status, stderr: expect.stringContaining(reason) });
});
