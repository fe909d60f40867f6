import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unwrap } from "@pj/base";
import { describe, expect, onTestFinished, test } from "vitest";
import { clientOf } from "../../../ui/server/test/connect.js";
import { archiveOf, BUILDERS, counted, MS, steady } from "../../test/lazy-files.js";
import { createRuntime, open, select } from "./index.js";

const MESSAGES = steady(6000);
const WHOLE = { min: 100_000n * MS, max: 105_999n * MS };
const notFetched = expect.objectContaining({ code: "not-fetched" });
const fileOf = async (format, messages = MESSAGES) => counted(`run.${format}`, await BUILDERS[format](messages));
const fetchedOf = (runtime) => ["a", "b", "c"].filter((topic) => runtime.isFetched([`${topic}/v`])).join("");

function onDisk(bytes) {
  const folder = mkdtempSync(join(tmpdir(), "pj-lazy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "run.mcap"), bytes);
  return join(folder, "run.mcap");
}

test.each(Object.keys(BUILDERS))("a lazy %s is listed in full, and decodes only what is fetched", async (format) => {
  const runtime = await open(await fileOf(format), { lazy: true });
  const [dataset] = runtime.datasets;
  expect([runtime.listSeries().length, dataset.usualRange, fetchedOf(runtime)]).toEqual([12, WHOLE, ""]);
  expect(dataset.topics.map(({ rowCount }) => rowCount)).toEqual([2000, 2000, 2000]);
  await runtime.fetch(["b/v"]);
  expect([runtime.series("b/v").size, fetchedOf(runtime)]).toEqual([2000, "b"]);
});

test("an archive is listed from its catalog, and a range reads only its row groups", async () => {
  const archive = await archiveOf(MESSAGES);
  const runtime = createRuntime();
  await runtime.load(archive.recordings[0], { lazy: true });
  expect([runtime.datasets[0].usualRange, fetchedOf(runtime)]).toEqual([WHOLE, ""]);
  const listed = archive.bytesRead;
  await runtime.fetch(undefined, { range: { min: 103_000n * MS, max: 103_060n * MS } });
  const ranged = archive.bytesRead;
  await runtime.fetch();
  expect(ranged - listed).toBeLessThan((archive.bytesRead - ranged) / 5);
});

describe.each(["mcap", "bag"])("an indexed %s", (format) => {
  test("is listed, and a range of it read, from a small part of its bytes", async () => {
    const [listed, ranged] = [await fileOf(format), await fileOf(format)];
    await open(listed, { lazy: true });
    const data = await select(ranged, { topics: ["b"], from: "+3s", to: "+3.06s" });
    expect(data.statistics()[0]).toMatchObject({ series: "b/v", count: 20, min: 3001, max: 3058 });
    expect(data.runtime.datasets[0].topics.map(({ name }) => name)).toEqual(["b"]);
    // With chunks this small, the index is a fifth of the file.
    expect(listed.bytesRead).toBeLessThan(listed.size * 0.3);
    expect(ranged.bytesRead).toBeLessThan(ranged.size * 0.6);
  });
});

test("a relative time under `topics` reads a file with no index once", async () => {
  const csv = counted("b.csv", Buffer.from(`time,v\n${MESSAGES.map(({ v }) => `${100 + v},${v}`).join("\n")}`));
  for (const source of [await fileOf("ulg"), csv]) {
    await open(source);
    const onePass = source.bytesRead;
    const data = await select(source, { topics: ["b"], from: "+3s" });
    expect([data.range.min, source.bytesRead]).toEqual([103_000n * MS, 2 * onePass]);
  }
});

test("no call answers from rows that have not been fetched", async () => {
  const runtime = await open(await fileOf("mcap"), { lazy: true });
  const series = runtime.resolve("a/v");
  const calls = [
    () => runtime.series("a/v"),
    () => runtime.statistics("a/v"),
    () => runtime.valueAt("a/v", WHOLE.max),
    () => runtime.table({ series }),
    () => runtime.rows({ series: [], wholeTopics: [series[0].field.topic] }),
    () => runtime.merge(runtime.datasets[0], []),
  ];
  for (const call of [...calls, () => runtime.seriesOf(series[0])]) expect(call).toThrow(notFetched);
  const range = { min: 103_000n * MS, max: 103_002n * MS };
  await runtime.fetch(["a/v"], { range });
  expect(runtime.statistics("a/v", range)).toMatchObject({ count: 1, max: 3000 });
  for (const call of calls) expect(call).toThrow(notFetched);
});

test("a derived series fetches its inputs, also after a reload", async () => {
  const runtime = await open(await fileOf("mcap"), { lazy: true });
  await runtime.derive(["twice = 2 * {a/v}"]);
  expect([runtime.statistics("twice").max, fetchedOf(runtime)]).toEqual([2 * 5997, "a"]);
  await runtime.reload(runtime.datasets[0], await fileOf("mcap", steady(900)), { lazy: true });
  expect([runtime.statistics("twice").max, fetchedOf(runtime)]).toEqual([2 * 897, "a"]);
});

test("a field that few messages have, and an element past the array limit, are found by name", async () => {
  const messages = MESSAGES.with(3001, { ...MESSAGES[3001], extra: true });
  const runtime = await open(await fileOf("mcap", messages), { lazy: true, arrayLimit: 2 });
  await runtime.fetch(["b/extra", "c/list[2]"]);
  expect([runtime.series("b/extra").size, runtime.series("c/list[2]").size, fetchedOf(runtime)]).toEqual([
    1,
    2000,
    "bc",
  ]);
});

test("a topic whose first messages differ in their fields is read at once, so that all are listed", async () => {
  const runtime = await open(await fileOf("mcap", MESSAGES.with(4, { ...MESSAGES[4], extra: true })), { lazy: true });
  expect(fetchedOf(runtime)).toBe("b");
});

test("past `maxMemoryBytes` the topic used longest ago goes, but no input of a derived series", async () => {
  const fetchTopics = (into, ...names) => into.fetch([], { topics: (name) => names.includes(name) });
  const measured = await open(await fileOf("ulg"), { lazy: true });
  await fetchTopics(measured, "a", "b");
  const maxMemoryBytes = measured.datasets[0].storedBytes * 1.1;
  const runtime = await open(await fileOf("ulg"), { lazy: true, maxMemoryBytes });
  await fetchTopics(runtime, "a", "b");
  runtime.series("a/v");
  await fetchTopics(runtime, "c");
  expect([fetchedOf(runtime), runtime.datasets[0].usualRange]).toEqual(["ac", WHOLE]);
  await runtime.derive(["twice = 2 * {a/v}"]);
  runtime.series("c/v");
  await fetchTopics(runtime, "b");
  expect([fetchedOf(runtime), runtime.series("b/v").size]).toEqual(["ab", 2000]);
});

test("a cancelled fetch changes nothing, and one whose dataset is removed ends quietly", async () => {
  const runtime = await open(await fileOf("mcap"), { lazy: true });
  await expect(runtime.fetch(["a/v"], { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "cancelled" });
  expect(fetchedOf(runtime)).toBe("");
  await runtime.fetch(["a/v"], { onProgress: () => runtime.datasets.forEach((dataset) => runtime.remove(dataset)) });
  expect(runtime.datasets).toEqual([]);
});

test("a file that has grown can still be fetched from, and one that has changed says so", async () => {
  const path = onDisk(await BUILDERS.mcap(MESSAGES));
  const runtime = await open(path, { lazy: true });
  appendFileSync(path, "more");
  await runtime.fetch(["a/v"]);
  writeFileSync(path, await BUILDERS.mcap(steady(7000)));
  await expect(runtime.fetch(["b/v"])).rejects.toMatchObject({
    code: "file-changed",
    message: "run.mcap: the file has changed since it was opened; open it again",
  });
  expect(runtime.series("a/v").size).toBe(2000);
});

test("a file on a web server is fetched by ranges, and says when it has changed", async () => {
  const bytes = await BUILDERS.mcap(MESSAGES);
  let [version, sentBytes] = ["1", 0];
  const server = createServer(({ headers }, response) => {
    const [first, last] = headers.range.match(/\d+/g).map(Number);
    const part = bytes.subarray(first, last + 1);
    sentBytes += part.length;
    const range = `bytes ${first}-${first + part.length - 1}/${bytes.length}`;
    response.writeHead(206, { "Content-Range": range, ETag: version }).end(part);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const runtime = await open(`http://127.0.0.1:${server.address().port}/run.mcap`, { lazy: true });
  expect(sentBytes).toBeLessThan(bytes.length / 2);
  await runtime.fetch(["a/v"]);
  expect(runtime.series("a/v").size).toBe(2000);
  version = "2";
  await expect(runtime.fetch(["b/v"])).rejects.toThrow("has changed");
});

test("a topic that a toolbox has written to is never dropped", async () => {
  const runtime = await open(await fileOf("ulg"), { lazy: true, maxMemoryBytes: 1 });
  await runtime.runToolbox({
    manifest: { name: "append", contractVersion: 1 },
    runToolbox(view) {
      const target = unwrap(view.writeTo(runtime.datasets[0].id));
      return target.appendRecord(unwrap(target.ensureTopic("a")), WHOLE.max, ["v"], [1]);
    },
  });
  await runtime.load(await fileOf("ulg"), { lazy: true, name: "other" });
  await runtime.fetch(["other:a/v"]);
  expect(runtime.series("run.ulg:a/v").size).toBe(2001);
});

test("a server opens lazily, and each call fetches what it needs", async () => {
  const runtime = createRuntime();
  const client = await clientOf(runtime);
  const [opened] = await client.open(new File([await BUILDERS.mcap(MESSAGES)], "run.mcap"));
  expect(opened).toMatchObject({ range: WHOLE, rowCounts: [2000, 2000, 2000] });
  await Promise.all([client.listSeries(), client.resolve("a/v"), client.logs(), client.parameters()]);
  expect(fetchedOf(runtime)).toBe("");
  expect([(await client.statistics("a/v")).count, fetchedOf(runtime)]).toEqual([2000, "a"]);
  await client.derive("twice", "2 * {b/v}");
  expect([(await client.statistics("twice")).max, fetchedOf(runtime)]).toEqual([2 * 5998, "ab"]);
  const csv = await new Response(client.export("csv")).text();
  expect([csv.trim().split("\n").length, fetchedOf(runtime)]).toEqual([6001, "abc"]);
});

describe.each(["ulg", "mcap", "bag"])("a topic of a %s that is too large for the bound", (format) => {
  const FIELDS = ["v", "list[0]", "list[1]", "list[2]"];
  const heldOf = (runtime) => FIELDS.filter((field) => runtime.isFetched([`a/${field}`]));
  const openWith = async (maxMemoryBytes) => open(await fileOf(format), { lazy: true, maxMemoryBytes });

  test("is fetched field by field, and a field that is still in the file is refused", async () => {
    const runtime = await openWith(200_000);
    await runtime.fetch(["a/v"]);
    expect([heldOf(runtime), runtime.statistics("a/v").max]).toEqual([["v"], 5997]);
    expect(() => runtime.series("a/list[1]")).toThrow(notFetched);
    expect(runtime.reader.series(runtime.resolve("a/list[1]")[0].field).value.size).toBe(0);
    expect(runtime.datasets[0].topics[0]).toMatchObject({ rowCount: 2000, fields: { length: 4 } });
    await runtime.fetch(["a/list[1]"]);
    expect([heldOf(runtime), runtime.statistics("a/list[1]").count]).toEqual([["v", "list[1]"], 2000]);
  });

  test("drops the fields that it has, if there is no room for one more", async () => {
    const runtime = await openWith(1);
    await runtime.fetch(["a/v", "a/list[0]"]);
    await runtime.fetch(["a/list[2]"]);
    expect(heldOf(runtime)).toEqual(["list[2]"]);
  });

  test.each([{ lazy: true }, { streaming: true }])("can be derived from by `select` with %o", async (how) => {
    const options = { ...how, maxMemoryBytes: 1000, derive: ["twice = 2 * {a/v}"], series: ["twice", "a/list[1]"] };
    const { series } = await (await select(await fileOf(format), options)).streamStatistics();
    expect(series.map(({ max }) => max)).toEqual([11_994, 1]);
  });

  test("is fetched whole for a derived series, and for a call that picks topics", async () => {
    const [derived, picked] = [await openWith(1), await openWith(1)];
    await Promise.all([derived.fetch(["a/v"]), picked.fetch(["a/v"])]);
    await derived.derive(["twice = 2 * {a/v}"]);
    await picked.fetch([], { topics: (name) => name === "a" });
    expect([heldOf(derived), heldOf(picked), derived.statistics("twice").max]).toEqual([FIELDS, FIELDS, 11_994]);
  });
});

test("a description gives the size of a dataset as loaded, without the indexes that describing it builds", async () => {
  const data = await select(await fileOf("ulg"));
  const [dataset] = data.runtime.datasets;
  const { storedBytes } = dataset;
  expect(data.describe()[0].storedBytes).toBe(storedBytes);
  expect(dataset.storedBytes).toBeGreaterThan(storedBytes);
});
