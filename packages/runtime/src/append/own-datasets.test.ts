import { OK, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { Runtime } from "../runtime.js";

const rows =
  (...times) =>
  (view) => {
    for (const time of times) unwrap(view.appendRecord(unwrap(view.ensureTopic("t")), BigInt(time), ["v"], [time]));
  };
const valuesOf = (runtime, path) => [...runtime.series(path).readDoubles()];

test("own rows can be read at once, in time order, and derived series follow them", async () => {
  const runtime = new Runtime();
  runtime.append("mine", rows(30, 10));
  await runtime.derive(["twice = 2 * {t/v}"]);
  runtime.append("mine", rows(20, 40));
  expect(valuesOf(runtime, "t/v")).toEqual([10, 20, 30, 40]);
  expect(valuesOf(runtime, "twice")).toEqual([20, 40, 60, 80]);
});

test("retention cuts own and derived rows, and counts those that come too late", async () => {
  const runtime = new Runtime();
  runtime.append("mine", rows(10));
  await runtime.derive(["twice = 2 * {t/v}"]);
  runtime.append("mine", rows(20, 30), { retainNs: 15n });
  const { warnings } = runtime.append("mine", rows(5));
  expect([valuesOf(runtime, "t/v"), valuesOf(runtime, "twice")]).toEqual([
    [20, 30],
    [40, 60],
  ]);
  expect(warnings).toMatchObject([{ code: "dropped", count: 1 }]);
});

test("a recording takes no own rows, and a removed dataset starts afresh", async () => {
  const runtime = new Runtime();
  await runtime.load({ name: "log", write: () => OK });
  expect(() => runtime.append("log", rows(1))).toThrow(/recording/);
  runtime.remove(runtime.append("mine", rows(1)));
  runtime.append("mine", rows(2));
  expect(valuesOf(runtime, "t/v")).toEqual([2]);
});

test("a subscriber hears of each change, and whether the series are others, until it leaves", async () => {
  const [runtime, heard] = [new Runtime(), []];
  const leave = runtime.subscribe(({ hasNewCatalog }) => heard.push(hasNewCatalog));
  runtime.append("mine", rows(1));
  runtime.remove(runtime.append("mine", rows(2)));
  await Promise.resolve();
  leave();
  runtime.append("mine", rows(3));
  await Promise.resolve();
  expect(heard).toEqual([true, false, true]);
});
