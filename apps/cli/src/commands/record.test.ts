import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { McapIndexedReader, TempBuffer } from "@mcap/core";
import { expect, onTestFinished, test } from "vitest";
import { skipsJetStream, startJetStream } from "../../../../packages/transports/nats/test/jetstream-server.js";
import { folderWith, PJ, runPj } from "../../test/run-pj.js";

const range = (from, end) => Array.from({ length: end - from }, (_, i) => from + i);
const textAt = (n) => `{"n":${n}}`;
const linesOf = (from, end) => `${range(from, end).map(textAt).join("\n")}\n`;

/** Starts `pj`. `until` waits for its output to satisfy a test. */
function start(cwd, args, launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, PJ, ...args];
  const child = spawn(command, rest, { cwd });
  const run = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
  for (const name of ["stdout", "stderr"])
    child[name].on("data", (text) => ((run[name] += text), child.emit("output")));
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  const failure = () => run.ended.then(() => Promise.reject(new Error(`pj ended early: ${run.stderr}`)));
  return Object.assign(run, {
    durable: () => Number([...run.stdout.matchAll(/\{"durable":(\d+)\}\n/g)].at(-1)?.[1] ?? 0),
    async until(isDone) {
      while (!isDone()) await Promise.race([once(child, "output"), failure()]);
    },
  });
}

async function feed(cwd, args, input, launcher) {
  const run = start(cwd, args, launcher);
  run.child.stdin.end(input);
  return Object.assign(run, { status: await run.ended });
}

async function sendTo({ stderr }, payloads) {
  const [socket, port] = [createSocket("udp4"), Number(/listening on .*:(\d+)\n/.exec(stderr)[1])];
  for (const payload of payloads) await new Promise((sent) => socket.send(payload, port, "127.0.0.1", sent));
  socket.close();
}

/** Checks that a journal holds the messages from 0 on with no gap, and gives how many. */
async function expectPrefix(cwd, journal = "j") {
  const { lines, stderr, status } = await runPj(cwd, ["replay", journal, "--json"]);
  const replayed = lines();
  expect([status, stderr, replayed.find(({ offset, text }, n) => offset !== n || text !== textAt(n))]).toEqual([
    0,
    "",
    undefined,
  ]);
  return replayed.length;
}

const snapshotOf = (folder) =>
  readdirSync(folder).map((name) => [
    name,
    statSync(join(folder, name)).mtimeMs,
    readFileSync(join(folder, name), "hex"),
  ]);

test("after each kill -9 in a flood, the journal is an exact prefix with all that was called durable", async () => {
  const cwd = folderWith();
  let stored = 0;
  for (const [sync, syncs] of [
    ["always", 3],
    ["2ms", 2],
    ["always", 6],
  ]) {
    const run = start(cwd, ["record", "-", "-o", "j", "--json", "--sync", sync, "--segment-size", "30kB"]);
    let sent = stored;
    const flood = setInterval(() => run.child.stdin.write(linesOf(sent, (sent += 20))), 1);
    await run.until(() => run.stdout.split("\n").length > syncs).finally(() => clearInterval(flood));
    run.child.kill("SIGKILL");
    await run.ended;
    const before = snapshotOf(join(cwd, "j"));
    expect(await expectPrefix(cwd)).toBeGreaterThanOrEqual(run.durable());
    expect(snapshotOf(join(cwd, "j"))).toEqual(before);
    stored = (await feed(cwd, ["record", "-", "-o", "j", "--json"], "")).durable();
    expect(stored).toBeGreaterThanOrEqual(run.durable());
  }
  expect(await expectPrefix(cwd)).toBe(stored);
  let indexed = 0;
  for (const name of readdirSync(join(cwd, "j")).filter((file) => file.endsWith(".mcap"))) {
    const reader = await McapIndexedReader.Initialize({ readable: new TempBuffer(readFileSync(join(cwd, "j", name))) });
    for await (const { data, sequence } of reader.readMessages())
      if (Buffer.from(data).toString() === textAt(sequence)) indexed++;
  }
  expect(indexed).toBe(stored);
});

test("the viewer records what it receives, also topics that it does not show, and drains", async () => {
  const cwd = folderWith();
  const run = start(cwd, ["view", "udp://127.0.0.1:0", "--record", "j", "--topic", "other", "--no-open"]);
  await run.until(() => run.stdout.includes("http") && run.stderr.includes("\n"));
  await sendTo(run, range(0, 3).map(textAt));
  run.child.kill("SIGINT");
  expect([await run.ended, await expectPrefix(cwd)]).toEqual([0, 3]);
});

