import { fail } from "@pj/base";
import { describe, expect, test } from "vitest";
import { generated, ramp, runtimeWith, samplesOf } from "../test/generated.js";

const namesOf = (runtime) => runtime.listSeries().map(({ name }) => name);
const broken = {
  name: "bad",
  write: (view) => (generated("", { t: ramp([9]) }).write(view), fail("corrupt", "no use")),
};

test("a failed load or reload leaves what was there", async () => {
  const runtime = await runtimeWith({ run: { t: ramp([1]) } });
  await expect(runtime.load(broken)).rejects.toMatchObject({ code: "corrupt", message: "bad: no use" });
  await expect(runtime.reload(runtime.datasets[0], broken)).rejects.toThrow("no use");
  expect(runtime.reader.listDatasets()).toHaveLength(1);
  expect(samplesOf(runtime, "x")).toEqual([[1, 0]]);
});

test.each([{ timeUnit: "sec" }, { arrayKeys: "on" }, { arrayLimit: -1 }, { arrayLimit: NaN }, { workers: 1.5 }])(
  "the option %o is refused by name",
  async (options) => {
    const refusal = { code: "bad-argument", message: expect.stringContaining(Object.keys(options)[0]) };
    await expect((await runtimeWith({})).load(generated("run", {}), options)).rejects.toMatchObject(refusal);
  },
);

test("a name that is taken gets a suffix", async () => {
  const runtime = await runtimeWith({ run: {} });
  expect((await runtime.load(generated("run", {}))).name).toBe("run_2");
});

describe("derived series", () => {
  test("follow a reload, also through one that lacks their input", async () => {
    const runtime = await runtimeWith({ run: { t: ramp([1, 2], 1) } });
    const [dataset] = runtime.datasets;
    const derivation = await runtime.derive(["b = {a} + 1", "a = {t/x} * 10"]);
    const before = runtime.series("b");
    await runtime.reload(dataset, generated("run", { t: ramp([5], 3) }));
    expect(samplesOf(runtime, "b")).toEqual([[5, 31]]);
    expect([...before.readDoubles()]).toEqual([11, 21]);
    await runtime.reload(dataset, generated("run", { other: ramp([6]) }));
    expect(derivation.problems[0].message).toContain("t/x");
    expect(dataset.topics.filter(({ rowCount }) => rowCount > 0).map(({ name }) => name)).toEqual(["other"]);
    await runtime.reload(dataset, generated("run", { t: ramp([7], 4) }));
    expect([derivation.problems, samplesOf(runtime, "b")]).toEqual([[], [[7, 41]]]);
  });

  test("are all dropped if one cannot be computed", async () => {
    const runtime = await runtimeWith({ run: { t: ramp([1]) } });
    await expect(runtime.derive(["a = {x}", "b = {y}"])).rejects.toMatchObject({ code: "unknown-series" });
    expect(namesOf(runtime)).toEqual(["t/x"]);
  });

  test("join runs on display time, and follow a change of offset", async () => {
    const runtime = await runtimeWith({ a: { t: ramp([0, 1], 10) }, b: { t: ramp([100, 101], 1) } });
    await runtime.derive(["gap = {a:x} - {b:x}"]);
    expect(runtime.dataset("a").warnings).toMatchObject([{ code: "no-overlap" }]);
    runtime.setDisplayOffset(runtime.dataset("b"), 100n);
    expect(runtime.dataset("a").warnings).toEqual([]);
    expect(samplesOf(runtime, "gap")).toEqual([
      [0, 9],
      [1, 9],
    ]);
  });

  test("go with their dataset, and come back with its like", async () => {
    const runtime = await runtimeWith({ run: { t: ramp([1]) } });
    await runtime.derive(["a = {x} + 1"]);
    runtime.remove(runtime.datasets[0]);
    expect(namesOf(runtime)).toEqual([]);
    await runtime.load(generated("next", { t: ramp([2], 5) }));
    expect(samplesOf(runtime, "a")).toEqual([[2, 6]]);
  });
});

describe("a merge", () => {
  const merged = async (datasets) => {
    const runtime = await runtimeWith(datasets);
    runtime.merge(runtime.datasets[0], runtime.datasets.slice(1));
    return runtime;
  };

  test("keeps display times, and reports a field whose type differs", async () => {
    const runtime = await runtimeWith({ a: { t: ramp([1]) }, b: { t: ramp([1], 7) }, c: { t: [[3, { x: "off" }]] } });
    runtime.setDisplayOffset(runtime.dataset("b"), -1n);
    runtime.merge(runtime.datasets[0], runtime.datasets.slice(1));
    expect(samplesOf(runtime, "t/x")).toEqual([
      [1, 0],
      [2, 7],
    ]);
    expect(runtime.datasets.map(({ warnings }) => warnings.map(({ code }) => code))).toEqual([["type-changed"]]);
  });

  test("joins numbered tables that follow each other", async () => {
    const later = [
      [3, { s: "a" }],
      [4, { x: 9 }],
    ];
    const runtime = await merged({ "log_10.csv": { log_10: later }, "log_9.csv": { log_9: [[1, { x: 1, s: "" }]] } });
    expect(namesOf(runtime)).toEqual(["log_9/x", "log_9/s"]);
    expect(samplesOf(runtime, "x")).toEqual([
      [1, 1],
      [4, 9],
    ]);
  });

  test.each([
    ["overlap in time", { "m1.csv": { m1: ramp([1, 3]) }, "m2.csv": { m2: ramp([2, 4]) } }],
    ["differ in more than a number", { "left.csv": { left: ramp([1]) }, "right.csv": { right: ramp([2]) } }],
    ["are not named after their files", { "a.ulg": { m1: ramp([1]) }, "b.ulg": { m2: ramp([2]) } }],
  ])("keeps topics apart that %s", async (_, datasets) => expect(namesOf(await merged(datasets))).toHaveLength(2));
});
