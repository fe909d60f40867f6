import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { httpSource } from "./index.js";

const BYTES = Buffer.from(Array.from({ length: 200_000 }, (_, i) => i % 251));

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** Serves ranges of `file.bytes`, at most `file.most` bytes at a time, and counts them in `file.sent`. */
const ranges = (file) => (request, response) => {
  if (!request.headers.range) return void response.writeHead(200, file.headers).end(file.bytes);
  const [start, last] = request.headers.range.match(/\d+/g).map(Number);
  const part = file.bytes.subarray(start, Math.min(last + 1, start + (file.most ?? Infinity)));
  file.sent = (file.sent ?? 0) + part.length;
  const range = `bytes ${start}-${start + part.length - 1}/${file.bytes.length}`;
  response.writeHead(206, { "Content-Range": range, ETag: file.tag ?? '"1"', ...file.headers }).end(part);
};

const readAll = (source) => source.read(0, source.size);

test("fetches only what is read, also from a server that sends short parts", async () => {
  const file = { bytes: BYTES, most: 1000 };
  const source = await httpSource(`http://${await serve(ranges(file))}/runs/my%20run.ulg?key=1`);
  expect([source.name, source.size]).toEqual(["my run.ulg", 200_000]);
  expect(BYTES.subarray(197_500).equals(await source.read(197_500, 9000))).toBe(true);
  expect(file.sent).toBe(3500);
});

test("loads a whole file from a server that knows no ranges", async () => {
  const source = await httpSource(`http://${await serve((_, response) => response.end(BYTES))}/run.csv`);
  expect(BYTES.equals(await readAll(source))).toBe(true);
});

test("refuses to mix two versions of a file", async () => {
  const file = { bytes: BYTES };
  const source = await httpSource(`http://${await serve(ranges(file))}/a`);
  file.tag = '"2"';
  await expect(source.read(100_000, 10)).rejects.toThrow("has changed");
});

test("sends a password, and keeps it and the query out of errors", async () => {
  let sent;
  const host = await serve((request, response) => {
    sent = request.headers.authorization;
    response.writeHead(404).end();
  });
  const message = `http://${host}/a.ulg answered 404 Not Found; check the address`;
  await expect(httpSource(`http://me:p%40ss@${host}/a.ulg?token=x`)).rejects.toMatchObject({ message });
  expect(sent).toBe(`Basic ${btoa("me:p@ss")}`);
});

test("says so when the connection breaks", async () => {
  const host = await serve((request) => request.socket.destroy());
  await expect(httpSource(`http://${host}/a`)).rejects.toMatchObject({ code: "read-failed" });
});

test("reads all 2,000 rows of a file that is stored with gzip, whose ranges are of the compressed bytes", async () => {
  const text = Array.from({ length: 2000 }, (_, i) => Array.from({ length: 12 }, (_x, k) => Math.sin(i * 12 + k))).join(
    "\n",
  );
  const file = { bytes: gzipSync(text), headers: { "Content-Encoding": "gzip" } };
  expect(file.bytes.length).toBeGreaterThan(2 * 65_536);
  const source = await httpSource(`http://${await serve(ranges(file))}/run.csv`);
  expect(new TextDecoder().decode(await readAll(source))).toBe(text);
});

test.each([
  ["gives no size", { "Content-Range": "bytes 0-65535/*" }],
  ["holds less than it says", { "Content-Range": "bytes 0-99999/200000" }],
  ["starts elsewhere", { "Content-Range": "bytes 1-65536/200000" }],
])("fetches the whole file if its first range %s", async (_, headers) => {
  const source = await httpSource(`http://${await serve(ranges({ bytes: BYTES, headers }))}/a`);
  expect(BYTES.equals(await readAll(source))).toBe(true);
});

test("in a page, fetches the whole file if the browser fails its first range", async () => {
  vi.stubGlobal("location", { href: "http://127.0.0.1/" });
  onTestFinished(() => void vi.unstubAllGlobals());
  const host = await serve(({ headers, socket }, response) => (headers.range ? socket.destroy() : response.end(BYTES)));
  expect(BYTES.equals(await readAll(await httpSource(`http://${host}/a`)))).toBe(true);
});

