import { bytesSource } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { McapIndexedReader } from "../../formats/mcap/test/build-mcap.js";
import { bytesOf, contentsOf } from "../test/bytes.js";
import { BUILDERS, MS, steady } from "../test/lazy-files.js";
import { open, select } from "./index.js";

const csv = (body, name = "a.csv") => bytesSource(name, Buffer.from(body));
const exported = async (input, options, format, how?) => bytesOf((await select(input, options)).export(format, how));

async function filesOf(data, format) {
  const files = {};
  for await (const { name, bytes } of data.exportTopics(format))
    files[name] = Buffer.concat([files[name] ?? Buffer.alloc(0), bytes]);
  return files;
}

describe("at a rate", () => {
  test("each row has the last samples, and is empty before a series' first", async () => {
    const source = csv("t,x,mode\n0.2,1,\n0.9,2,\n1.5,,fly\n2.1,4,\n");
    expect(String(await exported(source, {}, "csv", { rateHz: 2 }))).toBe(
      "time,a/x,a/mode\n0.500000000,1,\n1.000000000,2,\n1.500000000,2,fly\n2.000000000,2,fly\n",
    );
  });

  test("a range starts with the sample before it", async () => {
    const text = await exported(csv("t,x\n0,1\n10,2\n"), { from: "4s", to: "5s" }, "csv", { rateHz: 1 });
    expect(String(text)).toBe("time,a/x\n4.000000000,1\n5.000000000,1\n");
  });

  test("times since 1970 stay on the grid, to the nanosecond", async () => {
    const text = await exported(csv("t,x\n1750000000,1\n1750000001,2\n"), {}, "csv", { rateHz: 3 });
    expect(String(text).match(/\.\d+/g)).toEqual([".000000000", ".333333333", ".666666667", ".000000000"]);
  });

  test.each([
    [0, "bad-argument"],
    [Number.NaN, "bad-argument"],
    [1e8, "limit"],
  ])("%d Hz is refused", async (rateHz, code) => {
    await expect(exported(csv("t,x\n0,1\n10,2\n"), {}, "csv", { rateHz })).rejects.toMatchObject({ code });
  });
});

describe("by topic", () => {
  test.each(["csv", "parquet", "arrow", "mcap"])("each %s file loads as its topic", async (format) => {
    const data = await select(bytesSource("run.ulg", BUILDERS.ulg(steady(30))));
    const files = await filesOf(data, format);
    const sources = Object.entries(files).map(([name, bytes]) => bytesSource(name, bytes));
    expect(Object.keys(files)).toEqual(["a", "b", "c"].map((topic) => `${topic}.${format}`));
    expect(Object.assign({}, ...contentsOf(await open(sources)))).toEqual(contentsOf(data.runtime)[0]);
  });

  test("names are legal anywhere, stay in the folder, and differ in any letter case", async () => {
    const keys = ["../../etc/passwd", "x", "X", "a:b|c", "é".repeat(300)];
    const source = csv(`t,id,v\n${keys.map((key, i) => `${i},${key},1`).join("\n")}\n9,,1\n`, "CON.csv");
    const names = Object.keys(await filesOf(await select(source, { splitBy: "id" }), "csv"));
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(6);
    for (const name of names) {
      expect(name).not.toMatch(/[/\\:|]|\.\.|^con\./i);
      expect(Buffer.byteLength(name)).toBeLessThan(256);
    }
  });

  test("a file of some fields leaves out the rows that have none of them", async () => {
    const data = await select(csv("t,x,y\n0,1,\n1,,5\n2,,6\n3,2,7\n4,,8\n"), { series: ["x"] });
    expect(String((await filesOf(data, "csv"))["a.csv"])).toBe("time,x\n0.000000000,1\n3.000000000,2\n");
  });

  test("a ZIP holds the same files", async () => {
    const data = await select(bytesSource("run.ulg", BUILDERS.ulg(steady(30))));
    const zip = await bytesOf(data.exportZip("csv"));
    for (const [name, bytes] of Object.entries(await filesOf(data, "csv")))
      expect(zip.includes(Buffer.concat([Buffer.from(name), bytes]))).toBe(true);
  });
});

