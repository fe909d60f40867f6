import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, runPj } from "../../test/run-pj.js";

const csv = (...volts) => `time,volts\n${volts.map((value, second) => `${second},${value}\n`).join("")}`;
const LOGS = {
  "logs/a.csv": csv(15.5, 13.5, 13.25, 15, 12),
  "logs/june/b.csv": csv(15.5, 16),
  "logs/text.csv": csv("high", "low"),
  "logs/other.csv": "time,amps\n0,1\n",
  "logs/broken.ulg": "not a log",
};
const MATCHES = [
  { recording: "a.csv", from: "1000000000", to: "2000000000" },
  { recording: "a.csv", from: "4000000000", to: "4000000000" },
];
const LOW = ["--where", "{volts} < 14", "--json"];

async function packed(files = LOGS) {
  const folder = folderWith(files);
  return { folder, ...(await runPj(folder, ["archive", "fleet.zip", "logs"])) };
}

test("files, an archive and an archive folder give the same matches, with any number of workers", async () => {
  const { folder, status, stderr } = await packed();
  expect([status, stderr]).toEqual([0, expect.stringContaining("warning[skipped-file]: broken.ulg: ")]);
  await runPj(folder, ["archive", "logs/unpacked/", "fleet.zip"]);
  for (const [args, pruned, failed] of [
    [["logs"], 0, ["broken.ulg", "text.csv"]],
    [["logs", "--workers", "2"], 0, ["broken.ulg", "text.csv"]],
    [["fleet.zip"], 2, ["text.csv"]],
    [["logs/unpacked", "--workers", "2"], 2, ["text.csv"]],
  ]) {
    const run = await runPj(folder, ["find", ...args, ...LOW]);
    const [report] = run.lines();
    expect({ ...report, status: run.status }).toMatchObject({ status: 0, pruned, lacking: 1, matches: MATCHES });
    expect(report.failed.map(({ recording }) => recording)).toEqual(failed);
  }
});

test("the exit status tells a match, no match and a misspelt series apart", async () => {
  const folder = folderWith(LOGS);
  const find = (where) => runPj(folder, ["find", "logs", "--recording", "*b.csv", "--where", where, "--fail-on-match"]);
  const [match, none, misspelt] = await Promise.all(["{volts} > 15.75", "{volts} < 1", "{vlots} < 1"].map(find));
  expect(match).toMatchObject({ status: 3, stdout: expect.stringMatching(/june\/b\.csv +1s +1s/) });
  expect(none.status).toBe(0);
  expect(misspelt).toMatchObject({ status: 1, stderr: expect.stringContaining('the nearest are "volts"') });
});

test("an archive is an input to other commands, and --recording picks from it", async () => {
  const { folder } = await packed();
  const pj = (...args) => runPj(folder, args);
  const [exported, described, loaded, misspelt] = await Promise.all([
    pj("export", "fleet.zip", "--recording", "june/*"),
    pj("info", "fleet.zip", "--recording", "a.csv", "--json"),
    pj("info", "logs/a.csv", "--json"),
    pj("stats", "fleet.zip", "--recording", "jume/b.csv"),
  ]);
  expect(exported.stdout).toBe("time,b/volts\n0.000000000,15.5\n1.000000000,16\n");
  expect(described.lines()[0].datasets[0].topics).toMatchObject(loaded.lines()[0].datasets[0].topics);
  expect(misspelt).toMatchObject({ status: 1, stderr: expect.stringContaining('the nearest are "june/b.csv"') });
});

test("over HTTP, a search and a description fetch a small part of an archive", async () => {
  const long = (shift) => csv(...Array.from({ length: 40_000 }, (_, i) => 16 + Math.sin(i + shift)));
  const { folder } = await packed({ "logs/0.csv": long(0), "logs/a.csv": LOGS["logs/a.csv"], "logs/z.csv": long(1) });
  const bytes = readFileSync(join(folder, "fleet.zip"));
  let sent = 0;
  const server = createServer((request, response) => {
    const [start, last] = request.headers.range.match(/\d+/g).map(Number);
    const part = bytes.subarray(start, last + 1);
    sent += part.length;
    response.writeHead(206, { "Content-Range": `bytes ${start}-${start + part.length - 1}/${bytes.length}` }).end(part);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/fleet.zip`;
  expect((await runPj(folder, ["find", url, ...LOW])).lines()[0].matches).toEqual(MATCHES);
  expect((await runPj(folder, ["info", url])).stdout).toContain("40,000 rows");
  expect(sent).toBeLessThan(bytes.length / 5);
});

test("packing overwrites nothing unasked, and leaves nothing behind when it fails", async () => {
  const folder = folderWith(LOGS);
  const [forgotten, unreadable, misspelt] = await Promise.all([
    runPj(folder, ["archive", "logs/a.csv", "logs/other.csv"]),
    runPj(folder, ["archive", "x.zip", "logs/broken.ulg"]),
    runPj(folder, ["archive", "y.zip", "logs", "--topic", "nope"]),
  ]);
  expect([forgotten.status, unreadable.status, misspelt.status]).toEqual([2, 1, 1]);
  expect(statSync(join(folder, "logs/a.csv")).size).toBe(LOGS["logs/a.csv"].length);
  expect(readdirSync(folder)).toEqual(["logs"]);
});

test("flags on how to read reach the workers", async () => {
  const folder = folderWith({ "ticks.csv": "time,tick,v\n1,70,2\n2,80,3\n" });
  const how = ["--time-column", "tick", "--time-unit", "ms", "--workers", "1"];
  const run = await runPj(folder, ["find", "ticks.csv", "--where", "{v} > 2", "--json", ...how]);
  expect(run.lines()[0].matches).toEqual([{ recording: "ticks.csv", from: "80000000", to: "80000000" }]);
});
