import { createSocket } from "node:dgram";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildMcap } from "../../../packages/formats/mcap/test/build-mcap.js";
import { folderWith, runPj } from "../test/run-pj.js";
import { startPj } from "../test/start-pj.js";
import { sizeFlag } from "./flags/parse-values.js";

const linesOf = (stamps) => stamps.map((timestamp) => `${JSON.stringify({ timestamp, v: timestamp })}\n`).join("");

function pipeInto(args, text) {
  const { child, ended } = startPj(args);
  child.stdin.end(text);
  return ended;
}

test("Ctrl-C ends a capture beside a file, and all that was sent is shown", async () => {
  const folder = folderWith({ "good.csv": "time,v\n1,10\n" });
  const { child, ended, shows } = startPj(["info", "udp://:0", join(folder, "good.csv"), "--json", "--quiet"]);
  const [, port] = await shows("stderr", /^listening on udp:\/\/127\.0\.0\.1:(\d+)\n/);
  const sender = createSocket("udp4").bind(0, "127.0.0.1");
  for (const text of ['{"timestamp":1,"v":1}', "{oops", '{"timestamp":2,"new":true}'])
    await new Promise((resolve) => sender.send(text, Number(port), "127.0.0.1", resolve));
  sender.close();
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout).datasets).toMatchObject([
    { name: "good.csv" },
    {
      warnings: [{ code: "bad-message", count: 1 }],
      topics: [{ name: "udp", rows: 2, fields: [{ path: "v" }, { path: "new" }] }],
    },
  ]);
});

test.each(["0", "2"])("standard input is read to its end with %s workers, within --retain", async (workers) => {
  const text = linesOf(Array.from({ length: 20_000 }, (_, i) => i))
    .replaceAll("\n", "\r\n\n")
    .trimEnd();
  const { stdout, stderr } = await pipeInto(["stats", "-", "--retain", "10s", "--workers", workers, "--json"], text);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).series).toMatchObject([{ series: "stdin/v", count: 11, min: 19_989, max: 19_999 }]);
});

test("an export holds a named series from both sides of a clock reset", async () => {
  const args = ["export", "-", "--derive", "d = 2 * {v}", "--series", "d", "--json", "--strict"];
  const lines = [100, 101, 102, 0, 1, 2].map((v) => JSON.stringify({ timestamp: v % 100, v }));
  const { status, stdout, stderr } = await pipeInto(args, lines.join("\n"));
  expect([status, stderr]).toEqual([3, expect.stringContaining("warning[clock-reset]")]);
  const values = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).fields.value);
  expect(values).toEqual([200, 0, 202, 2, 204, 4]);
});

test("a path that never binds is an error", async () => {
  const { status, stderr } = await pipeInto(["at", "-", "--time", "1", "--derive", "d = {volts}"], linesOf([1]));
  expect([status, stderr]).toEqual([1, expect.stringContaining('no series "volts"')]);
});

test("--duration ends the simulated flight", async () => {
  const { status, stdout } = await startPj(["info", "demo://", "--duration", "100ms", "--json"]).ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout).datasets[0].topics.map(({ name }) => name)).toContain("imu");
});

test("a terminal gets a plot that is redrawn, and keeps the last one", async () => {
  const asTerminal = ["--import", "data:text/javascript,process.stdout.isTTY=true"];
  const { child, ended, shows } = startPj(["plot", "-", "--series", "v", "--series", "late"], asTerminal);
  child.stdin.write(linesOf([1, 2, 3]));
  await shows("stdout", /rows\/s.*waiting: no series "late".*━━ stdin\/v/s);
  child.stdin.write('{"timestamp":4,"late":1}\n');
  await shows("stdout", /━━ stdin\/late/);
  child.stdin.end();
  const { status, stdout } = await ended;
  expect([status, stdout.split("\u001b[?1049l")[1]]).toEqual([0, expect.stringContaining("━━ stdin/late")]);
});

test("a damaged file gives the same rows and warnings with any number of workers", async () => {
  const payload = (i) => Buffer.from(i % 7 ? JSON.stringify({ [`k${i % 3}`]: i % 5 ? i : "text" }) : "{oops");
  const folder = folderWith({ "run.mcap": (await buildMcap({ count: 200, payload })).subarray(0, 9000) });
  const [own, pooled] = await Promise.all(
    ["0", "2"].map((n) => runPj(folder, ["export", "run.mcap", "--json", "--workers", n])),
  );
  expect(own.stderr).toMatch(/bad-message.*type-changed.*truncated/s);
  expect([pooled.stdout, pooled.stderr]).toEqual([own.stdout, own.stderr]);
});

test("sizes are decimal or binary as they are written", () => {
  expect(["512", "2kB", "1.5MiB", "1G"].map((text) => sizeFlag("--max-memory", text))).toEqual([
    512,
    2000,
    1.5 * 2 ** 20,
    2 ** 30,
  ]);
  expect(() => sizeFlag("--max-memory", "lots")).toThrow("write 500MB");
});

test.each(["0", "2"])("an MCAP file is split by the stamps of --time-field alone, with %s workers", async (workers) => {
  const payload = (n) => Buffer.from(JSON.stringify({ t: 1 + (n % 45) }));
  const folder = folderWith({ "log.mcap": await buildMcap({ count: 80, payload }) });
  const rowCounts = async (...flags) => {
    const { stdout } = await startPj(["info", join(folder, "log.mcap"), "--json", "--workers", workers, ...flags])
      .ended;
    return JSON.parse(stdout).datasets.map(({ topics }) => topics.map(({ rows }) => rows));
  };
  expect(await rowCounts("--time-field", "t")).toEqual([
    [25, 20],
    [15, 20],
  ]);
  expect(await rowCounts()).toEqual([[40, 40]]);
});
