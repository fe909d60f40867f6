import { type PrimitiveType, type TransformDefinition, unwrap } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorkbench } from "../../test/workbench.js";
import { fromStreamProcessor, planDefinitions } from "../index.js";

const INPUTS: Record<string, [PrimitiveType, unknown]> = {
  x: ["float64", 3],
  nan: ["float32", NaN],
  small: ["int32", -7],
  id: ["int64", 9_007_199_254_740_993n],
  micros: ["uint64", 500n],
  huge: ["uint64", 2n ** 64n - 1n],
  mode: ["string", "AUTO"],
  armed: ["bool", true],
};

function evaluate(expression, inputs = INPUTS) {
  const bench = createWorkbench();
  for (const [name, [type, value]] of Object.entries(inputs)) bench.write(bench.field(name, type), [[1, value]]);
  bench.define(`out = ${expression}`);
  bench.derived.scheduleAll();
  const [node] = bench.derived.listNodes();
  expect(node!.failure).toBeUndefined();
  return {
    value: bench.read("out")[0]?.[1],
    type: node!.outputs[0]!.type,
    warnings: bench.warnings().map(([code]) => code),
  };
}

test.each([
  ["1 + {x} * 2 - 8 / 4 % 3", 5, "float64"],
  ["-{x} ** 2 + (-{x}) ** 2 * 2 + 2 ** -1 + 2 ** 3 ** 2", 521.5, "float64"],
  ["hypot({x}, 4) + max(1, {x}, 2) + clamp({small}, -2, 2) + abs({small}) + round(-2.5) + sqrt(4)", 12, "float64"],
  ["degrees(atan2({x}, 0)) + cos(pi) + log(e)", 90, "float64"],
  ["{x} > 2 && !({x} >= 4) && {armed} || false", 1, "bool"],
  ["{nan} == {nan} || {nan} || {nan} < 1 || !isnan({nan}) || isfinite({nan})", 0, "bool"],
  ["{nan} != {nan}", 1, "bool"],
  ["{armed} + {armed}", 2, "float64"],
  ["{mode} == 'AUTO' && {mode} != \"auto\" && {mode} < 'B'", 1, "bool"],
  ["{x} > 5 ? 'high' : {x} > 2 ? {mode} : 'low'", "AUTO", "string"],
  ["{id} == 9007199254740993 && {id} != 9007199254740992 && {id} > 9007199254740992.0", 1, "bool"],
  ["{id} - 9007199254740990 + {small} * 2", -11n, "int64"],
  ["abs(-{id}) + floor({small})", 9_007_199_254_740_986n, "int64"],
  ["{huge} * {huge} > {huge} * ({huge} - 1)", 1, "bool"],
  ["{huge} - 1", 2n ** 64n - 2n, "uint64"],
  ["{micros} - 1000", -500n, "int64"],
  ["{armed} ? {id} : 0", 9_007_199_254_740_993n, "int64"],
  ["{micros} / 1000", 0.5, "float64"],
  ["{x} * 1000000000000000001", 3e18, "float64"],
  ["quat_to_rpy({x}, {x} * 0, 0 * {x}, {x}).yaw / pi", 0.5, "float64"],
  ["scale({x} + 1, 1 / 4, -pi) + pi", 1, "float64"],
])("%s gives %s", (expression, value, type) => {
  const result = evaluate(expression);
  const rounded = typeof result.value === "number" ? Number(result.value.toPrecision(12)) : result.value;
  expect({ ...result, value: rounded }).toEqual({ value, type, warnings: [] });
});

test("rounding a 64-bit integer is counted, and a result that fits none is left out", () => {
  expect(evaluate("{id} / 1")).toMatchObject({ value: 2 ** 53, warnings: ["precision-lost"] });
  expect(evaluate("{id} + 0.5").warnings).toEqual(["precision-lost"]);
  expect(evaluate("{id} * {id}")).toMatchObject({ value: undefined, warnings: ["out-of-range"] });
});

test("+, - and * of any 64-bit integers equal bigint arithmetic", () => {
  const int64 = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
  const property = fc.property(int64, int64, fc.integer({ min: -2, max: 2 }), (a, b, c) => {
    const exact = a * BigInt(c) - b + 1n;
    const { value } = evaluate("{a} * {c} - {b} + 1", { a: ["int64", a], b: ["int64", b], c: ["int8", c] });
    expect(value).toBe(BigInt.asIntN(64, exact) === exact ? exact : undefined);
  });
  fc.assert(property);
});

