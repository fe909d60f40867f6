import { expect, test } from "vitest";
import { Runtime } from "../runtime.js";

function runtimeWith(topics) {
  const runtime = new Runtime();
  const dataset = runtime.append("run", (view) => {
    view.setMetadata("gain", 1);
    for (const [name, rows] of Object.entries(topics))
      for (const [time, row] of rows)
        view.appendRecord(view.ensureTopic(name).value, time, Object.keys(row), Object.values(row));
  });
  runtime.setDisplayOffset(dataset, 100n);
  return runtime;
}

test("a value is read in display time, as its own type, and only from within a range", () => {
  const runtime = runtimeWith({
    a: [
      [110n, { on: true }],
      [120n, { on: false }],
    ],
  });
  expect([9n, 15n, 2n ** 63n - 1n].map((time) => runtime.valueAt("on", time))).toEqual([
    undefined,
    { time: 10n, value: true },
    { time: 20n, value: false },
  ]);
  expect(runtime.valueAt("on", 30n, { min: 0n, max: 19n })).toEqual({ time: 10n, value: true });
  expect(runtime.valueAt("on", 19n, { min: 11n, max: 30n })).toBeUndefined();
});

test("statistics cover a range of display times", () => {
  const runtime = runtimeWith({
    a: [
      [110n, { x: 1 }],
      [120n, { x: 3 }],
      [130n, { x: 9 }],
    ],
  });
  expect(runtime.statistics("x", { min: 10n, max: 20n })).toMatchObject({ count: 2, mean: 2 });
  expect(runtime.statistics("x", { min: 110n, max: 120n })).toBeUndefined();
});

test("the lines of all logs come in time order, each with the level that its format means", () => {
  const runtime = runtimeWith({
    _log: [[103n, { level: 4, message: "Low battery" }]],
    "/rosout": [
      [101n, { level: 40, msg: "low signal" }],
      [104n, { level: 2, msg: "ready" }],
    ],
    app: [[102n, { severity: "TRACE", message: "tick" }]],
    chat: [[100n, { message: "no log" }]],
  });
  expect(runtime.logs().items.map(({ time, level }) => `${time} ${level}`)).toEqual([
    "1 error",
    "2 debug",
    "3 warning",
    "4 info",
  ]);
  expect(runtime.logs({ filter: "LOW", limit: 1 })).toMatchObject({ items: [{ text: "low signal" }], total: 2 });
  expect(runtime.logs({ range: { min: 4n, max: 9n } }).total).toBe(1);
});

test("parameters list their changes, and then their first values", () => {
  const runtime = runtimeWith({
    _parameters: [
      [105n, { gain: 2 }],
      [106n, { other: 7 }],
    ],
  });
  expect(runtime.parameters({ filter: "GAIN" }).items).toEqual([
    { dataset: "run", name: "gain", value: 2, time: 5n },
    { dataset: "run", name: "gain", value: 1, time: undefined },
  ]);
});

test("JSON Lines are exported as any other format is, with no plugin", async () => {
  const runtime = runtimeWith({ a: [[110n, { x: Number.NaN, n: 2n ** 60n, s: "\u009b" }]] });
  const pieces = runtime.exportTable("jsonl", { series: runtime.listSeries() });
  expect(await new Response(ReadableStream.from(pieces)).text()).toBe(
    '{"time":"10","topic":"a","fields":{"x":"NaN","n":"1152921504606846976","s":"\\u009b"}}\n',
  );
  expect(runtime.exportFormats).toEqual(["jsonl"]);
});