describe("as MCAP", () => {
  async function messagesOf(bytes) {
    const read = async (at, length) => bytes.subarray(Number(at), Number(at + length));
    const reader = await McapIndexedReader.Initialize({ readable: { size: async () => BigInt(bytes.length), read } });
    const messages = [];
    for await (const { channelId, logTime, data } of reader.readMessages()) {
      const { topic, messageEncoding, schemaId } = reader.channelsById.get(channelId);
      const schema = reader.schemasById.get(schemaId);
      messages.push({ topic, messageEncoding, logTime, data: Buffer.from(data), schema: schema?.encoding });
    }
    return messages;
  }

  test("an MCAP file's own messages are cut by topic and time", async () => {
    const bytes = await BUILDERS.mcap(steady(300));
    const cut = await exported(bytesSource("run.mcap", bytes), { topics: ["b"], from: "+10ms", to: "+49ms" }, "mcap");
    const isWanted = ({ topic, logTime }) => topic === "b" && logTime >= 100_010n * MS && logTime <= 100_049n * MS;
    expect(await messagesOf(cut)).toEqual((await messagesOf(Buffer.from(bytes))).filter(isWanted));
  });

  test.each([
    ["bag", "ros1", "ros1msg"],
    ["db3", "json", ""],
    ["ulg", "json", "jsonschema"],
  ])("a %s gives %s messages, which load as the same rows", async (format, messageEncoding, schema) => {
    const source = bytesSource(`run.${format}`, await BUILDERS[format](steady(60)));
    const bytes = await exported(source, {}, "mcap");
    expect((await messagesOf(bytes))[0]).toMatchObject({ messageEncoding, schema });
    expect(contentsOf(await open(bytesSource("run.mcap", bytes)))).toEqual(contentsOf(await open(source)));
  });

  test("a range cuts by the stamps within messages, where those are the rows' times", async () => {
    const whole = await exported(csv("t,sent,x\n1,501,0\n2,502,1\n3,504,2\n4,503,3\n5,505,4\n"), {}, "mcap");
    const reading = { timeField: "sent", timeUnit: "s" };
    const cut = await exported(bytesSource("a.mcap", whole), { ...reading, from: "502s", to: "503s" }, "mcap");
    const all = await messagesOf(whole);
    expect(await messagesOf(cut)).toEqual([all[1], all[3]]);
  });

  test("metadata loads back under its own keys", async () => {
    const bytes = await exported(csv("# gain: 4\n# pid.p: 2\nt,n\n1,1\n"), {}, "mcap");
    const [{ metadata }] = (await open(bytesSource("a.mcap", bytes))).datasets;
    expect(Object.fromEntries(metadata)).toMatchObject({ gain: "4", "pid.p": "2" });
  });

  test("integers keep all 64 bits, and a time before 0 is refused", async () => {
    const bytes = await exported(csv("t,n\n1,9007199254740993\n"), {}, "mcap");
    expect(contentsOf(await open(bytesSource("a.mcap", bytes)))).toEqual([{ "a/n": [[1000, 9007199254740993n]] }]);
    await expect(exported(csv("t,n\n-1,1\n0,2\n"), {}, "mcap")).rejects.toMatchObject({ code: "bad-time" });
  });
});

test("a Parquet file opens lazily, and a range reads only its row groups", async () => {
  const lines = Array.from({ length: 600_000 }, (_, i) => `${i / 1000},${Math.sin(i)}`);
  const bytes = await exported(csv(`t,x\n${lines.join("\n")}\n`), {}, "parquet");
  const source = bytesSource("a.parquet", bytes);
  const eager = await open(source);
  await fc.assert(
    fc.asyncProperty(fc.nat(598), async (from) => {
      const data = await select(source, { from: `${from}s`, to: `${from + 1}s` });
      expect(data.statistics()).toMatchObject([{ count: eager.statistics("x", data.range).count }]);
      expect(data.statistics()[0].mean).toBeCloseTo(eager.statistics("x", data.range).mean, 12);
      expect(data.runtime.datasets[0].storedBytes).toBeLessThan(0.7 * eager.datasets[0].storedBytes);
    }),
    { numRuns: 3 },
  );
  const lazy = await open(source, { lazy: true });
  expect([lazy.isFetched(), lazy.datasets[0].topics[0].rowCount]).toEqual([false, 600_000]);
});
