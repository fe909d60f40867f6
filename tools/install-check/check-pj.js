import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A ULog whose topic `battery` has these voltages, a second apart. */
function flightLog(volts) {
  const record = (type, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.of(body.length, 0, type.charCodeAt(0)), body]);
  };
  return Buffer.concat([
    Buffer.from("ULog\x01\x12\x35\x01\0\0\0\0\0\0\0\0", "latin1"),
    record("F", "battery:uint64_t timestamp;float volts;"),
    record("A", [0, 0, 0], "battery"),
    ...volts.map((value, i) =>
      record("D", [0, 0], BigUint64Array.of(BigInt(1e6 * (i + 1))).buffer, Float32Array.of(value).buffer),
    ),
  ]);
}

const SCRIPT = 'inputs = { "volts" }\nfunction calc(time, volts) return 2 * volts end\n';

/** Node runs this in every thread, so the file appears only if a worker has sent something back. */
const WORKER_SPY = `
  const { parentPort } = require("node:worker_threads");
  const post = parentPort?.postMessage;
  if (post) parentPort.postMessage = (...args) => (require("node:fs").writeFileSync("worker-ran", ""), post.apply(parentPort, args));`;

async function checkViewer(bin, cwd) {
  const server = spawn(bin, ["view", "good.ulg", "--no-open", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [line] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(60_000) });
    const url = /http:\S+/.exec(line)[0];
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())[1];
    assert.match((await fetch(new URL(script, url))).headers.get("content-type"), /javascript/);
  } finally {
    server.kill();
  }
}

/** Has the `pj` of a project load a ULog, run Lua, draw a PNG, use its workers and serve the viewer. */
export async function checkPj(cwd) {
  const bin = join(cwd, "node_modules/.bin/pj");
  const files = {
    "good.ulg": flightLog([16, 15]),
    "bad.ulg": flightLog([16, 13]),
    "twice.lua": SCRIPT,
    "spy.cjs": WORKER_SPY,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const pj = (...args) =>
    execFileSync(bin, args, { cwd, encoding: "utf8", env: { ...process.env, NODE_OPTIONS: "--require ./spy.cjs" } });

  assert.equal(
    JSON.parse(pj("stats", "good.ulg", "--script", "twice.lua", "--series", "twice", "--json")).series[0].max,
    32,
  );
  pj("plot", "good.ulg", "-o", "volts.png");
  assert.ok(existsSync(join(cwd, "volts.png")));
  pj("archive", "flights.zip", "good.ulg", "bad.ulg");
  const { matches } = JSON.parse(pj("find", "flights.zip", "--where", "{volts} < 14", "--workers", "2", "--json"));
  assert.deepEqual(
    matches.map(({ recording }) => recording),
    ["bad.ulg"],
  );
  assert.ok(existsSync(join(cwd, "worker-ran")), "no worker ran");
  await checkViewer(bin, cwd);
}
