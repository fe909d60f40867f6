import { OK, unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clientOf, clientWith, codeOf, LINKS, ramp, recordingOf } from "../../test/connect.js";

const ref = (topic) => ({ dataset: "d", topic, field: "v" });
const between = (min, max) => ({ min: BigInt(min), max: BigInt(max) });

describe.each(LINKS)("over a %s", (link) => {
  test("series are listed, and read by path, by ending or by their entry", async () => {
    const client = await clientWith({ battery: ramp(4, 2, 6) }, link);
    const [entry] = await client.listSeries();
    expect(entry).toEqual({ ...ref("battery"), name: "battery/v", type: "float64" });
    for (const path of ["battery/v", "v", "d:battery/v", entry])
      expect(await client.statistics(path)).toMatchObject({ count: 3, min: 2, max: 6, mean: 4 });
    expect(await client.statistics("v", between(5, 10))).toMatchObject({ count: 1, max: 2 });
    expect(await client.statistics("v", between(1, 2))).toBeUndefined();
    expect(await client.resolve("v")).toEqual([entry]);
  });

  test("every time is a display time", async () => {
    const client = await clientWith({ t: ramp(4, 2, 6) }, link);
    await client.setOffset("d", 100n);
    const times = BigInt64Array.of(-100n, -90n, -80n);
    expect(await client.samples("v")).toEqual({ times, values: Float64Array.of(4, 2, 6) });
    expect(await client.decimate("v", undefined, 8)).toMatchObject({ times, doubles: Float64Array.of(4, 2, 6) });
    expect(await client.statistics("v", between(-95, -85))).toMatchObject({ count: 1, max: 2 });
    expect(await client.valueAt("v", -85n)).toEqual({ time: -90n, value: 2, type: "float64" });
    expect(await client.valueAt("v", -101n)).toBeUndefined();
    expect([await client.step(["v"], -90n, "forward"), await client.step(["v"], -90n, "back")]).toEqual([-80n, -100n]);
    expect((await client.status()).range).toEqual(between(-100, -80));
  });

  test("decimation keeps a spike, and leaves the store whole for the next call", async () => {
    const values = Array.from({ length: 5000 }, (_, i) => (i === 1234 ? 99 : Math.sin(i)));
    const client = await clientWith({ t: ramp(...values) }, link);
    const first = await client.decimate("v", between(0, 50_000), 10);
    expect(first.times.length).toBeLessThanOrEqual(42);
    expect(first.times[first.doubles.indexOf(99)]).toBe(12_340n);
    expect([...(await client.samples("v")).values]).toEqual(values);
    expect(await client.decimate("v", between(0, 50_000), 10)).toEqual(first);
  });

  test("64-bit integers, bools and text stay what they are", async () => {
    const client = await clientWith({ big: ramp(2n ** 62n + 1n), flag: ramp(true), mode: ramp("idle") }, link);
    const [readings] = await client.valuesAt(["big/v", "flag/v", "mode/v"], [0n]);
    expect(readings.map(({ value }) => value)).toEqual([2n ** 62n + 1n, true, "idle"]);
    expect((await client.statistics("big/v")).max).toBe(2n ** 62n + 1n);
    expect(await codeOf(client.statistics("mode/v"))).toBe("type-mismatch");
  });
});

test("one missing series is an error that names the nearest, and among several it is a gap", async () => {
  const client = await clientWith({ battery: ramp(1), motor: ramp(2) });
  await expect(client.statistics("batery/v")).rejects.toMatchObject({
    code: "unknown-series",
    message: expect.stringContaining("battery/v"),
  });
  expect(await codeOf(client.decimate(ref("none"), undefined, 1))).toBe("unknown-series");
  expect(await client.statisticsOfEach(["none", "motor/v", ref("none")])).toMatchObject([null, { max: 2 }, null]);
  expect(await codeOf(client.traces(["v"], undefined, 1))).toBe("ambiguous-series");
});

test("a path is looked up again when the owner loads another dataset", async () => {
  const runtime = new Runtime();
  const first = await runtime.load(recordingOf("a", { t: ramp(1) }));
  const client = await clientOf(runtime);
  expect((await client.statistics("t/v")).max).toBe(1);
  await runtime.load(recordingOf("b", { t: ramp(2) }));
  expect(await codeOf(client.statistics("t/v"))).toBe("ambiguous-series");
  runtime.remove(first);
  expect((await client.statistics("t/v")).max).toBe(2);
});

test("no state is lost, however brief: it has a band, or lies in one marked as mixed", async () => {
  const states = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.integer({ min: 1, max: 40 })), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(states, fc.integer({ min: 1, max: 50 }), async (runs, buckets) => {
      const samples = runs.flatMap(([state, length]) => Array(length).fill(state)).map((state, time) => [time, state]);
      const client = await clientWith({ t: samples });
      const [{ seconds, labels }] = (await client.traces([ref("t")], between(0, samples.length), buckets)).traces;
      expect(labels.length).toBeLessThanOrEqual(2 * buckets + 3);
      for (const [time, state] of samples)
        expect([state, null]).toContain(labels[seconds.findLastIndex((start) => start <= time / 1e9)]);
    }),
  );
});

