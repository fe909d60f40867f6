import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bytesSource, fail, ok, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readLayout } from "@pj/parquet/row-groups";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { expect, onTestFinished, test } from "vitest";
import { everyType, load, pack, table } from "../test/recordings.js";
import { openArchive } from "./archive.js";
import { packArchive } from "./node/pack.js";
import { Query } from "./search/query.js";
import { scanArchive } from "./search/scan-archive.js";
import { searchArchive } from "./search/search-archive.js";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pj-archive-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function zip(files, options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { level: 0, useWebWorkers: false, ...options });
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(new Uint8Array(bytes)));
  return writer.close(options.comment);
}

const open = (bytes) => openArchive(bytesSource("a.zip", bytes));
const scan = (archive, where) => scanArchive(archive, unwrap(Query.parse({ where })));

async function expectRecording(archived, { name, metadata = {}, topics }) {
  const host = new RecordingHost();
  unwrap(await archived.write(host));
  expect(archived.name).toBe(name);
  expect(Object.fromEntries(host.metadata)).toEqual(metadata);
  expect(host.topicNames).toEqual(Object.keys(topics));
  for (const [topic, { times, fields }] of Object.entries(topics)) {
    const entries = Object.entries(fields);
    const cellsAt = (row) =>
      entries.flatMap(([path, [type, { [row]: cell }]]) =>
        cell === null ? [] : [[path, type === "bool" ? cell === 1 : cell]],
      );
    expect(host.types(topic)).toEqual(Object.fromEntries(entries.map(([path, [type]]) => [path, type])));
    expect(host.rows(topic)).toEqual(
      times.map((time, row) => ({ time: BigInt(time), fields: Object.fromEntries(cellsAt(row)) })),
    );
  }
}

test.each([3, undefined])(
  "types, nulls, nanoseconds and metadata come back exactly (%s rows a group)",
  async (rows) => {
    const clashing = ["recording", "time_ns", "V", "v", "a.b[0]"].map((path, i) => [path, ["int8", [i]]]);
    const odd = {
      name: "odd",
      topics: {
        clashing: { times: [1], fields: Object.fromEntries(clashing) },
        "../no rows": { times: [], fields: { v: ["float32", []] } },
        "no fields": { times: [1, 2], fields: {} },
      },
    };
    const recordings = [
      everyType("logs/a.mcap"),
      odd,
      table("n", "int8", [1]),
      table("t", "string", ["one"]),
      { name: "bare", topics: {} },
    ];
    const { archive } = await pack(recordings, rows);
    for (const [i, recording] of recordings.entries()) await expectRecording(archive.recordings[i], recording);
  },
);

test("an archive that version 1 wrote still opens", async () => {
  const archive = unwrap(await open(readFileSync(new URL("../test/version-1.zip", import.meta.url))));
  await expectRecording(archive.recordings[0], everyType("logs/all.mcap"));
  await expectRecording(archive.recordings[1], table("low", "float64", [15, 13.5, 13, 15], { ver: "1.0" }));
  expect(unwrap(await archive.recordings[2].describe()).topics).toMatchObject([
    { rowCount: 2, fields: [{ min: 15, max: 16 }] },
  ]);
  expect(unwrap(await scan(archive, '{v} < 14 && {.ver} == "1.0"'))).toMatchObject([
    { missing: ["v", ".ver"] },
    { intervals: [{ min: 1n, max: 2n }] },
    { isPruned: true },
  ]);
});

const objectsOf = (name, payloads) => ({
  name,
  metadata: { kind: "image", width: 2, isRaw: true },
  entries: payloads.map((payload, i) => ({
    time: BigInt(i >> 1),
    read: async () => (payload ? ok(Uint8Array.from(payload)) : fail("read-failed", "it is gone")),
  })),
});

async function loadedObjects(archived, wantsTopic = () => true) {
  const pushed = [];
  const host = Object.assign(new RecordingHost(), {
    wantsTopic,
    ensureObjectTopic: (name, metadata) => ok({ name, metadata }),
    pushLazy: (topic, time, fetch) => ok(void pushed.push({ ...topic, time, fetch })),
  });
  unwrap(await archived.write(host));
  return pushed;
}

