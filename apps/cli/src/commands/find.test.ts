import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unwrap } from "@pj/base";
import { createRuntime, packRecordings } from "@pj/standard/node";
import { expect, onTestFinished, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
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
  expect(misspelt).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('not judged: june/b.csv: it lacks "vlots"; the nearest are "volts"'),
  });
  const allowed = await runPj(folder, [
    "find",
    "logs",
    "--where",
    "{vlots} < 1",
    "--fail-on-match",
    "--allow-unjudged",
  ]);
  expect(allowed).toMatchObject({ status: 1, stderr: expect.stringContaining('the nearest are "volts"') });
});

test("a gate passes only the recordings that it has judged, in files and in an archive", async () => {
  const { folder } = await packed({
    "logs/good.csv": csv(15, 15, 15),
    "logs/nan.csv": csv("NaN", "NaN", "NaN"),
    "logs/other.csv": LOGS["logs/other.csv"],
    "logs/short.csv": csv(15),
    "logs/notes.md": "# Notes",
    "logs/broken.ulg": "not a log",
  });
  const gate = (...args) => runPj(folder, ["find", ...args, ...LOW, "--from", "1s", "--fail-on-match"]);
  const [files, archive, allowed, good, unreadable] = await Promise.all([
    gate("logs"),
    gate("fleet.zip", "--quiet"),
    gate("logs", "--allow-unjudged"),
    gate("logs/good.csv"),
    gate("logs/broken.ulg"),
  ]);
  expect([files, archive, allowed, good, unreadable].map(({ status }) => status)).toEqual([3, 3, 0, 0, 3]);
  const reasons = ({ lines }) => lines()[0].unjudged.map(({ recording, code }) => `${recording} ${code}`);
  expect(reasons(archive)).toEqual(["nan.csv no-values", "other.csv unknown-series", "short.csv no-rows"]);
  expect(reasons(files)).toEqual([expect.stringContaining("broken.ulg"), ...reasons(archive)]);
  expect(archive.stderr).toContain('not judged: nan.csv: it has only NaN or blanks for "volts"');
  expect(files.stderr).toContain(`passed over ${join("logs", "notes.md")} (unknown format)`);
  expect(files.lines()[0].passedOver).toEqual([{ path: join("logs", "notes.md"), reason: "unknown format" }]);
});

test("recordings of one name are told apart by a suffix, which a wildcard sees through", async () => {
  const folder = folderWith({ "x/run.csv": csv(12), "y/run.csv": csv(13) });
  const found = async (glob) =>
    (await runPj(folder, ["find", "x", "y", "--recording", glob, ...LOW]))
      .lines()[0]
      .matches.map(({ recording }) => recording);
  expect(await Promise.all(["*.csv", "run.csv_2"].map(found))).toEqual([["run.csv", "run.csv_2"], ["run.csv_2"]]);
  const stats = await runPj(folder, ["stats", "x", "y", "--recording", "run.csv_2", "--json"]);
  expect(stats.lines()[0].series).toMatchObject([{ min: 13 }]);
});

test("an archive keeps long arrays unless told not to, and a search can name their elements", async () => {
  const row = (t) => `${JSON.stringify({ t, r: Array.from({ length: 200 }, (_, i) => i * t) })}\n`;
  const { folder } = await packed({ "logs/scan.jsonl": [0, 1, 2].map(row).join("") });
  await runPj(folder, ["archive", "rows.zip", "logs", "--no-objects"]);
  const [found, stats, kept, left] = await Promise.all([
    runPj(folder, ["find", "fleet.zip", "--where", "{r[150]} > 200", "--json"]),
    runPj(folder, ["stats", "fleet.zip", "--series", "r[150]", "--json"]),
    runPj(folder, ["info", "fleet.zip", "--json"]),
    runPj(folder, ["info", "rows.zip", "--json"]),
  ]);
  expect(found.lines()[0].matches).toEqual([{ recording: "scan.jsonl", from: "2000000000", to: "2000000000" }]);
  expect(stats.lines()[0].series).toMatchObject([{ count: 3, max: 300 }]);
  expect([kept, left].map(({ lines }) => lines()[0].datasets[0].objectTopics)).toMatchObject([[{ entries: 3 }], []]);
});