test.each(["SIGINT", "SIGTERM"])("%s drains what has not been synced", async (signal) => {
  const cwd = folderWith();
  const run = start(cwd, ["record", "udp://127.0.0.1:0", "-o", "j", "--json", "--sync", "1h"]);
  await run.until(() => run.stderr.includes("\n"));
  await sendTo(run, [Buffer.of(0xff, 0), "\ufeffé\n"]);
  run.child.kill(signal);
  expect([await run.ended, run.stdout]).toEqual([0, '{"durable":2}\n']);
  const common = { time: expect.stringMatching(/^\d{19}$/), topic: "udp", encoding: "json" };
  expect((await runPj(cwd, ["replay", "j", "--json"])).lines()).toEqual([
    { offset: 0, ...common, base64: "/wA=" },
    { offset: 1, ...common, text: "\ufeffé\n" },
  ]);
});

test("as an input, beside its writer and after a crash, a journal gives the rows that the live capture gives", async () => {
  const cwd = folderWith();
  const input = '{"timestamp":1.5,"v":1}\nnonsense\n[{"timestamp":2,"v":"x"},{"timestamp":2.5,"w":[1]}]\n{"v":4}\n[]\n';
  const live = await feed(cwd, ["export", "-", "--json"], input);
  expect(live.stdout).toContain('{"time":"1500000000","topic":"stdin","fields":{"v":1}}');
  const run = start(cwd, ["record", "-", "-o", "j", "--json", "--segment-size", "1"]);
  run.child.stdin.write(input);
  await run.until(() => run.durable() === 5);
  const [beside, second] = await Promise.all([
    runPj(cwd, ["export", "j", "--json"]),
    feed(cwd, ["record", "-", "-o", "j"], ""),
  ]);
  expect([beside.stdout, second.status, second.stderr]).toEqual([live.stdout, 1, expect.stringContaining("locked")]);
  run.child.kill("SIGKILL");
  await run.ended;
  const before = snapshotOf(join(cwd, "j"));
  expect((await runPj(cwd, ["export", ".", "--json"])).stdout).toBe(live.stdout);
  expect(snapshotOf(join(cwd, "j"))).toEqual(before);
});

test.skipIf(process.platform === "win32")(
  "a disk that takes no more stops the recording, and leaves it readable",
  async () => {
    const cwd = folderWith();
    const run = start(cwd, ["record", "-", "-o", "j", "--json"], ["sh", "-c", 'ulimit -f 100 && exec "$@"', "sh"]);
    run.child.stdin.write(linesOf(0, 100));
    await run.until(() => run.durable() === 100);
    run.child.stdin.write(linesOf(100, 20_000));
    expect([await run.ended, run.stderr]).toEqual([1, expect.stringMatching(/error: j: .*full disk.*free some space/)]);
    expect(await expectPrefix(cwd)).toBe(run.durable());
  },
);

async function expectCursorResumes(cwd, journal) {
  await feed(cwd, ["record", "-", "-o", journal], linesOf(0, 5));
  const limited = await runPj(cwd, ["replay", journal, "--json", "--cursor", "c", "--limit", "2"]);
  const follower = start(cwd, ["replay", journal, "--json", "--cursor", "c", "--follow"]);
  await feed(cwd, ["record", "-", "-o", journal], linesOf(5, 7));
  await follower.until(() => follower.stdout.includes('"offset":6'));
  follower.child.kill("SIGTERM");
  expect(await follower.ended).toBe(0);
  const rest = await runPj(cwd, ["replay", journal, "--cursor", "c"]);
  const offsets = [limited, follower, rest].map(({ stdout }) => stdout.match(/(?<="offset":)\d+|^\d+/gm)?.join(""));
  expect([offsets, rest.status]).toEqual([["01", "23456", undefined], 0]);
}

test("a cursor moves past what was printed, and a follower gets what comes later", () =>
  expectCursorResumes(folderWith(), "j"));

test.skipIf(skipsJetStream)("the same holds on JetStream", async () => {
  const server = await startJetStream();
  onTestFinished(() => server.stop());
  await expectCursorResumes(folderWith(), `nats://127.0.0.1:${server.port}/flights`);
});

