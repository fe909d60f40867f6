import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { clientOf, clientWith, codeOf, ramp, recordingOf } from "../../test/connect.js";

const expression = (name, source) => ({ name, language: "expression", source });
const maxOf = async (client, path) => (await client.statistics(path)).max;

test("a series is derived, redefined and removed, and one that fails leaves the last in place", async () => {
  const client = await clientWith({ t: ramp(3) });
  await client.derive("a", "{t/v} + 1");
  await client.derive("a", "{t/v} * 5");
  expect(await codeOf(client.derive("a", "{nothing} + 1"))).toBe("unknown-series");
  expect(await codeOf(client.derive("b", "{t/v} +"))).toBe("bad-expression");
  expect(await maxOf(client, "a")).toBe(15);
  expect((await client.status()).derived).toMatchObject([{ name: "a", source: "{t/v} * 5" }]);
  await client.removeDerived("a");
  expect(await codeOf(client.statistics("a"))).toBe("unknown-series");
});

test("a definition can wait for its inputs, and is computed in every dataset that has them", async () => {
  const runtime = new Runtime();
  const client = await clientOf(runtime);
  expect(await codeOf(client.derive("twice", "2 * {t/v}"))).toBe("unknown-series");
  await client.derive("twice", "2 * {t/v}", { wait: true });
  await client.appendRows("t", [{ time: 0n, v: 1 }]);
  expect(await maxOf(client, "twice")).toBe(2);
  await runtime.load(recordingOf("log", { t: ramp(4) }));
  await expect.poll(() => maxOf(client, "log:twice")).toBe(8);
});

test("a definition with a fault, or in a cycle, stops no other", async () => {
  const client = await clientWith({ t: ramp(3) });
  const sources = { broken: "{t/v} +", a: "{b}", b: "{a}", good: "{t/v} + 1" };
  await client.setDerived(Object.entries(sources).map(([name, source]) => expression(name, source)));
  expect(await maxOf(client, "good")).toBe(4);
  expect((await client.status()).derived.map(({ problem }) => problem)).toEqual([
    expect.stringContaining('in "broken"'),
    expect.stringContaining("a -> b -> a"),
    expect.stringContaining("b -> a -> b"),
    undefined,
  ]);
  await client.derive("b", "{good}");
  expect(await maxOf(client, "a")).toBe(4);
});

test("a preview refuses what adding would, and leaves nothing behind", async () => {
  const client = await clientWith({ t: ramp(3) });
  await client.setDerived([expression("c", "{b} + 1"), expression("b", "{a} + 1"), expression("a", "{t/v} + 1")]);
  const catalog = await client.catalog();
  const refusalOf = (name, source, replaces) =>
    codeOf(client.preview(expression(name, source), undefined, { replaces }));
  expect(await refusalOf("a", "{c/value}", "a")).toBe("cycle");
  expect(await refusalOf("b", "{t/v}")).toBe("duplicate-name");
  expect(await refusalOf("b", "{t/v}", "a")).toBe("duplicate-name");
  expect(await refusalOf("t", "{t/v}")).toBe("duplicate-name");
  expect(await codeOf(client.derive("t", "{t/v}"))).toBe("duplicate-name");
  const preview = await client.preview(expression("a", "{t/v} * 5"), undefined, { replaces: "a" });
  expect([...preview.traces[0].values]).toEqual([15]);
  expect(await client.catalog()).toEqual(catalog);
  expect(await maxOf(client, "c")).toBe(6);
});

test("a rename carries along the definitions that read it, and nothing that only looks alike", async () => {
  const client = await clientWith({ t: ramp(3), ab: ramp(10) });
  await client.derive("a", "{t/v} + 1");
  await client.derive("b", '{a} + {d:a/value} + {ab/v} + ("{a}" == "x" ? 1 : 0)');
  await client.derive("new", "{t/v} + 2", { replaces: "a" });
  expect((await client.status()).derived).toMatchObject([
    { name: "new", reads: [] },
    { source: '{new} + {d:new/value} + {ab/v} + ("{a}" == "x" ? 1 : 0)', reads: ["new"], problem: undefined },
  ]);
});

const tables = (rows) =>
  Object.entries(rows).map(([name, value]) => recordingOf(`${name}.csv`, { [name]: ramp(value) }));

async function clientWithTables(rows) {
  const runtime = new Runtime();
  for (const recording of tables(rows)) await runtime.load(recording);
  return clientOf(runtime);
}

test("a definition on one table is computed for the next, but one of two tables means just those", async () => {
  const client = await clientWithTables({ run1: 1, run2: 5 });
  await client.derive("twice", "2 * {run1/v}");
  await client.derive("lead", "{run2/v} - {run1/v}");
  expect([await maxOf(client, "run1:twice"), await maxOf(client, "run2:twice")]).toEqual([2, 10]);
  expect(await maxOf(client, "lead")).toBe(4);
  expect(await codeOf(client.derive("misspelt", "{rnu1/v}"))).toBe("unknown-series");
});

test("a layout made on one table moves to another, and leaves the other definitions and offsets", async () => {
  const client = await clientWithTables({ run2: 5 });
  await client.derive("mine", "{v} + 1");
  await client.setOffset("run2.csv", 7n);
  const curve = (dataset, topic, field) => ({ dataset, topic, field });
  const fitted = await client.applyLayout({
    tabs: [
      {
        name: "Plots",
        kind: "column",
        panes: [{ kind: "time", series: [curve("run1.csv", "run1", "v"), curve("run1.csv", "twice", "value")] }],
      },
    ],
    derived: [expression("twice", "{run1/v} + {run1.csv:run1/v}"), expression("broken", "(")],
    offsets: [],
    range: { min: "900", max: "999" },
  });
  expect(fitted.tabs[0].panes[0].series).toEqual([curve("run2.csv", "run2", "v"), curve("run2.csv", "twice", "value")]);
  expect(fitted.range).toBeUndefined();
  expect([await maxOf(client, "twice"), await maxOf(client, "mine")]).toEqual([10, 6]);
  expect((await client.status()).datasets[0].offsetNs).toBe(7n);
});

test("a compressed table is a table like any other, and its dataset goes by its bare name", async () => {
  const runtime = new Runtime();
  await runtime.load(recordingOf("run1.csv", { run1: ramp(1) }));
  await runtime.load(recordingOf("run2.csv.gz", { run2: ramp(5) }));
  const client = await clientOf(runtime);
  await client.derive("twice", "2 * {run1/v}");
  expect(await maxOf(client, "run2:twice")).toBe(10);
  await client.derive("more", "{run2:twice} + 1");
  await client.derive("double", "2 * {run1/v}", { replaces: "twice" });
  expect((await client.status()).derived[1]).toMatchObject({ source: "{run2:double} + 1", problem: undefined });
});
