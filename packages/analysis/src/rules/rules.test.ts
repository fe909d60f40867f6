import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { runtimeWith, sampled } from "../../test/series.js";
import { checkRules } from "./check-rules.js";

const inOrder = (...values) => sampled(values.length, 1, (_, i) => values[i]);
const flight = () =>
  runtimeWith({
    mode: [
      [0, "idle"],
      [2, "fly"],
      [6, "idle"],
    ],
    err: inOrder(1, 9, 2, 7, 8, 2, 3, NaN),
    blank: inOrder(NaN, NaN),
    quoted: inOrder("1.5", "12"),
    imu: [
      [0, 0],
      [1, 0],
      [2.5, 0],
      [3, 0],
      [9, 0],
    ],
  });

async function judge(rule, runtime = flight(), options = {}) {
  const text = JSON.stringify({ derive: ["twice = 2 * {err/v}", "lost = {nowhere}"], rules: [rule] });
  const { results, passed } = await checkRules(runtime, text, options);
  const [{ status, value, matches, message }] = results;
  expect(passed).toBe(status === "pass" || status === "skipped");
  return { status, value, message, spans: matches.map(({ from, to }) => `${Number(from) / 1e9}-${Number(to) / 1e9}`) };
}

const FLYING = '{mode/v} == "fly"';

test.each([
  [{ never: "{err/v} > 5" }, "fail", 2, ["1-1", "3-4"]],
  [{ never: "{twice} > 10", for: "1s" }, "fail", 1, ["3-4"]],
  [{ never: "{err/v} > 5", for: 1.001 }, "pass", 0, []],
  [{ never: "{err/v} > 8", while: FLYING }, "pass", 0, []],
  [{ never: "{err/v} > 5", while: FLYING }, "fail", 1, ["3-4"]],
  [{ series: "err/v", max: { below: 8 } }, "fail", 9, ["1-1", "4-4"]],
  [{ series: "err/v", min: { above: 2 }, while: '{mode/v} == "idle"' }, "fail", 1, ["0-0"]],
  [{ series: "twice", mean: { above: 9, below: 10 }, while: FLYING }, "pass", 9.5, []],
  [{ series: "abs({err/v} - 9)", count: { above: 6 }, p50: { below: 6 } }, "fail", 6, []],
  [{ series: "quoted/v", max: { below: 13 } }, "pass", 12, []],
  [{ series: "mode/v", count: { above: 2 } }, "pass", 3, []],
  [{ series: "imu/v", gap: { below: "1500ms" } }, "fail", 6, ["1-2.5", "3-9"]],
  [{ series: "imu/v", gap: { below: 1 }, while: FLYING }, "pass", 0.5, []],
])("%j gives %s", async (rule, status, value, spans) => {
  expect(await judge(rule)).toMatchObject({ status, value, spans });
});

test.each([
  [{ never: "{er/v} > 5" }, /no series "er\/v"; the nearest are "err\/v"/],
  [{ series: "lost", max: { below: 1 } }, /no series "nowhere"/],
  [{ never: "{.GAIN} > 1" }, /no metadata "GAIN"/],
  [{ never: "{blank/v} > 5" }, /only NaN/],
  [{ never: "where({err/v}, {err/v} < 0) > 5" }, /no row/],
  [{ never: "{err/v} > 50", while: '{mode/v} == "land"' }, /no time at which/],
  [{ never: "{err/v} > 50", while: "isnan({err/v})" }, /only NaN/],
  [{ series: "blank/v", count: { below: 1 } }, /no sample/],
  [{ series: "imu/v", gap: { below: 9 }, while: "{err/v} == 9" }, /no two samples/],
])("%j has nothing to judge, and passes only if it is optional", async (rule, message) => {
  expect(await judge(rule)).toMatchObject({ status: "missing", message: expect.stringMatching(message) });
  expect((await judge({ ...rule, optional: true })).status).toBe("skipped");
});

test("a rule that does not suit a recording is unreadable, even if optional, and spoils no other", async () => {
  const rules = [
    { never: "{mode/v} > 1" },
    { series: "v", max: { below: 1 } },
    { series: "mode/v", rms: { below: 1 } },
  ];
  const all = [...rules, { never: "butter_low({err/v}, 9) > 1" }, { never: "{err/v} > 50" }];
  const { results } = await checkRules(
    flight(),
    JSON.stringify({ rules: all.map((rule) => ({ ...rule, optional: true })) }),
  );
  expect(results.map(({ status }) => status)).toEqual(["unreadable", "unreadable", "unreadable", "unreadable", "pass"]);
  expect(results[3]!.message).toMatch(/^butter_low is set to 9 Hz/);
});

