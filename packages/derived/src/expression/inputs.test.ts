import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { createWorkbench } from "../../test/workbench.js";

const S = 1_000_000_000;

/** Each series is an object from seconds to values. */
function derive(expression, series) {
  const bench = createWorkbench();
  for (const [path, samples] of Object.entries(series)) {
    const rows = Object.entries(samples).map(([second, value]) => [BigInt(second) * BigInt(S), value]);
    bench.write(bench.field(path, typeof rows[0][1] === "string" ? "string" : "float64"), rows);
  }
  bench.define(`out = ${expression}`);
  bench.derived.scheduleAll();
  const rows = Object.fromEntries(bench.read("out").map(([time, value]) => [Number(time) / S, value]));
  return { ...bench, rows, said: () => bench.derived.listNodes()[0].warnings };
}

const RATES = { want: { 0: 10, 2: 20 }, got: { 1: 4, 3: 5, 4: 6 } };

test.each([
  ["{want} - {got}", { 1: 6, 2: 16, 3: 15, 4: 14 }],
  ["-{got} + {want}", { 1: 6, 2: 16, 3: 15, 4: 14 }],
  ["{got} - previous({want})", { 1: -6, 3: -15, 4: -14 }],
  ["previous({want}) - {got}", { 1: 6, 3: 15, 4: 14 }],
  ["{want} - previous({got} * 2)", { 2: 12 }],
  ["{got} + previous(derivative({want}))", { 3: 10, 4: 11 }],
])("%s has a row at each sample of each input outside previous()", (expression, rows) => {
  expect(derive(expression, RATES).rows).toEqual(rows);
});

test.each(["previous({got})", "derivative(previous({got}))", "{want} + previous({got}, 1)"])(
  "%s is refused",
  (text) => {
    expect(() => derive(text, RATES)).toThrow(/previous\(/);
  },
);

const QUOTED = { a: { 0: "9", 1: " 12.5", 2: "n/a", 3: "", 4: "-1e2" }, b: { 0: "12" }, mode: { 0: "AUTO" } };

test.each([
  ["{a} * 2", { 0: 18, 1: 25, 4: -200 }],
  ["number({a})", { 0: 9, 1: 12.5, 4: -100 }],
  ["{a} > 10", { 0: 0, 1: 1, 4: 0 }],
  ["{a} > {b}", { 0: 0, 1: 1, 4: 0 }],
  ["moving_average({a}, 2)", { 0: 9, 1: 10.75, 4: -43.75 }],
  ['{a} == "n/a" ? 0 : {a}', { 0: 9, 1: 12.5, 2: 0, 3: 12.5, 4: -100 }],
])("%s reads quoted numbers as numbers, and counts the text that is none", (expression, rows) => {
  const derived = derive(expression, QUOTED);
  expect([derived.rows, derived.warnings()]).toEqual([rows, [["not-a-number", 1]]]);
});

test("quoted numbers stay text beside text, and text with no number in it is refused", () => {
  expect(derive('{b} == "12.0"', QUOTED).rows).toEqual({ 0: 0 });
  expect(derive("{b}", QUOTED).rows).toEqual({ 0: "12" });
  expect(() => derive("{mode} + 1", QUOTED)).toThrow("takes numbers");
});

test("a quoted integer that a double cannot hold is counted", () => {
  expect(derive("{a} + 0", { a: { 0: "9007199254740993", 1: "9007199254740992" } }).warnings()).toEqual([
    ["precision-lost", 1],
  ]);
});

test("inputs on two clocks give no-overlap with both spans, until they meet", () => {
  const derived = derive("{a} - {b}", { a: { 0: 1, 1: 2 }, b: { 1750000000: 5, 1750000001: 6 } });
  const spans = "{a} runs from 0s to 1s, and {b} runs from 1750000000s to 1750000001s";
  expect(derived.said()).toMatchObject([{ code: "no-overlap", message: expect.stringContaining(spans) }]);
  derived.write(derived.field("a"), [[1750000000n * BigInt(S), 3]]);
  derived.derived.scheduleAll();
  expect(derived.said()).toEqual([]);
});

test("a setting sent before the data is no second clock, also once the data's start is evicted", () => {
  const derived = derive("{gain} * {x}", { gain: { 0: 2 }, x: { 19: 1, 900: 2, 901: 3 } });
  expect(derived.said()).toEqual([]);
  unwrap(derived.engine.enforceRetention(BigInt(5 * S)));
  derived.derived.scheduleAll();
  expect(derived.said()).toEqual([]);
});
