import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test } from "vitest";
import { codeOf } from "../../test/connect.js";
import { listen } from "./listen.js";

async function start(limits = {}) {
  const files = new Map([["/", { type: "text/html", bytes: Buffer.from("page") }]]);
  const server = await listen(new Runtime(), { files, limits });
  onTestFinished(() => server.close());
  const url = new URL(server.url);
  const get = async (path, headers = {}) =>
    (
      await once(request({ host: "127.0.0.1", port: url.port, path, agent: false, headers }).end(), "response")
    )[0].resume();
  return { url, get };
}

test("a foreign Host or Origin gets no file", async () => {
  const { url, get } = await start();
  for (const headers of [
    { host: "site.invalid" },
    { host: "localhost.invalid" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
  ])
    expect((await get("/", headers)).statusCode).toBe(403);
  for (const headers of [{ origin: url.origin }, { host: "localhost:8000" }, { host: "[::1]:8000" }])
    expect((await get("/", headers)).statusCode).toBe(200);
});

test("only the given files are served, under a policy that forbids eval", async () => {
  const { get } = await start();
  expect((await get("/")).headers["content-security-policy"]).toContain("script-src 'self' 'wasm-unsafe-eval';");
  for (const path of ["/../package.json", "/%2e%2e/package.json", "//", "/package.json"])
    expect((await get(path)).statusCode).toBe(404);
});

test("a client that never finishes its request is cut off", async () => {
  const { url } = await start({ requestMs: 40 });
  const socket = connect(Number(url.port), "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\n");
  expect(String(Buffer.concat(await socket.toArray()))).toContain("408");
});

test("a port that is taken is an error with a code", async () => {
  expect(await codeOf(listen(new Runtime(), { port: Number((await start()).url.port) }))).toBe("listen-failed");
});