test("objects come back with their times and metadata, and a payload is read only when it is asked for", async () => {
  const payloads = [[1, 2], [], new Uint8Array(5_000_000).fill(7), null, [3]];
  const many = Array.from({ length: 30_000 }, (_, i) => [i & 255, i >> 8]);
  const { archive, opened, files, warnings } = await pack([
    { ...table("a", "int8", [1]), objects: [objectsOf("camera", payloads), objectsOf("a/r[]", [[9]])] },
    table("b", "int8", [1]),
    { name: "c", topics: {}, objects: [objectsOf("scan", many)] },
  ]);
  expect(warnings).toMatchObject([{ code: "objects-not-archived", count: 1 }]);
  const [a, b, c] = await Promise.all(archive.recordings.map((each) => loadedObjects(each)));
  expect(a.map(({ name, time }) => `${name} ${time}`)).toEqual([
    "camera 0",
    "camera 0",
    "camera 1",
    "camera 2",
    "a/r[] 0",
  ]);
  expect([a[0].metadata, b, c.length]).toEqual([objectsOf("", []).metadata, [], many.length]);
  expect((await loadedObjects(archive.recordings[0], (name) => name === "a")).map(({ name }) => name)).toEqual([
    "a/r[]",
  ]);
  expect(unwrap(await archive.recordings[2].describe()).objectTopics).toMatchObject([
    { name: "scan", entryCount: 30_000 },
  ]);
  expect(opened.filter((path) => path.startsWith("objects/"))).toEqual([]);

  const expected = [...payloads.filter(Boolean), [9], many.at(-1)];
  for (const [i, { fetch }] of [...a, c.at(-1)].entries())
    expect(Buffer.from(expected[i]).equals(await fetch())).toBe(true);
  expect(files.get("objects/0.bin").length).toBeLessThan(500_000);
  files.get("objects/0.bin")[0] ^= 1;
  await expect(a[0].fetch()).rejects.toThrow("fails its CRC");
});

test("an archive that version 2 wrote still opens, with its objects", async () => {
  const archive = unwrap(await open(readFileSync(new URL("../test/version-2.zip", import.meta.url))));
  const objects = await loadedObjects(archive.recordings[0]);
  expect(objects.map(({ name, time }) => [name, time])).toEqual(
    [0n, 1n, 2n].map((s) => ["scan/r[float64]", s * 10n ** 9n]),
  );
  expect(new Float64Array((await objects[2].fetch()).buffer)).toEqual(new Float64Array(100).fill(2));
  expect(unwrap(await scan(archive, "{r[0]} == 1"))).toMatchObject([{ intervals: [{ min: 10n ** 9n }] }]);
});

test("only an archive with objects needs version 2", async () => {
  const versionOf = async (objects) =>
    JSON.parse((await pack([{ name: "a", topics: {}, objects }])).files.get("pj-archive.json")).version;
  expect([await versionOf([]), await versionOf([objectsOf("camera", [[1]])])]).toEqual([1, 2]);
});

test("no folder has a name that Windows refuses", async () => {
  const topic = { times: [0], fields: {} };
  const { files } = await pack([{ name: "a", topics: { CON: topic, "/nul": topic, com1: topic, "a:b. ": topic } }]);
  const folders = [...files.keys()].filter((path) => path.startsWith("segments/")).map((path) => path.split("/")[1]);
  expect(folders).toEqual(["CON_2", "nul_2", "com1_2", "a_b_"]);
});

test("tables share segments of at most 256 row groups, and none spans recordings", async () => {
  const { files } = await pack(
    Array.from({ length: 130 }, (_, i) => table(`run-${i}`, "int32", [i, i, i])),
    2,
  );
  const paths = [...files.keys()].filter((path) => path.startsWith("segments/"));
  expect(paths).toEqual(["segments/tables/0-0.parquet", "segments/tables/0-1.parquet"]);
  const { groups } = await readLayout(bytesSource("", files.get(paths[1])));
  expect(groups.map(({ rowCount }) => rowCount)).toEqual([2, 1, 2, 1]);
});

test("a description comes from the catalog alone", async () => {
  const warnings = [{ code: "truncated", message: "cut off", count: 2 }];
  const { archive, opened } = await pack([{ ...table("a", "float64", [2, NaN, null, Infinity, -1]), warnings }], 2);
  expect(unwrap(await archive.recordings[0].describe())).toMatchObject({
    warnings,
    topics: [
      { name: "a", rowCount: 5, timeRange: { min: 0n, max: 4n }, fields: [{ path: "v", count: 4, min: -1, max: 2 }] },
    ],
  });
  expect(opened.filter((path) => path.startsWith("segments/"))).toEqual([]);
});

