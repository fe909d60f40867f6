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

test("a cycle is refused and changes nothing, and a preview leaves nothing behind", async () => {
  const client = await clientWith({ t: ramp(3) });
  await client.setDerived([expression("c", "{b} + 1"), expression("b", "{a} + 1"), expression("a", "{t/v} + 1")]);
  const catalog = await client.catalog();
  expect(await codeOf(client.setDerived([expression("a", "{b}"), expression("b", "{a}")]))).toBe("cycle");
  const preview = await client.preview(expression("a", "{t/v} * 5"), undefined, { replaces: "a" });
  expect([...preview.traces[0].values]).toEqual([15]);
  expect(await client.catalog()).toEqual(catalog);
  expect(await maxOf(client, "c")).toBe(6);
});
