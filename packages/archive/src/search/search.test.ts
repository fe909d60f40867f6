import { unwrap } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { slowUnion } from "../../../derived/test/slow-join.js";
import { HARD_VALUES, load, pack, table } from "../../test/recordings.js";
import { summariseSearch } from "./outcome.js";
import { Query } from "./query.js";
import { listArchivePaths, scanArchive } from "./scan-archive.js";
import { searchLoaded } from "./search-loaded.js";

async function search(archive, where, options = {}) {
  const outcomes = unwrap(await scanArchive(archive, unwrap(Query.parse({ where, ...options }))));
  return summariseSearch(outcomes, () => listArchivePaths(archive));
}

const spans = ({ value }) => value.matches.map(({ recording, from, to }) => `${recording} ${from}-${to}`);
const segments = (opened) => opened.filter((path) => path.startsWith("segments/"));

describe("pruned equals scanned", () => {
  const NUMBERS = Object.keys(HARD_VALUES).filter((type) => type !== "string");
  // Few distinct values in a column make its bounds tight, so that there is something to prune.
  const column = (types, length) =>
    fc.constantFrom(...types).chain((type) =>
      fc
        .subarray([...HARD_VALUES[type], null, null], { minLength: 1, maxLength: 3 })
        .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: length, maxLength: length }))
        .map((values) => [type, values]),
    );
  const mostly = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 15 });
  const present = (record) => Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
  const topic = (fields) =>
    fc.array(fc.nat(12), { maxLength: 10, size: "max" }).chain((times) =>
      fc.record({
        times: fc.constant(times),
        fields: fc
          .record(Object.fromEntries(fields.map(([path, types]) => [path, mostly(column(types, times.length))])))
          .map(present),
      }),
    );
  const recording = fc.record({
    metadata: fc.record({ k: mostly(fc.constantFrom(0, 14, NaN, 2n ** 63n, true, "a")) }).map(present),
    topics: fc.record({
      a: topic([
        ["x", NUMBERS],
        ["y", ["float32", "float64", "int64"]],
        ["s", ["string", "string", "string", "int8"]],
      ]),
      b: topic([["z", NUMBERS]]),
    }),
  });

  const path = fc.constantFrom(
    "{a/x}",
    "{x}",
    "{y}",
    "{b/z}",
    "{z}",
    "previous({z})",
    "previous({y})",
    "{.k}",
    "nearest({z})",
    "linear({z})",
    "within({z}, 2e-9)",
    "where({x}, {z})",
  );
  const constant = fc.constantFrom(
    ..."0 1 -1 14 1.5 0.1 127 nan inf -inf 9007199254740992 9007199254740993".split(" "),
    ..."9223372036854775807 -9223372036854775808 18446744073709551615 1.8446744073709552e19".split(" "),
  );
  const comparator = fc.constantFrom("<", "<=", ">", ">=", "==", "!=");
  const text = fc.constantFrom(...HARD_VALUES.string.map((value) => `"${value}"`));
  const infix = (...parts) => fc.tuple(...parts).map((each) => `(${each.join(" ")})`);
  const call = (names, ...args) =>
    fc.tuple(fc.constantFrom(...names), ...args).map(([name, ...rest]) => `${name}(${rest.join(", ")})`);
  const { condition } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: path, weight: 6 },
      infix(tie("number"), fc.constantFrom("+", "-", "*", "/"), fc.oneof(constant, tie("number"))),
      call(["-", "abs", "degrees", "radians", "sqrt"], tie("number")),
      call(["min", "max"], tie("number"), fc.oneof(constant, path)),
    ),
    condition: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: infix(tie("number"), comparator, fc.oneof(constant, constant, tie("number"))), weight: 4 },
      infix(fc.constant("{s}"), comparator, text),
      infix(fc.constant("{s}"), comparator, constant),
      call(["isnan", "isfinite", ""], tie("number")),
      infix(call(["moving_average"], fc.constant("{y}"), fc.constant(2)), comparator, constant),
      { arbitrary: call(["!"], tie("condition")), weight: 2 },
      { arbitrary: infix(tie("condition"), fc.constantFrom("&&", "||"), tie("condition")), weight: 3 },
    ),
  }));
  const bound = fc.option(fc.record({ ns: fc.bigInt(0n, 12n), isFromStart: fc.boolean() }), {
    nil: undefined,
    freq: 2,
  });
  const queries = fc.array(
    fc.record({
      where: condition,
      from: fc.oneof(fc.constant(undefined), bound),
      to: fc.oneof(fc.constant(undefined), bound),
    }),
    { minLength: 4, maxLength: 4 },
  );

  test("with NaN, nulls, 64-bit extremes, strings, negation and missing fields", async () => {
    const seen = { pruned: 0, matched: 0, failed: 0, lacking: 0, unjudged: 0 };
    const answer = ({ missing, intervals = [], failure, unjudged }) => ({ missing, intervals, failure, unjudged });
    await fc.assert(
      fc.asyncProperty(
        fc.array(recording, { minLength: 1, maxLength: 2 }),
        fc.integer({ min: 1, max: 6 }),
        queries,
        async (drawn, groupRows, asked) => {
          const recordings = drawn.map((each, i) => ({ ...each, name: `run-${i}` }));
          const { archive } = await pack(recordings, groupRows, groupRows % 2 ? 0 : undefined);
          for (const { value: query, error } of asked.map((options) => Query.parse(options))) {
            if (error?.message.includes("give no rows of their own")) continue;
            const pruned = unwrap(await scanArchive(archive, query));
            for (const [i, { recording: loaded, reader }] of recordings.map(load).entries()) {
              expect(answer(pruned[i])).toEqual(answer(await searchLoaded(query, loaded, reader)));
              const { missing, failure, isPruned, intervals, unjudged } = pruned[i];
              if (missing.length > 0) seen.lacking++;
              else if (failure) seen.failed++;
              else if (unjudged) seen.unjudged++;
              else if (isPruned) seen.pruned++;
              else if (intervals.length > 0) seen.matched++;
            }
          }
        },
      ),
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });

  test("and both equal a slow join, for series of three rates with nulls and repeated times", async () => {
    const flags = fc.array(fc.tuple(fc.nat(30), fc.constantFrom(1, 1, 1, 0, null)), { maxLength: 16, size: "max" });
    const roles = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()).filter((leads) => leads.includes(true));
    const property = fc.asyncProperty(
      fc.tuple(flags, flags, flags),
      roles,
      fc.integer({ min: 1, max: 5 }),
      async (drawn, leads, groupRows) => {
        const sorted = drawn.map((rows) => rows.toSorted(([a], [b]) => a - b));
        const topics = sorted.map((rows, i) => [
          `t${i}`,
          { times: rows.map(([time]) => time), fields: { v: ["int8", rows.map(([, v]) => v)] } },
        ]);
        const { archive } = await pack([{ name: "run", topics: Object.fromEntries(topics) }], groupRows);
        const samples = sorted.map((rows) => rows.filter(([, v]) => v !== null).map(([time, v]) => [BigInt(time), v]));
        const rows = slowUnion(samples, leads).map(([time, ...values]) => ({ time, holds: values.every(Boolean) }));
        const expected = rows.flatMap(({ time, holds }, i) =>
          holds && !rows[i - 1]?.holds
            ? [`run ${time}-${rows.find((_, k) => k >= i && !rows[k + 1]?.holds).time}`]
            : [],
        );
        const result = await search(
          archive,
          leads.map((isLead, i) => (isLead ? `{t${i}/v}` : `previous({t${i}/v})`)).join(" && "),
        );
        expect([spans(result), result.value.unjudged.length]).toEqual([expected, rows.length > 0 ? 0 : 1]);
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });
});

