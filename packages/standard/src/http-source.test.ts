import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { httpSource, open } from "./index.js";

const BYTES = Buffer.from(Array.from({ length: 200_000 }, (_, i) => i % 251));

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** Serves ranges of `file.bytes`, at most `file.most` bytes at a time, and counts them in `file.sent`. */
const ranges = (file) => (request, response) => {
  const [start, last] = request.headers.range.match(/\d+/g).map(Number);
  const part = file.bytes.subarray(start, Math.min(last + 1, start + (file.most ?? Infinity)));
  file.sent = (file.sent ?? 0) + part.length;
  const range = `bytes ${start}-${start + part.length - 1}/${file.bytes.length}`;
  response.writeHead(206, { "Content-Range": range, ETag: file.tag ?? '"1"' }).end(part);
};

test("fetches only what is read, also from a server that sends short parts", async () => {
  const file = { bytes: BYTES, most: 1000 };
  const source = await httpSource(`http://${await serve(ranges(file))}/runs/my%20run.ulg?key=1`);
  expect([source.name, source.size]).toEqual(["my run.ulg", 200_000]);
  expect(BYTES.subarray(197_500).equals(await source.read(197_500, 9000))).toBe(true);
  expect(file.sent).toBe(3500);
});

test("loads a whole file from a server that knows no ranges", async () => {
  const run = await open(`http://${await serve((_, response) => response.end("t,v\n1,2\n"))}/run.csv`);
  expect(run.series("run/v").sampleAt(0)).toEqual({ time: 1_000_000_000n, value: 2 });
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