test("keeps a whole file that comes in place of a later range", async () => {
  let count = 0;
  const host = await serve((request, response) =>
    count++ === 0 ? ranges({ bytes: BYTES })(request, response) : response.writeHead(200, { ETag: '"1"' }).end(BYTES),
  );
  const source = await httpSource(`http://${host}/a`);
  for (const at of [100_000, 150_000]) expect(BYTES.subarray(at, at + 9).equals(await source.read(at, 9))).toBe(true);
  expect(count).toBe(2);
});

test.each([
  [503, { "Retry-After": "1" }],
  [429, { "Retry-After": "Sat, 21 Jun 2025 15:04:06 GMT", Date: "Sat, 21 Jun 2025 15:04:05 GMT" }],
])("asks again after a %d, no sooner than it is told to", async (status, headers) => {
  const askedAtMs = [];
  const host = await serve((request, response) => {
    if (askedAtMs.push(performance.now()) === 1) response.writeHead(status, headers).end();
    else ranges({ bytes: BYTES })(request, response);
  });
  expect((await httpSource(`http://${host}/a`)).size).toBe(BYTES.length);
  expect(askedAtMs[1] - askedAtMs[0]).toBeGreaterThan(990);
});

test("reads on through a busy answer and a broken connection", async () => {
  let count = 0;
  const host = await serve((request, response) => {
    if (++count === 2) response.writeHead(503).end();
    else if (count === 3) response.writeHead(206, { "Content-Length": 9 }).write("x", () => request.socket.destroy());
    else ranges({ bytes: BYTES })(request, response);
  });
  expect(BYTES.equals(await readAll(await httpSource(`http://${host}/a`)))).toBe(true);
});

test("does not wait for an hour, and stops waiting when it is cancelled", async () => {
  const host = await serve(({ url }, response) => response.writeHead(429, { "Retry-After": url.slice(1) }).end());
  await expect(httpSource(`http://${host}/3600`)).rejects.toThrow("429 Too Many Requests; try again in 3600 s");
  await expect(httpSource(`http://${host}/100`, AbortSignal.timeout(200))).rejects.toMatchObject({ code: "cancelled" });
});

test.each([
  ["/download?id=7", "/blob/1", 'attachment; filename="run 7.csv"', "run 7.csv"],
  ["/a.csv", "/b.csv", "attachment; filename=x.csv; filename*=UTF-8''l%C3%A4uf.csv", "läuf.csv"],
  ["/get", "/blob/1", "attachment; filename*=UTF-8''..%2F..%5C%1Brun.csv", "run.csv"],
  ["/latest", "/runs/run%207.csv?signature=x", "inline", "run 7.csv"],
  ["/latest.csv", "/run-7.csv", "", "run-7.csv"],
  ["/run.csv", "/blobs/9f86d0", "", "run.csv"],
  ["/run.csv", "/serve.php?id=1", 'attachment; filename=".."', "run.csv"],
])("names %s, which leads to %s with '%s', %s", async (asked, location, disposition, name) => {
  const host = await serve(({ url }, response) => {
    if (url === asked) response.writeHead(302, { Location: location }).end();
    else response.writeHead(200, { "Content-Disposition": disposition }).end("x");
  });
  expect((await httpSource(`http://${host}${asked}`)).name).toBe(name);
});

test("finds a sidecar beside the file, with the same query", async () => {
  const host = await serve(({ url }, response) =>
    response.writeHead(/^\/a\.db3(-wal)?\?k$/.test(url) ? 200 : 404).end(url),
  );
  const source = await httpSource(`http://${host}/a.db3?k`);
  expect(new TextDecoder().decode(await readAll(await source.openSidecar("-wal")))).toBe("/a.db3-wal?k");
  expect(await source.openSidecar("-shm")).toBeUndefined();
});
