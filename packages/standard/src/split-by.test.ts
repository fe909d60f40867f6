import { gzipSync } from "node:zlib";
import { bytesSource } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { buildMcap } from "../../formats/mcap/test/build-mcap.js";
import { bytesOf, contentsOf } from "../test/bytes.js";
import { scriptedSession, SECOND } from "../test/scripted-sender.js";
import { open, select } from "./index.js";

const text = (name, lines) => bytesSource(name, Buffer.from(`${lines.join("\n")}\n`));
const csvOf = (rows) => text("a.csv", ["time,id,x,y", ...rows.map(({ time, id, x, y }) => [time, id, x, y].join())]);
const jsonlOf = (rows) =>
  text(
    "a.jsonl",
    rows.map((row) => JSON.stringify(row)),
  );
const parquetOf = async (rows) => {
  const data = await select(csvOf(rows));
  const series = data.series.map((info) => ({ ...info, name: info.field.path }));
  return bytesSource("a.parquet", await bytesOf(data.runtime.exportTable("parquet", { series })));
};

async function mcapOf(rows) {
  const more = async (writer) => {
    const channel = { topic: "a", schemaId: 0, messageEncoding: "json", metadata: new Map() };
    const channelId = await writer.registerChannel(channel);
    for (const { time, ...rest } of rows) {
      const [logTime, data] = [BigInt(time) * SECOND, Buffer.from(JSON.stringify(rest))];
      await writer.addMessage({ channelId, sequence: 0, logTime, publishTime: logTime, data });
    }
  };
  return bytesSource("a.mcap", await buildMcap({ count: 0, more }));
}

async function live(rows, options) {
  const { runtime, session, deliver } = await scriptedSession({ timeUnit: "s", ...options });
  for (const row of rows) deliver("a", JSON.stringify(row));
  await session.close();
  return runtime;
}

const reading = fc.option(
  fc.nat(99).map((n) => n + 0.5),
  { nil: undefined },
);
const tallTables = fc
  .array(
    fc.record({
      id: fc.constantFrom("left", "right", "b/2", undefined),
      x: fc.nat(99).map((n) => n + 0.5),
      y: reading,
    }),
    { maxLength: 40 },
  )
  .map((rows) => [{ id: "left", x: 0.5, y: 0.5 }, ...rows].map((row, i) => ({ time: 10 + i, ...row })));

test("every way in gives each key its own topic, and a row with none stays", () =>
  fc.assert(
    fc.asyncProperty(tallTables, async (rows) => {
      const wanted = {};
      for (const { time, id, ...readings } of rows)
        for (const [name, value] of Object.entries(readings))
          if (value !== undefined) (wanted[`${id ? `a/${id}` : "a"}/${name}`] ??= []).push([time * 1000, value]);
      const runtimes = [await live(rows, { splitBy: "id" })];
      for (const source of [csvOf(rows), jsonlOf(rows), await parquetOf(rows), await mcapOf(rows)])
        runtimes.push(await open(source, { splitBy: "id", lazy: true }));
      for (const runtime of runtimes) {
        const [contents, ...others] = contentsOf(runtime);
        const filled = Object.fromEntries(Object.entries(contents).filter(([, samples]) => samples.length > 0));
        expect([filled, others, runtime.datasets[0].warnings]).toEqual([wanted, [], []]);
        expect(runtime.datasets[0].topics.some(({ name }) => name === "a")).toBe(rows.some(({ id }) => !id));
      }
    }),
    { numRuns: 10 },
  ));

const run = (id, times) => times.map((time) => ({ time, id, x: time + 0.5 }));
const TWENTY = Array.from({ length: 20 }, (_, i) => i);

test("a table that is sorted by its key is one run, and a reboot of all sensors is a second", async () => {
  const sorted = await open(csvOf([...run(1, TWENTY), ...run(2, TWENTY)]), { splitBy: "id" });
  const boot = (scale) => TWENTY.flatMap((time) => [1, 2].map((id) => ({ time, id, x: scale * (time + id) })));
  const rebooted = await open(csvOf([...boot(1), ...boot(3)]), { splitBy: "id" });
  const sizes = ({ datasets }) =>
    datasets.map(({ topics }) => topics.map(({ name, rowCount }) => `${name} ${rowCount}`));
  const each = ["a/1 20", "a/2 20"];
  expect([sizes(sorted), sizes(rebooted)]).toEqual([[each], [each, each]]);
});

test("a key that turns from numbers to text still splits", async () => {
  const rows = [...run(7, [1]), ...run("7b", [2]), ...run(7, [3])];
  for (const runtime of [await open(jsonlOf(rows), { splitBy: "id" }), await live(rows, { splitBy: "id" })])
    expect(Object.keys(contentsOf(runtime)[0])).toEqual(["a/7/x", "a/7b/x"]);
});

test("`topics` picks among the topics of the keys", async () => {
  const data = await select(csvOf([...run(1, [1]), ...run(2, [2])]), { splitBy: "id", topics: ["a/2"] });
  expect(data.runtime.datasets[0].topics.map(({ name }) => name)).toEqual(["a/2"]);
});

test("a key that no row has gives a warning, and the rows", async () => {
  const { datasets } = await open(csvOf(run(1, [1, 2])), { splitBy: "Id" });
  expect(datasets).toMatchObject([{ warnings: [{ code: "no-key" }], topics: [{ name: "a", rowCount: 2 }] }]);
});

test("more than 10,000 keys are refused", async () => {
  const rows = Array.from({ length: 10_001 }, (_, id) => ({ time: id, id, x: 1 }));
  for (const source of [csvOf(rows), jsonlOf(rows), await mcapOf(rows)])
    await expect(open(source, { splitBy: "id" })).rejects.toMatchObject({ code: "limit" });
});

test.each([
  ["csv", (bytes) => bytes],
  ["csv.gz", gzipSync],
])("`merge` joins the numbered parts of a %s table, and keeps its keys apart", async (extension, pack) => {
  const parts = ["0,1,10\n1,2,20", "2,1,11\n3,2,21"].map((rows, i) =>
    bytesSource(`log_${i}.${extension}`, pack(Buffer.from(`time,id,x\n${rows}\n`))),
  );
  const sizes = async (options) =>
    (await select(parts, { merge: true, ...options })).runtime.datasets[0].topics.map(
      ({ name, rowCount }) => `${name} ${rowCount}`,
    );
  expect(await sizes({})).toEqual(["log_0 4"]);
  expect(await sizes({ splitBy: "id" })).toEqual(["log_0/1 2", "log_0/2 2"]);
  expect(await sizes({ splitBy: "id", topics: ["log_0/2"] })).toContain("log_0/2 2");
});
