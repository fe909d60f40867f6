import { openClient } from "@pj/client";
import { serve } from "@pj/server";
import { createRuntime } from "@pj/standard";
import { expect, onTestFinished, test } from "vitest";

const log = (name = "bus.log") => new File(["(1.0) can0 100#05\n(2.0) can0 200#06\n"], name);
const dbc = (name, id, factor = 1) =>
  new File([`BO_ ${id} ${name}: 1 X\n SG_ v : 0|8@1+ (${factor},0) [0|0] "" X\n`], `${name}.dbc`);

async function start() {
  const [runtime, { port1, port2 }] = [createRuntime(), new MessageChannel()];
  serve(runtime, port1);
  const client = await openClient(port2);
  onTestFinished(() => client.close());
  const topics = () => runtime.datasets.map((dataset) => dataset.topics.map(({ name }) => name).join());
  return { client, topics, values: async (path) => [...(await client.samples(path)).values] };
}

test("a DBC file that is opened with a log decodes that log and no later one", async () => {
  const { client, topics, values } = await start();
  await client.open([dbc("Pack", 256), log()]);
  expect(await values("Pack/v")).toEqual([5]);
  await client.open(log("other.log"));
  expect(topics()).toEqual(["Pack", "can0/0x100,can0/0x200"]);
});

test("one that comes later decodes the open log, adds to others, and replaces one of its name", async () => {
  const { client, topics, values } = await start();
  await client.open(log());
  for (const file of [dbc("Pack", 256), dbc("Cell", 512), dbc("Pack", 256, 10)]) await client.open(file);
  expect([topics(), await values("Pack/v"), await values("Cell/v")]).toEqual([["Pack,Cell"], [50], [6]]);
});

test("one that comes first waits for the log", async () => {
  const { client, topics } = await start();
  await client.open(dbc("Pack", 256));
  await client.open(log());
  expect(topics()).toEqual(["Pack"]);
});

test("a file that is no DBC file is refused, and spoils no log", async () => {
  const { client, topics } = await start();
  await expect(client.open(new File(["notes"], "notes.dbc"))).rejects.toThrow("notes.dbc is no DBC file");
  await client.open(log());
  expect(topics()).toEqual(["can0/0x100,can0/0x200"]);
});

test("in a folder, logs are told from other files by their content, and keep their DBC when replaced", async () => {
  const { client, topics } = await start();
  await client.open([log(), new File(["started"], "system.log"), dbc("Pack", 256)], { folder: "drive" });
  await client.open(log(), { replaces: "bus.log" });
  expect(topics()).toEqual(["Pack"]);
});
