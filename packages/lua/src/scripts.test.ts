import { unwrap } from "@pj/base";
import { describe, expect, test } from "vitest";
import { loadScripts } from "./index.js";

const SECOND = 1_000_000_000n;
const EPOCH = 1_750_000_000_123_456_789n;

const snippet = (body, global = "", more = "") => `<snippet name="probe">
  <global>${global}</global>
  <function><![CDATA[
${body}]]></function>
  <linked_source> imu/x </linked_source>${more}
</snippet>`;

async function loadOne(text, fileName = "a.xml", options = {}) {
  return unwrap(await loadScripts(text, fileName, options))[0]!;
}

function run({ transform }, times = [SECOND], ...columns) {
  const rows: unknown[][] = [];
  const warnings: string[] = [];
  const output = {
    emit: (time, values) => rows.push([time, values[0]]),
    warn: (code, message) => warnings.push(`${code}: ${message}`),
  };
  const batch = {
    times: BigInt64Array.from(times),
    columns: columns.length > 0 ? columns : [Float64Array.from(times, (_, i) => i + 1)],
  };
  transform.processBatch(batch, output);
  return { rows, warnings };
}

async function problemOf(text, fileName = "a.xml") {
  const result = await loadScripts(text, fileName);
  return result.ok ? "" : result.error.message;
}

describe("snippets", () => {
  test("name their inputs, and join them on the nearest sample", async () => {
    const more = "<additional_sources><v2>b</v2><v1>a</v1></additional_sources>";
    const xml = `<snippets>${snippet("return math.atan2(v1, v2) + value", "", more)}${snippet("return 1")}</snippets>`;
    const scripts = unwrap(await loadScripts(xml, "a.xml"));
    expect(scripts).toMatchObject([{ name: "probe", inputs: ["imu/x", "a", "b"], join: { mode: "nearest" } }, {}]);
    const columns = [1, 2, 0].map((value) => Float64Array.of(value));
    expect(run(scripts[0]!, [0n], ...columns).rows).toEqual([[0n, Math.PI / 2 + 1]]);
  });

  test("that have no source are templates, which are named and do not stop the others", async () => {
    const templates =
      '<snippet name="a"><function>return v1</function><linked_source/></snippet><snippet name="b" language="python"/>';
    const scripts = unwrap(await loadScripts(`<snippets>${templates}${snippet("return 1")}</snippets>`, "a.xml"));
    expect(scripts.map(({ name }) => name)).toEqual(["probe"]);
    const { rows, warnings } = run(scripts[0]!, [SECOND]);
    expect([rows, JSON.stringify(warnings)]).toEqual([[[SECOND, 1]], expect.stringContaining("script-template")]);
  });

  test("give no sample for a time with no value", async () => {
    const script = await loadOne(snippet("return time, ({ [2] = 5 })[value]"));
    expect(run(script, [SECOND, 2n * SECOND]).rows).toEqual([[2n * SECOND, 5]]);
  });

  test("return a value, a time and a value, pairs, or nothing", async () => {
    const body = `if value == 1 then return true elseif value == 2 then return time + 0.25, 7
      elseif value == 3 then return {{time, 1}, {1e-9, 2}} end`;
    expect(
      run(
        await loadOne(snippet(body)),
        [1n, 2n, 3n, 4n].map((n) => n * SECOND),
      ).rows,
    ).toEqual([
      [SECOND, 1],
      [2_250_000_000n, 7],
      [3n * SECOND, 1],
      [1n, 2],
    ]);
  });

  test("keep their globals across batches, until a reset", async () => {
    const script = await loadOne(snippet("sum = sum + 1 return sum", "sum = 0"));
    run(
      script,
      Array.from({ length: 3000 }, (_, i) => BigInt(i)),
    );
    expect(run(script).rows).toEqual([[SECOND, 3001]]);
    script.transform.reset();
    expect(run(script).rows).toEqual([[SECOND, 1]]);
  });

  test("keep the nanoseconds of a time returned unchanged, also an earlier one", async () => {
    const script = await loadOne(snippet("first = first or time return {{time, 0}, {first, 0}}"));
    const times = [EPOCH, EPOCH + SECOND + 1n, EPOCH + SECOND + 2n];
    expect(run(script, times).rows.map(([time]) => time)).toEqual(times.flatMap((time) => [time, EPOCH]));
  });

  test("see 64-bit integers and strings exactly, and count what is rounded", async () => {
    const more = "<additional_sources><v1>a</v1></additional_sources>";
    const script = await loadOne(snippet('return v1 == "é" and value % 10 or value', "", more));
    const { rows, warnings } = run(script, [1n, 2n, 3n], BigUint64Array.of(EPOCH, EPOCH, 2n ** 63n), ["é", "", ""]);
    expect(rows.map(([, value]) => value)).toEqual([9, Number(EPOCH), 2 ** 63]);
    expect(warnings).toEqual([expect.stringContaining("precision-lost")]);
  });

  test("print to the warnings", async () => {
    expect(run(await loadOne(snippet("print('at', time)"))).warnings).toEqual(["script-print: at 1.0"]);
  });

  test.each([
    ["local a = 1\nreturn a + nothing", /"probe" failed at line 2 of its <function> \(a.xml:5\): attempt to perform/],
    ["\n\nerror({})", /line 1 of its <function> \(a.xml:6\)/],
    ["local found = string.match(1, '[')", /line 1 .*malformed pattern/],
    ["return 'fast'", /must return a number.*gave a string as a value/],
    ["return {1, 2}", /must hold \{time, number\} pairs/],
    ["return 0/0, 1", /returned the time NaN/],
    ["local function f() return 1 + f() end return f()", /stack overflow|memory budget/],
    ["local function f() return tostring(setmetatable({}, {__tostring = f})) end return f()", /stack overflow/],
  ])("say where %j fails", async (body, message) => {
    const script = await loadOne(snippet(body));
    expect(() => run(script)).toThrow(message);
  });

  test.each([
    [snippet("return 1 +* 2"), /line 1 of its <function> \(a.xml:4\): unexpected symbol/],
    [snippet("return 1", "x = 1\ny = x.z"), /line 2 of its <global> \(a.xml:3\)/],
    ['<snippet name="a"><function>return 1</function></snippet>', /no series in <linked_source>/],
    [snippet("", "", "<additional_sources><v2>b</v2></additional_sources>"), /no series in <v1>/],
    ['<snippet name="a"><function>return 1 < 2</function></snippet>', /not well-formed XML.*line 1/],
    ['<snippet name="a" language="python"/>', /only Lua/],
    ["<snippets/>", /has no <snippet/],
  ])("are refused at once when broken (%#)", async (xml, message) => {
    expect(await problemOf(xml)).toMatch(message);
  });
});