test("an XY curve takes the last y at or before each x, in the range only", async () => {
  const y = [
    [5, 50],
    [20, 60],
  ];
  const client = await clientWith({ x: ramp(1, 2, 3, 4), y });
  const [curve] = await client.xy(["x/v", "y/v"], between(0, 25), { colorBy: "time" });
  expect([[...curve.x], [...curve.y], [...curve.shades]]).toEqual([
    [1, 2, 3],
    [NaN, 50, 60],
    [0, 1e-8, 2e-8],
  ]);
});

test("a spectrum has its peak at the signal's frequency", async () => {
  const sine = Array.from({ length: 1000 }, (_, i) => [i * 1e6, 3 * Math.sin((2 * Math.PI * 125 * i) / 1000)]);
  const client = await clientWith({ t: sine });
  const [{ peaks }, absent] = await client.spectra(["v", "w"]);
  expect([peaks, absent]).toEqual([[{ frequency: expect.closeTo(125), amplitude: expect.closeTo(3) }], null]);
  expect(await client.spectra(["v"], undefined, { segment: 2048 })).toEqual([null]);
  const { starts, density } = await client.spectrogram("v", undefined, { segment: 200 });
  expect([starts.length, density.length]).toEqual([9, 9 * 101]);
});

test("statistics come with percentiles and a histogram, by the value of another series", async () => {
  const client = await clientWith({
    t: [1, 2, 3, 7].map((value, i) => [i, value]),
    mode: [0, 1].map((i) => [2 * i, i]),
  });
  const [groups] = await client.summaries(["t/v"], undefined, { by: "mode/v", percentiles: [50], histogram: 1 });
  expect(groups).toMatchObject([
    { by: 0, count: 2, percentiles: { 50: 1.5 } },
    { by: 1, histogram: { edges: [3, 7], counts: [2] } },
  ]);
});

async function clientOfWriter(write) {
  const runtime = new Runtime();
  await runtime.load({ name: "d", write: (view) => (write(view), OK) });
  return clientOf(runtime);
}

test("log lines and parameters are listed, and filtered in any case", async () => {
  const client = await clientOfWriter((view) => {
    const log = unwrap(view.ensureTopic("_log"));
    unwrap(view.appendRecord(log, 1n, ["level", "message"], [6, "armed"]));
    unwrap(view.appendRecord(log, 2n, ["level", "message"], [3, "Low battery"]));
    view.setMetadata("GAIN_P", 0.5);
  });
  expect((await client.logs()).total).toBe(2);
  expect((await client.logs({ filter: "low" })).items).toMatchObject([
    { time: 2n, level: "error", text: "Low battery" },
  ]);
  expect((await client.parameters({ filter: "gain" })).items).toMatchObject([{ name: "GAIN_P", value: 0.5 }]);
});

test("an image is sent once, and can be had again", async () => {
  const client = await clientOfWriter((view) => {
    const metadata = { kind: "image", encoding: "mono8", width: 2, height: 1, stride: 2 };
    unwrap(view.pushOwned(unwrap(view.ensureObjectTopic("camera", metadata)), 5n, Uint8Array.of(1, 2)));
  });
  const frame = await client.image("camera", 9n);
  expect(frame).toMatchObject({ time: 5n, payload: Uint8Array.of(1, 2) });
  expect((await client.image("d:camera", 9n, { have: frame.key })).payload).toBeUndefined();
  expect(await client.image({ dataset: "d", topic: "camera" }, 9n)).toEqual(frame);
  expect(await client.image("camera", 4n)).toBeNull();
});

test.each(["r[2]", { dataset: "d", topic: "t", field: "r[2]" }])(
  "%j names an element past the array limit",
  async (path) => {
    const client = await clientOfWriter((view) => {
      unwrap(view.appendRecord(unwrap(view.ensureTopic("t")), 5n, ["r[0]"], [1]));
      const metadata = { kind: "array", topic: "t", field: "r", arrayLimit: 1, elementType: "uint8" };
      unwrap(view.pushLazy(unwrap(view.ensureObjectTopic("t/r[uint8]", metadata)), 5n, () => Uint8Array.of(1, 2, 37)));
    });
    expect(await client.statistics(path)).toMatchObject({ count: 1, max: 37 });
  },
);

test.each([
  ["traces", { series: ["v"], buckets: 1e9 }],
  ["traces", { series: Array(65).fill("v"), buckets: 1 }],
  ["valuesAt", { series: [], times: [1.5] }],
  ["valuesAt", { series: Array(200).fill("v"), times: Array(200).fill(0n) }],
  ["statistics", { series: "v", range: between(1, 0) }],
  ["statistics", { series: () => "v" }],
  ["statistics", null],
])("a malformed or boundless %s request is refused", async (method, request) => {
  expect(await codeOf((await clientWith({ t: ramp(1) })).call(method, request))).toBe("bad-argument");
});

test("rules give their matches in display time, and a fault in them its line", async () => {
  const client = await clientWith({ t: [1, 7, 8, 2].map((value, i) => [i, value]) });
  await client.setOffset((await client.status()).datasets[0]!.name, -100n);
  expect(await client.check("rules: [{ name: low, never: '{v} > 5' }]")).toMatchObject({
    passed: false,
    results: [{ rule: "low", status: "fail", matches: [{ from: 101n, to: 102n }], matchCount: 1 }],
  });
  await expect(client.check("rules:\n  - nevr: 1")).rejects.toMatchObject({
    code: "bad-rules",
    message: expect.stringContaining("line 2"),
  });
});