test("a cursor that retention has passed is told where to go on, and damage is a warning", async () => {
  const cwd = folderWith();
  await feed(cwd, ["record", "-", "-o", "j"], linesOf(0, 2));
  await runPj(cwd, ["replay", "j", "--cursor", "c", "--limit", "1"]);
  await feed(cwd, ["record", "-", "-o", "j", "--max-size", "3kB", "--segment-size", "1"], linesOf(2, 12));
  const [oldest] = readdirSync(join(cwd, "j")).sort();
  const first = parseInt(oldest, 10);
  const passed = await runPj(cwd, ["replay", "j", "--cursor", "c"]);
  expect([passed.status, passed.stdout, passed.stderr]).toEqual([1, "", expect.stringContaining(`left is ${first}`)]);
  writeFileSync(join(cwd, "j", oldest), readFileSync(join(cwd, "j", oldest)).fill(0, 100, 120));
  const resumed = await runPj(cwd, ["replay", "j", "--json", "--strict", "--cursor", "c", "--from-offset", `${first}`]);
  expect([resumed.status, resumed.lines().map(({ offset }) => offset)]).toEqual([3, range(first + 1, 12)]);
  expect(resumed.stderr).toMatch(/^warning\[corrupt\]: .* at byte \d+/);
});

test("a wrong input makes no journal, and no message holds a password", async () => {
  const cwd = folderWith();
  const runs = await Promise.all([
    runPj(cwd, ["record", "nope://pilot:s3cret@127.0.0.1", "-o", "j"]),
    runPj(cwd, ["record", "-", "-o", "nope://pilot:s3cret@127.0.0.1/j"]),
  ]);
  expect(runs.map(({ status, stderr }) => [status, stderr.includes("s3cret")])).toEqual([
    [2, false],
    [1, false],
  ]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a journal that spans a reboot has a dataset for each boot, and can be read in order of arrival", async () => {
  const folder = folderWith({});
  const stamps = [...range(0, 510), ...range(0, 200)].map((n) => n / 10);
  const recorder = start(folder, ["record", "-", "-o", "run"]);
  recorder.child.stdin.end(stamps.map((timestamp, n) => `${JSON.stringify({ timestamp, n })}\n`).join(""));
  await recorder.ended;
  const info = await runPj(folder, ["info", "run", "--json"]);
  expect(info.stderr).toMatch(/clock-reset.*from 50.9 s to 0 s/);
  expect(JSON.parse(info.stdout).datasets.map(({ topics }) => topics[0].rows)).toEqual([510, 200]);
  const arrived = await runPj(folder, ["export", "run", "--json", "--time-field", "publish"]);
  expect([arrived.stderr, arrived.lines().map(({ fields }) => fields.timestamp)]).toEqual(["", stamps]);
});

test("a journal keeps the flags on how to read, and one that is given later overrides them", async () => {
  const folder = folderWith({});
  const recorder = start(folder, ["record", "-", "-o", "run", "--time-field", "tick", "--time-unit", "ms"]);
  recorder.child.stdin.end('{"tick": 5, "v": 1}\n');
  await recorder.ended;
  const timeWith = async (...flags) => (await runPj(folder, ["export", "run", "--json", ...flags])).lines()[0].time;
  expect([await timeWith(), await timeWith("--time-unit", "us")]).toEqual(["5000000", "5000"]);
});

test("every command takes each run of a file that restarts", async () => {
  const boot = (length, slope) => range(0, length).map((t) => `${t},${slope * t}\n`);
  const folder = folderWith({ "log.csv": ["t,v\n", ...boot(30, 1), ...boot(20, 5)].join("") });
  const json = async (...args) => JSON.parse((await runPj(folder, [...args, "--json"])).stdout);
  const { series } = await json("stats", "log.csv", "--derive", "d = derivative({v})", "--series", "d");
  expect(series.map(({ count, min, max }) => [count, min, max])).toEqual([
    [29, 1, 1],
    [19, 5, 5],
  ]);
  await runPj(folder, ["archive", "all.pja", "log.csv"]);
  for (const input of ["log.csv", "all.pja"]) {
    const { matches } = await json("find", input, "--where", "{v} == 25");
    expect(matches.map(({ recording, from }) => [recording, from])).toEqual([
      ["log.csv", "25000000000"],
      ["log.csv#2", "5000000000"],
    ]);
  }
  expect((await json("stats", "log.csv", "--merge", "--series", "v")).series).toMatchObject([{ count: 50 }]);
});

test("`--topic` picks among the topics that a journal's own key makes", async () => {
  const cwd = folderWith({});
  await feed(cwd, ["record", "-", "--split-by", "id", "-o", "j"], '{"t":0,"id":"a","x":2}\n{"t":1,"id":"b","x":3}\n');
  const { stdout } = await runPj(cwd, ["export", "j", "--topic", "stdin/b"]);
  expect(stdout).toBe("time,stdin/b/x\n1.000000000,3\n");
});
