import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { findRecordings } from "@pj/inputs/node";
import { afterAll, expect, test } from "vitest";
import { open as openAnywhere, openArchive } from "../index.js";
import { createRuntime, fileSource, listRecordings, open, packRecordings, searchRecordings } from "./index.js";

const CSV = "time,v\n1,2\n2,3\n";
const root = mkdtempSync(join(tmpdir(), "pj-open-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(name, content) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
  return join(root, name);
}

test("opens a path, a file URL, a File and bytes alike", async () => {
  const path = write("RUN.CSV", CSV);
  for (const input of [path, pathToFileURL(path), new File([CSV], "RUN.CSV"), Buffer.from(CSV)]) {
    const run = await open(input, input instanceof Uint8Array ? { name: "RUN.CSV" } : {});
    expect([...run.series("RUN/v").readDoubles()]).toEqual([2, 3]);
  }
});

test("opens every recording of a folder or an archive, or those that globs pick", async () => {
  for (const name of ["a.csv", "sub/b.csv"]) write(`fleet/${name}`, CSV);
  const [folder, zip, runtime] = [join(root, "fleet"), join(root, "fleet.zip"), createRuntime()];
  await packRecordings(runtime, await listRecordings(runtime, [folder]), zip);
  for (const input of [folder, zip, readFileSync(zip)]) {
    const progress = [];
    const all = await open(input, { name: "fleet", onProgress: (...step) => progress.push(step.join("/")) });
    expect(all.datasets.map(({ name }) => name)).toEqual(["a.csv", "sub/b.csv"]);
    expect(progress).toEqual(["1/2", "2/2"]);
    const one = await open(input, { recordings: ["sub/*"] });
    expect([...one.series("b/v").readDoubles()]).toEqual([2, 3]);
    await expect(open(input, { recordings: ["c.csv"] })).rejects.toMatchObject({ code: "unknown-recording" });
  }
});

test("a batch takes the options on how to read that open takes", async () => {
  const [runtime, zip, how] = [createRuntime(), join(root, "ticks.zip"), { timeColumn: "tick", timeUnit: "ms" }];
  const found = await listRecordings(runtime, [write("ticks.csv", "time,tick,v\n1,70,2\n2,80,3\n")]);
  const { matches } = await searchRecordings(runtime, found, { ...how, where: "{v} > 2" });
  expect(matches).toEqual([{ recording: "ticks.csv", from: 80_000_000n, to: 80_000_000n }]);
  await packRecordings(runtime, found, zip, how);
  expect([...(await open(zip)).series("v").readTimes()]).toEqual([70_000_000n, 80_000_000n]);
});

test("the entry point for browsers says what to do with a path, or with a file that is no archive", async () => {
  const refusal = (code, text) => ({ code, message: expect.stringContaining(text) });
  await expect(openAnywhere("run.csv")).rejects.toMatchObject(refusal("bad-url", "@pj/standard/node"));
  await expect(open("http://[")).rejects.toMatchObject(refusal("bad-url", "https://HOST/PATH"));
  await expect(openArchive(new File([CSV], "run.csv"))).rejects.toMatchObject(refusal("unknown-format", "run.csv"));
});

test("gives a runtime with Node's transports, and sends a live URL to connect", async () => {
  expect((await open(write("one.csv", CSV))).isLive("udp://127.0.0.1:0")).toBe(true);
  await expect(open("demo://")).rejects.toThrow("connect");
});

test("tells a missing, an empty and an unknown file apart", async () => {
  const codeOf = (path) => open(path).catch(({ code }) => code);
  const paths = [join(root, "none.csv"), write("empty.ulg", ""), write("a.xyz", "abc")];
  expect(await Promise.all(paths.map(codeOf))).toEqual(["not-found", "empty-file", "unknown-format"]);
});

test("a file that shrinks while it is open fails, and gives no stale bytes", async () => {
  const path = write("shrinks.csv", CSV);
  const source = await fileSource(path);
  truncateSync(path, 3);
  await expect(source.read(0, 9)).rejects.toThrow("shrunk");
});

test("a folder stands for its recordings, in order, without the notes and settings beside them", async () => {
  const recordings = {
    "doubtful.txt": "time,v\n03/04/2025,1\n05/04/2025,2\n",
    "empty.csv": "",
    "rows.json": '[{"t":1,"v":2},{"t":2,"v":3}]',
    "run-2.csv": CSV,
    "run-10.csv": CSV,
    "sub/table.txt": CSV,
    "untimed.dat": `elapsed v\n${"1 2\n".repeat(20)}`,
  };
  const strays = {
    ".hidden.csv": CSV,
    "README.txt": "Flown on a windy day.\n",
    "gains.dat": "kp 1\nki 2\n",
    "list.json": '["a", "b"]',
    "noise.dat": Buffer.from([0, 1, 2, 0, 255, 0, 0, 7]),
    "notes.md": "",
    "settings.json": '{\n  "gain": 2\n}',
    "summary.json": '{"timestamp": 1750000000, "passed": true}',
  };
  for (const [name, content] of Object.entries({ ...recordings, ...strays })) write(`runs/${name}`, content);
  const found = await findRecordings(createRuntime(), join(root, "runs"));
  expect(found.map(({ nameInFolder }) => nameInFolder)).toEqual(Object.keys(recordings));
});

test("a date inside an array is not the time of its row", async () => {
  const text = JSON.stringify({ data: [{ time: "2025-01-01T00:00:00Z" }, { time: "2025-01-01T00:00:01Z" }] });
  const [dataset] = (await open(write("wrapped.json", text))).datasets;
  expect([dataset.warnings[0]?.code, dataset.topics[0].fields.length]).toEqual(["no-time-column", 2]);
});

test.each([undefined, {}, new ArrayBuffer(4)])("says what can be opened in place of %o", async (input) => {
  await expect(open(input)).rejects.toMatchObject({ code: "bad-argument", message: expect.stringContaining("Blob") });
});