test("an infinity breaks a limit, and a 64-bit integer is compared exactly", async () => {
  const runtime = runtimeWith({ a: inOrder(1, 2, Infinity), b: inOrder(2n ** 60n + 1n) });
  for (const statistic of ["max", "mean", "rms", "p99"])
    expect(await judge({ series: "a/v", [statistic]: { below: 9 } }, runtime)).toMatchObject({
      status: "fail",
      value: Infinity,
    });
  expect(await judge({ series: "a/v", min: { below: 9 } }, runtime)).toMatchObject({ status: "pass", value: 1 });
  const { passed } = await checkRules(runtime, `rules: [{ series: b/v, min: { above: ${2n ** 60n} } }]`);
  expect(passed).toBe(true);
});

test("matches and ranges are in display time, and the runtime stays as it was", async () => {
  const runtime = flight();
  await runtime.derive(["own = {err/v} + 1"]);
  runtime.setDisplayOffset(runtime.datasets[0]!, -10_000_000_000n);
  const before = runtime.listSeries();
  expect((await judge({ never: "{own} > 6" }, runtime, { from: "+2s", to: "13s" })).spans).toEqual(["13-13"]);
  expect((await judge({ never: "{own} > 6" }, runtime, { to: "5s" })).status).toBe("missing");
  expect(runtime.listSeries()).toEqual(before);
});

test.each([
  ["rules:\n  - never: x > 1\n    whlie: y", /^r.yaml, line 3: there is no key "whlie" here; the nearest is "while"/],
  ["rules:\n  - series: v\n    max:\n      under: 3", /line 4: there is no key "under"/],
  ["rules:\n  - never: {v} > 1", /line 2: .*put an expression in single quotes/],
  ["rules:\n  - never: !armed", /line 2: .*in single quotes/],
  ["rules:\n  - never: '{v} > 1'\n    while: {armed}", /line 3: while must be one value/],
  ["rules:\n  - never: '{v} > 1'\n    while: 'nope({v})'", /line 3: there is no function "nope"/],
  ["derive:\n  - a = {v} +\nrules:\n  - never: '{a}'", /line 2: in "a"/],
  ["rules:\n  - series: v", /line 2: a rule needs never, or series and a limit/],
  ["rules:\n  - { series: v, max: { below: high } }", /below is "high"; write a number/],
  ["rules:\n  - { series: v, max: { below: 1, above: 2 } }", /swap them/],
  ["rules:\n  - { series: v, max: { below: 1 }, for: 2s }", /for goes only with never/],
  ["rules:\n  - { never: '{v}', for: soon }", /no length of time/],
  ["rules:\n  - { name: a, never: '{v}' }\n  - { name: a, never: '{w}' }", /line 3: two rules are named "a"/],
  ["rules:\n\t- never: '{v}'", /line 2: Tabs are not allowed/],
  ["rules:\n  - series: v\n    max: {below:3}", /line 3: "below:3" needs a space after its colon/],
  [Buffer.from(`rules:\n  - never: '{v} == "Höhe"'`, "latin1"), /line 2: this is not UTF-8/],
  ["rules:\n  - name: a\n  never: '{v}'", /line 3: .*line up/],
  ["rules:\n  - never: “{v} > 1”", /line 2: “ is a curly quote/],
  ["rules: []", /there is no rule/],
  ["", /must have keys/],
])("the rules %j are refused", async (text, message) => {
  await expect(checkRules(flight(), text, { rulesName: "r.yaml" })).rejects.toThrow(message);
});

test("a file in UTF-16 with CRLF reads as a plain one, and a check of nothing is an error", async () => {
  const text = "\uFEFFderive:\r\nrules:\r\n\u00a0 - name: höhe\r\n    never: '{err/v} > 50'\r\n";
  for (const rules of [text, Buffer.from(text), Buffer.from(text, "utf16le")])
    expect((await checkRules(flight(), rules)).results).toMatchObject([{ rule: "höhe", status: "pass" }]);
  await expect(checkRules(new Runtime(), text)).rejects.toThrow(/no recording/);
});