test("a changed byte gives the same answer or an error, never another answer", async () => {
  const { files } = await pack([table("a", "float64", [15, 13.5, 15], { k: 1 })]);
  const bytes = await zip(files, {});
  const answers = new Set();
  for (let at = 0; at < bytes.length; at += 29) {
    const opened = await open(bytes.with(at, bytes[at] ^ 0x14));
    const outcomes = opened.ok ? await scan(opened.value, "{v} < 14 && {.k} == 1") : opened;
    const isError = !outcomes.ok || outcomes.value[0].failure;
    answers.add(
      isError
        ? "error"
        : outcomes.value
            .map(
              ({ recording, intervals }) => `${recording} ${intervals.map(({ min, max }) => `${min}-${max}`).join()}`,
            )
            .join(),
    );
  }
  expect(answers).toEqual(new Set(["error", "a.csv 1-1"]));
});

test("damage to a segment fails only the recording that it touches", async () => {
  const { archive, files } = await pack([table("a", "float64", [12.25]), table("b", "float64", [13])]);
  const segment = files.get("segments/tables/0-0.parquet");
  segment[segment.indexOf(Buffer.from(Float64Array.of(12.25).buffer))] ^= 1;
  expect(unwrap(await scan(archive, "{v} < 14"))).toMatchObject([
    { failure: { code: "corrupt" } },
    { intervals: [{ min: 0n }] },
  ]);
  expect((await archive.recordings[0].write(new RecordingHost())).error.message).toContain("fails its CRC");
});

test.each([{ zip64: true }, { comment: new TextEncoder().encode("a note") }])(
  "a ZIP with %o opens",
  async (options) => {
    const recording = table(
      "a",
      "float64",
      Array.from({ length: 300 }, (_, i) => Math.sin(i)),
    );
    const archive = unwrap(await open(await zip((await pack([recording])).files, options)));
    expect(archive.recordings).toHaveLength(1);
    await expectRecording(archive.recordings[0], recording);
  },
);

test("what is cut off, compressed, of a later version or no archive is refused, with the remedy", async () => {
  const { files } = await pack([table("a", "int8", [1])]);
  const refusal = async (bytes) => (await open(bytes)).error.message;
  expect(await refusal((await zip(files, {})).subarray(0, -30))).toContain("may have been cut off");
  expect(await refusal(await zip(files, { level: 6 }))).toContain("unzip it all");
  expect(await refusal(await zip([["a.csv", [1]]], {}))).toContain("no archive");
  files.set("pj-archive.json", Buffer.from('{"format":"pj-archive","version":3}'));
  const later = { code: "unknown-version", message: expect.stringContaining("format version 3") };
  expect((await open(await zip(files, {}))).error).toEqual(later);
});

test("the same recordings give the same bytes, and a failure leaves the folder as it was", async () => {
  const folder = scratch();
  const { recording, reader } = load(everyType("a"));
  const fill = (writer) => writer.add(recording, reader);
  await packArchive(join(folder, "a.zip"), fill);
  await packArchive(join(folder, "b.zip"), fill);
  await expect(
    packArchive(join(folder, "b.zip"), (writer) => fill(writer).then(() => Promise.reject(new Error("no")))),
  ).rejects.toThrow("no");
  expect(readdirSync(folder)).toEqual(["a.zip", "b.zip"]);
  expect(readFileSync(join(folder, "b.zip"))).toEqual(readFileSync(join(folder, "a.zip")));
  expect((await packArchive(join(folder, "none/c.zip"), fill)).error.code).toBe("write-failed");
});

test("a search can be kept to some of an archive's own recordings", async () => {
  const bytes = readFileSync(new URL("../test/version-1.zip", import.meta.url));
  const [archive, other] = [unwrap(await open(bytes)), unwrap(await open(bytes))];
  const search = (recordings) => searchArchive(archive, { where: "{v} < 14", recordings });
  const low = archive.recordings.filter(({ name }) => name === "low.csv");
  expect(unwrap(await search(low))).toMatchObject({
    recordings: 1,
    matches: [{ recording: "low.csv", from: 1n, to: 2n }],
  });
  expect((await search(other.recordings)).error.code).toBe("bad-argument");
});

test("each recording keeps its own units", async () => {
  const flight = (unit) => ({ name: unit, topics: { gps: { times: [1], fields: { speed: ["int8", [1], unit] } } } });
  const { recordings } = (await pack([flight("kn"), flight("mph")])).archive;
  expect(recordings).toHaveLength(2);
  for (const recording of recordings) {
    const host = new RecordingHost();
    unwrap(await recording.write(host));
    expect(host.units("gps")).toEqual({ speed: recording.name });
    expect(unwrap(await recording.describe()).topics[0].fields[0].unit).toBe(recording.name);
  }
});