test.each([
  ["{x} +", /in "out": Expected expression after \+ at character 5/],
  ["{x", /lacks its \}/],
  ["1 = 1", /write ==/],
  ["x + 1", /goes in braces, as in \{x\}/],
  ["{x} {x}", /expected one expression/],
  ["1 + 2", /a constant has no times/],
  ["{x} ^ 2", /write a power as/],
  ["constructor({x})", /no function "constructor"; use one of .*sqrt/],
  ["atan2({x})", /takes 2, but got 1/],
  ["moving_average({x}, {x})", /argument 2 of moving_average must be a constant/],
  ["moving_average({x}, 0)", /must be a whole number/],
  ["{mode} + 1", /\+ takes numbers/],
  ["{mode} == 1", /a string and a number/],
  ["1 + quat_to_rpy({x}, {x}, {x}, {x})", /several outputs; write .roll after the call or/],
  [`${"(".repeat(100_000)}{x}`, /nesting deeper than 128/],
  [`${"-".repeat(200)}{x}`, /nesting deeper than 128/],
  [`{x}${" + 1".repeat(100_000)}`, /more than 1024 terms/],
])("a wrong expression says why (%#)", (expression, message) => {
  expect(() => evaluate(expression)).toThrow(message);
});

test("an expression may be as deep and as long as the limits", () => {
  expect(evaluate(`${"(".repeat(128)}{x}${")".repeat(128)}`).value).toBe(3);
  expect(evaluate(`{x}${" + 1".repeat(1000)}`).value).toBe(1003);
});

describe("definitions", () => {
  test("are ordered, and list the stored paths that they name", () => {
    const plan = unwrap(
      planDefinitions([
        "c = {b} + {rpy/yaw} + {b/x}",
        String.raw`b = {odd \{name\}} == {a=b}`,
        "rpy = quat_to_rpy({w}, {x}, {x}, {rpy/z})",
      ]),
    );
    expect(plan).toEqual({ names: ["b", "rpy", "c"], paths: ["b/x", "odd {name}", "a=b", "w", "x", "rpy/z"] });
  });

  test.each([
    [["z = {a}", "a = {b/value} + {x}", "b = abs({a})"], "cycle", "a -> b -> a"],
    [["a = {a}"], "cycle", "a -> a"],
    [["a = {x}", "a = {y}"], "duplicate-name", '"a"'],
    [["{x} >= 1"], "bad-expression", "NAME = EXPR"],
  ])("%j are refused", (definitions, code, text) => {
    expect(planDefinitions(definitions)).toMatchObject({ error: { code, message: expect.stringContaining(text) } });
  });

  test("can take their rows from one series, and run a nested call at its own input's rate", () => {
    const { field, write, define, derived, read, reader, dataset } = createWorkbench();
    write(field("slow"), [
      [0, 100],
      [3, 200],
      [6, 300],
    ]);
    write(
      field("fast"),
      [1, 2, 3, 4, 5].map((time) => [time, time]),
    );
    define("out = {slow} - previous(moving_average({fast}, 2))");
    derived.scheduleAll();
    expect(read("out")).toEqual([
      [3n, 197.5],
      [6n, 295.5],
    ]);
    expect(unwrap(reader.listTopics(dataset)).map(({ name }) => name)).toEqual(["slow", "fast", "out"]);
  });

  test("keep the fields of one row together where times repeat", () => {
    const { field, write, define, derived, read } = createWorkbench();
    write(
      [field("t/a"), field("t/b")],
      [
        [1, 1, 10],
        [1, 2, 20],
        [2, 3, null],
      ],
    );
    define("out = {t/a} + scale({t/b}, 2)");
    derived.scheduleAll();
    expect(read("out")).toEqual([
      [1n, 21],
      [1n, 42],
      [2n, 43],
    ]);
  });

  test("call a third party's transform by name", () => {
    const add: TransformDefinition = {
      name: "add",
      inputCount: 1,
      create: ([amount]) =>
        fromStreamProcessor({ reset() {}, push: ({ time, value }) => [{ time, value: Number(value) + amount! }] }),
    };
    const { field, write, derived, read, resolve } = createWorkbench();
    write(field("x"), [[1, 1]]);
    unwrap(derived.define(unwrap(planDefinitions(["out = 2 * add({x}, 5)"], [add])), resolve));
    derived.scheduleAll();
    expect(read("out")).toEqual([[1n, 12]]);
  });
});

test("comparisons do not chain, unless brackets ask for it", () => {
  const errorOf = (text) => planDefinitions([`out = ${text}`]).error?.message;
  for (const text of ["1 < {x} <= 3", "{x} == {y} == 0"]) expect(errorOf(text)).toContain("&& b");
  for (const text of ["(1 < {x}) < {y}", "{x} > 0 == {y} > 0"]) expect(errorOf(text)).toBeUndefined();
});