test("an interval runs from its first sample to its last, across row groups and nulls", async () => {
  const { archive } = await pack([table("a", "float64", [15, 13, 13, 13, null, null, 13, 15, 15, 15, 13, NaN])], 2);
  expect(spans(await search(archive, "{v} < 14"))).toEqual(["a.csv 1-6", "a.csv 10-10"]);
  expect(spans(await search(archive, "!({v} >= 14)"))).toEqual(["a.csv 1-6", "a.csv 10-11"]);
  expect(spans(await search(archive, "{v} < 14", { from: { ns: 2n }, to: { ns: 5n } }))).toEqual(["a.csv 2-3"]);
});

test("a series of another rate gives its previous value, from however many row groups back", async () => {
  const fast = { times: [10, 11, 12, 13, 14, 15], fields: { v: ["int8", [1, 1, 1, 1, 1, 1]] } };
  const slow = { times: [0, 1, 2, 3, 14], fields: { armed: ["bool", [0, 1, null, null, 0]] } };
  const { archive } = await pack([{ name: "a", topics: { fast, slow } }], 2);
  for (const where of ["{v} == 1 && {armed}", "{armed} && {v} == 1"])
    expect(spans(await search(archive, where))).toEqual(["a 10-13"]);
});

test("a recording that gave the condition nothing to judge is named, with the reason", async () => {
  const gap = { name: "gap.csv", topics: { gap: { times: [0, 9], fields: { v: ["int8", [1, 1]] } } } };
  const { archive } = await pack([
    table("good", "float64", [1, 1, NaN, 1]),
    table("nan", "float64", [1, NaN, NaN, NaN]),
    table("blank", "float64", [null, null, null]),
    table("short", "float64", [1]),
    table("quoted-nan", "string", ["1", "NaN", "NaN"]),
    gap,
    { name: "other.csv", topics: { other: { times: [1], fields: { w: ["int8", [1]] } } } },
  ]);
  const reasons = async (range) =>
    (await search(archive, "{v} > 9", range)).value.unjudged.map(({ recording, code }) => `${recording} ${code}`);
  expect(await reasons({})).toEqual(["blank.csv no-values", "other.csv unknown-series"]);
  expect(await reasons({ from: { ns: 1n }, to: { ns: 3n } })).toEqual([
    "nan.csv no-values",
    "blank.csv no-rows",
    "short.csv no-rows",
    "quoted-nan.csv no-values",
    "gap.csv no-rows",
    "other.csv unknown-series",
  ]);
});