describe("a plain script", () => {
  test("describes itself in globals", async () => {
    const text = `inputs = {"a", "b"} join = "previous" max_gap = 0.1 output_type = "int64"
      function calc(time, ...) return select("#", ...) + ... end`;
    const script = await loadOne(text, "some/where/sum.lua");
    expect(script).toMatchObject({
      name: "sum",
      inputs: ["a", "b"],
      join: { mode: "previous", maxGapNs: 100_000_000n },
    });
    expect(run(script, [0n], BigInt64Array.of(EPOCH), Float64Array.of(0)).rows).toEqual([[0n, EPOCH + 2n]]);
    script.free();
    expect(() => run(script)).toThrow("freed");
  });

  test.each([
    ["function calc() end", /names no series/],
    ['inputs = {"a"}', /lacks a global function calc/],
    ['inputs = {"a"} join = "outer" function calc() end', /join is "outer"/],
    ["\n\nx = = 1", /line 3 \(a.lua:3\)/],
  ])("is refused as %j", async (text, message) => {
    expect(await problemOf(text, "a.lua")).toMatch(message);
  });
});

describe("the sandbox", () => {
  test("has no files, processes, modules or bytecode", async () => {
    const body =
      "return not (io or os or require or package or debug or dofile or loadfile or string.dump or load('\\27Lua'))";
    expect(run(await loadOne(snippet(body))).rows).toEqual([[SECOND, 1]]);
  });

  test.each([
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "xpcall(error, function() while true do end end)",
    "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
    "string.find(('a'):rep(200), ('a*'):rep(20) .. 'b')",
    "table.move({}, 1, 1 << 60, 2)",
    "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
    "while true do string.rep('', 1 << 60) end",
  ])("stops %j, and the script can run again", async (loop) => {
    const script = await loadOne(snippet(`if time > 0 then ${loop} end return 5`), "a.xml", { timeBudgetMs: 100 });
    expect(() => run(script)).toThrow(/"probe" failed at line 1 .*time budget/);
    expect(run(script, [0n]).rows).toEqual([[0n, 5]]);
  });

  test.each([
    ["local t = {} for i = 1, 1e9 do t[i] = {} end", /"probe".*memory budget of 2 MiB/],
    ["local s = 'x' while true do s = s .. s end", /memory budget/],
    ["setmetatable({}, {__gc = function() while true do end end})", /cannot use __gc/],
  ])("refuses %j", async (body, message) => {
    const script = await loadOne(snippet(body), "a.xml", { memoryBudgetBytes: 2 ** 21 });
    expect(() => run(script)).toThrow(message);
  });
});

describe("a script that is only the body of calc", () => {
  test("gets value and v1, after its settings", async () => {
    const text = '-- sum\ninputs = {\n  "a", "b}" }\nname = "sum"\nlocal both = value + v1\nreturn both * 2';
    const script = await loadOne(text, "a.lua");
    expect(script).toMatchObject({ name: "sum", inputs: ["a", "b}"] });
    expect(run(script, [0n], Float64Array.of(1), Float64Array.of(2)).rows).toEqual([[0n, 6]]);
  });

  test("has its errors at the lines that were written", async () => {
    expect(await problemOf('inputs = { "a" }\nreturn value *\n', "a.lua")).toContain("at line 2 ");
    const script = await loadOne('inputs = { "a" }\n\nreturn value + {}', "a.lua");
    expect(() => run(script)).toThrow("at line 3 ");
  });
});

describe("a variable that is never set", () => {
  const body = (code) => loadOne(`inputs = { "a" } ${code}`, "a.lua");

  test.each([
    ["return valeu * 2", 'did you mean "value"?'],
    ["return valeu > 2", 'did you mean "value"?'],
    ["return sqrt(value)", "write math.sqrt"],
    ["return x + 1", '"x" is never set; calc has time, value'],
  ])("is named in the error of %s", async (code, hint) => {
    const script = await body(code);
    expect(() => run(script)).toThrow(hint);
  });

  test("is warned of where it is no error, unlike state that is set later", async () => {
    expect(run(await body("return valeu")).warnings).toEqual([expect.stringMatching(/^script-variable: .*"valeu"/)]);
    expect(run(await body("last, n = last or value, 1 return last")).warnings).toEqual([]);
  });
});