test("quoted numbers are summarised, plotted and searched as numbers, and exported as text", async () => {
  const rows = ["9", "12.5", "n/a", "100"].map((v, t) => `${JSON.stringify({ t, v, mode: "AUTO" })}\n`);
  const { folder } = await packed({ "logs/q.jsonl": rows.join("") });
  const [stats, plotted, exported, ...searches] = await Promise.all([
    runPj(folder, ["stats", "logs", "--json"]),
    runPj(folder, ["plot", "logs", "--series", "v"]),
    runPj(folder, ["export", "logs", "--format", "jsonl"]),
    ...["logs", "fleet.zip"].map((input) => runPj(folder, ["find", input, "--where", "{v} > 10", "--json"])),
  ]);
  expect(stats.lines()[0].series).toMatchObject([{ series: "q/v", count: 3, mean: 40.5 }]);
  expect([stats.stderr, plotted.stdout]).toEqual([
    expect.stringContaining("not-a-number"),
    expect.stringContaining("100"),
  ]);
  expect(exported.lines()[1].fields.v).toBe("12.5");
  for (const { lines } of searches)
    expect(lines()[0].matches).toMatchObject([{ from: "1000000000", to: "3000000000" }]);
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

test("a match on metadata spans the recording without its stray stamps, in a file and in an archive", async () => {
  const times = [0, ...Array.from({ length: 200 }, (_, i) => 5000 + i), 4e9];
  const folder = folderWith({ "a.csv": `pilot: kim\ntime,v\n${times.map((time) => `${time},1\n`).join("")}` });
  await runPj(folder, ["archive", "a.pja", "a.csv"]);
  for (const input of ["a.csv", "a.pja"]) {
    const { stdout } = await runPj(folder, ["find", input, "--where", '{.pilot} == "kim"', "--json"]);
    expect(JSON.parse(stdout).matches).toMatchObject([{ from: "5000000000000", to: "5199000000000" }]);
  }
});

test("a gate names a lone archive that is cut off, and exits with 3", async () => {
  const gate = await runPj(folderWith({ "cut.zip": "PK\x03\x04zz" }), ["find", "cut.zip", ...LOW, "--fail-on-match"]);
  expect(gate).toMatchObject({ status: 3, stderr: expect.stringContaining("not judged: cut.zip: the archive is") });
});

test("--recording takes the name that a search shows for one restart of a file", async () => {
  const boot = (volts) => [0, 1, 2, 3].map((second) => `${second},${volts}\n`).join("");
  const folder = folderWith({ "logs/x.csv": `time,volts\n${[11, 12, 13].map(boot).join("")}`, "logs/y.csv": csv(1) });
  const pj = (...args) => runPj(folder, [...args, "--recording", "x.csv#2"]);
  const [found, threaded, stats, beyond] = await Promise.all([
    pj("find", "logs", ...LOW),
    pj("find", "logs", ...LOW, "--workers", "1"),
    pj("stats", "logs/x.csv", "--json"),
    runPj(folder, ["stats", "logs", "--recording", "x.csv#4"]),
    pj("archive", "one.zip", "logs"),
  ]);
  for (const { lines } of [found, threaded, await runPj(folder, ["find", "one.zip", ...LOW])])
    expect(lines()[0]).toMatchObject({ recordings: 1, matches: [{ recording: "x.csv#2" }] });
  expect(stats.lines()[0].series).toMatchObject([{ count: 4, min: 12, max: 12 }]);
  expect(beyond).toMatchObject({ status: 1, stderr: expect.stringContaining('its last run is "x.csv#3"') });
});

test("a search of an archive finds elements of byte strings, long or only sometimes so", async () => {
  const runtime = createRuntime();
  const folder = folderWith({});
  await runtime.load({
    name: "frames",
    write(view) {
      const topic = unwrap(view.ensureTopic("can"));
      const objects = unwrap(view.ensureObjectTopic("can/b", { kind: "bytes", field: "b" }));
      unwrap(view.appendRecord(topic, 1n, ["n", "b[3]"], [1, 1]));
      unwrap(view.appendRecord(topic, 2n, ["n"], [2]));
      return view.pushOwned(objects, 2n, new Uint8Array(200).fill(9));
    },
  });
  await packRecordings(runtime, [], join(folder, "can.zip"));
  for (const element of ["b[150]", "b[3]"]) {
    const found = await runPj(folder, ["find", "can.zip", "--where", `{${element}} > 5`, "--json"]);
    expect(found.lines()[0].matches).toEqual([{ recording: "frames", from: "2", to: "2" }]);
  }
});

test("a gate does not pass a derived series that has only NaN", async () => {
  const folder = folderWith({ "runs/idle.csv": "t,a,b\n0,0,0\n1,0,0\n", "runs/fine.csv": "t,a,b\n0,0,0\n1,1,1\n" });
  await runInProcess(folder, "archive runs.zip runs");
  for (const input of ["runs", "runs.zip"]) {
    const gate = `find ${input} --derive ratio={a}/{b} --where {ratio}>3 --fail-on-match --json`;
    const { status, stdout } = await runInProcess(folder, gate);
    expect([status, JSON.parse(stdout).unjudged]).toMatchObject([3, [{ recording: "idle.csv", code: "no-values" }]]);
  }
});

test("`--split-by` applies to an archive's recordings as it does to files", async () => {
  const folder = folderWith({
    "plant.csv": "time,sensor,celsius\n0,in,20\n0,out,30\n1,in,21\n1,out,35\n",
    "rules.yaml": "rules:\n  - name: cool\n    never: '{in/celsius} > 25'\n",
  });
  await runInProcess(folder, "archive fleet.zip plant.csv");
  const run = (...args) => runInProcess(folder, ...args, "fleet.zip --split-by sensor");
  const found = await run("find --json --workers 1 --where", ["{out/celsius} > 31"]);
  expect(JSON.parse(found.stdout).matches).toEqual([{ recording: "plant.csv", from: "1000000000", to: "1000000000" }]);
  expect((await run("check --rules rules.yaml")).status).toBe(0);
  expect((await run("info")).stdout).toContain("plant/out");
});