test("quoted numbers are searched as numbers, whatever order their text has", async () => {
  const { archive } = await pack([table("a", "string", ["9", "12.5", "100", "n/a"])], 2);
  expect(spans(await search(archive, "{v} > 10"))).toEqual(["a.csv 1-2"]);
  expect(spans(await search(archive, '{v} == "9"'))).toEqual(["a.csv 0-0"]);
});

test("series on two clocks give no-overlap, and a slow series beside a fast one does not", async () => {
  const S = 10n ** 9n;
  const topic = (...seconds) => ({
    times: seconds.map((each) => BigInt(each) * S),
    fields: { v: ["int8", seconds.map(() => 1)] },
  });
  const { archive } = await pack(
    [
      { name: "apart", topics: { a: topic(0, 1, 2), b: topic(5000, 5001, 5002) } },
      { name: "slow", topics: { a: topic(0, 1), b: topic(0, 1, 5000, 5001) } },
    ],
    2,
  );
  const { warnings } = (await search(archive, "{a/v} == {b/v}")).value;
  expect(warnings).toMatchObject([{ code: "no-overlap", message: expect.stringMatching(/^apart: /), count: 1 }]);
});

test("a catalog that was written in several blocks gives each recording its own statistics and rows", async () => {
  const run = (i) => ({
    name: `run-${i}`,
    topics: { t: { times: [0, 1, 2], fields: { u: ["int8", [9, 9, 9]], v: ["int64", [-1n, -1n, BigInt(i)]] } } },
  });
  const { archive, files } = await pack([0, 1, 2, 3, 4].map(run), 2, 100);
  expect(JSON.parse(files.get("pj-archive.json")).schemas[0].blocks).toEqual([4, 4, 2]);
  const result = await search(archive, "{v} >= 3 && {u} == 9");
  expect([spans(result), result.value.pruned]).toEqual([["run-3 2-2", "run-4 2-2"], 3]);
});

test("a search that the catalog settles opens no segment", async () => {
  const { archive, opened } = await pack([table("a", "int32", [15, 16]), table("b", "int32", [20, 21])]);
  for (const where of ["{v} < 14", "abs({v} - 18) > 3", "!({v} >= 15)", "isnan({v})", "{v} > 16 && {v} < 15"])
    expect((await search(archive, where)).value, where).toMatchObject({ recordings: 2, pruned: 2, matches: [] });
  expect(segments(opened)).toEqual([]);
});

test("only the row groups that may match become tasks, unless the condition keeps state", async () => {
  const { archive } = await pack([table("a", "int32", [15, 15, 13, 15, 15, 15, 13, 13])], 2);
  const groupsOf = async (where) => {
    let counts;
    const delegate = (tasks) => void (counts = tasks.map(({ feeds }) => feeds[0].groups.length));
    await scanArchive(archive, unwrap(Query.parse({ where })), { delegate });
    return counts;
  };
  expect(await groupsOf("{v} < 14")).toEqual([1, 1]);
  expect(await groupsOf("moving_average({v}, 2) < 14")).toEqual([4]);
  expect(spans(await search(archive, "moving_average({v}, 2) < 14"))).toEqual(["a.csv 7-7"]);
});

test("a plugin's transform with an operation's name is not judged as that operation", async () => {
  const { archive } = await pack([table("a", "int32", [1, 2])]);
  const process = (time, [value], output) => output.emit(time, [-value]);
  const create = () => ({ outputs: [{ path: "value", type: "float64" }], reset() {}, process });
  const transforms = [{ name: "abs", inputCount: 1, create }];
  expect(spans(await search(archive, "abs({v}) < 0", { transforms }))).toEqual(["a.csv 0-1"]);
});

test("metadata prunes, and on its own matches whole recordings", async () => {
  const { archive } = await pack([
    table("a", "int8", [1, 2, 1], { ver: "1.0" }),
    table("b", "int8", [2], { ver: "2.0" }),
    table("c", "int8", [2]),
  ]);
  const both = await search(archive, '{.ver} == "1.0" && {v} == 2');
  expect([spans(both), both.value.pruned, both.value.lacking]).toEqual([["a.csv 1-1"], 2, 1]);
  expect(spans(await search(archive, '{.ver} == "1.0"'))).toEqual(["a.csv 0-2"]);
});

test("a condition can name derived series", async () => {
  const { archive } = await pack([table("a", "int8", [1, 5, 1], { limit: 8 })]);
  expect(spans(await search(archive, "{over} > 0", { derive: ["over = {v} * 2 - {.limit}"] }))).toEqual(["a.csv 1-1"]);
});

test("a name that no recording has is an error, also where the rest of the condition rules everything out", async () => {
  const { archive } = await pack([table("a", "int8", [1], { ver: "1.0" })]);
  expect((await search(archive, "{v} > 99 && {w} > 0")).error).toEqual({
    code: "unknown-series",
    message: 'no recording has the series "w"; the nearest are "v"',
  });
  expect((await search(archive, "{.vre} == 1")).error.message).toContain('metadata ".vre"; the nearest are ".ver"');
});

test("series that are never in one recording give a warning", async () => {
  const { archive } = await pack([table("a", "int8", [1]), table("b", "int8", [1])]);
  expect((await search(archive, "{a/v} == {b/v}")).value.warnings).toMatchObject([{ code: "unknown-series" }]);
});

test("a recording in which the field is text, or the path ambiguous, is reported by name", async () => {
  const topic = { times: [0], fields: { v: ["int8", [1]] } };
  const { archive } = await pack([
    table("a", "int8", [1]),
    table("b", "string", ["low"]),
    { name: "c", topics: { left: topic, right: topic } },
  ]);
  const result = await search(archive, "{v} < 14");
  expect(spans(result)).toEqual(["a.csv 0-0"]);
  expect(result.value.failed).toMatchObject([
    { recording: "b.csv", message: expect.stringContaining("a string and a number") },
    { recording: "c", code: "ambiguous-series" },
  ]);
});

test.each(["{v} <", "true", "nope({v})", "{v} > 1) || (1"])("the condition %s is refused", (where) => {
  expect(Query.parse({ where }).error.message).toMatch(/^in "the condition": /);
});
