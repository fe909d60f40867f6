import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { runInProcess } from "../test/run-in-process.js";
import { folderWith } from "../test/run-pj.js";
import { COMMANDS } from "./commands.js";

const FILES = {
  "a.csv": "time,x,y,s\n10,1,10,a\n11,2,,b\n12,4,NaN,\n13,9,40,c\n",
  "b.csv": "time,x\n100,5\n101,6\n",
  "cell.csv": "time,x\n1,1\n2,oops\n3,3\n",
  "half.lua": 'inputs = { "x" }\nfunction calc(time, x)\n  return x / 2\nend\n',
  "bad.xml": '<snippet name="p">\n<function>return value * k</function>\n<linked_source>x</linked_source></snippet>',
};
const pj = (...args) => runInProcess(folderWith(FILES), ...args);
const json = async (...args) => JSON.parse((await pj(...args, "--json")).stdout);
/** The rows of a CSV export, without the heading and the idle decimals. */
const rowsOf = ({ stdout }) =>
  stdout
    .replaceAll(/\.?0*(?<=\.\d{9})(?=,)/g, "")
    .trim()
    .split("\n")
    .slice(1);

test.each(COMMANDS.map(({ usage }) => usage.split(" ")[0]))("%s has help with examples", async (name) => {
  expect(await pj(name, "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Examples:\n  pj ${name}`),
  });
});

test.each([
  [2, "inf a.csv", "Did you mean info"],
  [2, "info a.csv --bogus", "--bogus"],
  [2, "at a.csv", "--time"],
  [2, "at a.csv --time noon", '"noon" is not a time; write'],
  [2, "info a.csv --from 3 --to 1", "swap them"],
  [2, "info a.csv --time-zone Mars", "Europe/Berlin"],
  [2, "info a.csv --time-format %Q", "unknown token"],
  [2, "info a.csv --row-time --time-column x", "cannot be used with"],
  [2, "info a.csv --offset 5", "DATASET=DURATION"],
  [2, "export a.csv --buckets 0", "1 or more"],
  [2, "export a.csv -o out.xlsx", "arrow, csv, jsonl, mcap, parquet"],
  [2, "export a.csv -o a.csv", "also an input"],
  [2, "export a.csv --json --format csv", "pass only one"],
  [2, "plot a.csv -o out.gif", ".svg, .png or .html"],
  [2, "export a.csv --from 11 --duration 1s", "pass --from and --to"],
  [2, "info a.csv --derive p={q} --derive q={p}", "cycle"],
  [2, "info none.csv --derive p={x}+", "Expected expression"],
  [2, "info a.csv --derive {x}", "NAME = EXPR"],
  [2, "view a.csv --derive p=nope({x})", 'no function "nope"'],
  [2, "find none.csv --where {x}>", "Expected expression"],
  [2, "find a.csv --where {p}>1 --derive p={x}+", 'in "p"'],
  [1, "info a.csv --derive p={s}+1", "takes numbers"],
  [1, "find a.csv --where {x}>1 --topic c", 'no topic matches "c"'],
  [1, "info none.csv", "none.csv: no such file"],
  [1, "info a.csv --time-column when", "the columns are time, x"],
  [1, "info a.csv --topic c", 'no topic matches "c"'],
  [1, "info a.csv --offset c=1", '"a.csv"'],
  [1, "info a.csv --script none.lua", "none.lua: no such file or folder"],
  [1, "info a.csv --script bad.xml", "bad.xml:2"],
  [1, "info a.csv --plugin ./none.js", "there is no such file"],
  [1, "stats a.csv --series xx", '"a/x"'],
  [1, "stats a.csv b.csv --series x", '"a.csv:a/x", "b.csv:b/x"'],
  [1, "stats a.csv --series s", "is text"],
  [1, "plot a.csv --from 50", "no sample"],
  [1, "export a.csv -o none/out.csv", "cannot write none/out.csv"],
])("status %i and one line for pj %s", async (status, args, cause) => {
  const ran = await pj(args);
  expect(ran).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(ran.stderr).toContain(cause);
});

test("a warning goes to standard error, unless --quiet, and gives 3 under --strict", async () => {
  expect(await pj("stats cell.csv")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning\[bad-cell\]: /),
  });
  expect(await pj("stats cell.csv --strict --quiet")).toMatchObject({ status: 3, stderr: "" });
});

test("info, at and stats give JSON in the documented form", async () => {
  const [{ topics }] = (await json("info a.csv --series y")).datasets;
  const fields = [{ path: "y", type: "float64", count: 3, min: 10, max: 40 }];
  expect(topics).toEqual([{ name: "a", rows: 4, tMin: "10000000000", tMax: "13000000000", rateHz: 1, fields }]);
  expect((await json("at a.csv b.csv --time 12.5 --series y --series b:x")).series).toEqual([
    { series: "a.csv:a/y", time: "12000000000", value: "NaN" },
    { series: "b.csv:b/x", time: null, value: null },
  ]);
  expect((await json("stats a.csv --series y")).series).toEqual([
    { series: "a/y", count: 2, min: 10, max: 40, mean: 25, stddev: 15, rms: expect.closeTo(Math.sqrt(850), 9) },
  ]);
});

test("info leaves outliers out of a rate, and keeps them in the span", async () => {
  const rows = Array.from({ length: 50 }, (_, i) => `${1_750_000_000 + i / 2},1\n`).join("");
  const ran = await runInProcess(folderWith({ "o.csv": `time,x\n0,1\n${rows}` }), "info o.csv");
  expect(ran.stdout).toMatch(/51 +2 Hz +0s +2025-06-15T15:07:04.5Z/);
  expect(ran.stderr).toMatch(/time-outlier.* 1750000000s to 1750000024.5s/);
});

describe("export", () => {
  test.each([
    "--from 11 --to 12",
    "--from 11000ms --to 12000000000ns",
    "--from +1s --to +2.5",
    "--from 1970-01-01T00:00:11Z --to 1970-01-01T01:00:12 --time-zone +01:00",
  ])("takes both ends of %s", async (range) => {
    expect(rowsOf(await pj("export a.csv --series x -o -", range))).toEqual(["11,2", "12,4"]);
  });

  test("as JSON Lines leaves out nulls, and with --series the rows that have none", async () => {
    expect((await pj("export a.csv --format JSONL --series y --to 12")).stdout).toBe(
      '{"time":"10000000000","topic":"a","fields":{"y":10}}\n{"time":"12000000000","topic":"a","fields":{"y":"NaN"}}\n',
    );
  });

  test.each(["csv", "jsonl", "arrow", "parquet"])("as %s loads back the same", async (format) => {
    const text =
      "time,n,v,s\n1750000000.123456789,18446744073709551615,-0.0,'=1+1\n1750000001,1,1e-320,'\n1750000001,,-inf,\n";
    const folder = folderWith({ "in.csv": text });
    const original = await runInProcess(folder, "export in.csv");
    await runInProcess(folder, `export in.csv -o out.${format}`);
    expect(rowsOf(await runInProcess(folder, `export out.${format} --strict`))).toEqual(rowsOf(original));
    expect(rowsOf(original)).toHaveLength(3);
    expect(readdirSync(folder)).toEqual(["in.csv", `out.${format}`]);
  });

  test("with --buckets keeps a spike", async () => {
    const rows = Array.from({ length: 1000 }, (_, i) => `${i},${i === 321 ? 99 : 0}\n`).join("");
    const ran = await runInProcess(folderWith({ "s.csv": `time,x\n${rows}` }), "export s.csv --buckets 1");
    expect(rowsOf(ran)).toEqual(["0,0", "321,99", "999,0"]);
  });
});

describe("several inputs", () => {
  test("--align start takes each to 0, and --offset is subtracted after that", async () => {
    const ran = await pj("export a.csv b.csv --series a:x --series b:x --align start --offset b=-1s --to 2");
    expect(rowsOf(ran)).toEqual(["0,1,", "1,2,5", "2,4,6"]);
  });

  test("a difference of runs that share no time says so, with both spans", async () => {
    const args = "export a.csv b.csv --derive d={a:x}-{b:x} --series d --to 10";
    expect((await pj(args)).stderr).toMatch(/no-overlap.*10s to 13s.*100s to 101s.*--align start/);
    const aligned = await pj(args, "--align start");
    expect([aligned.stderr, rowsOf(aligned)]).toEqual(["", ["0,-4", "1,-4", "2,-2", "3,3"]]);
  });

  test("--merge makes one series of a split table", async () => {
    const folder = folderWith({ "logs/log1.csv": "t,x\n1,1\n", "logs/log2.csv": "t,x\n2,2\n" });
    expect(rowsOf(await runInProcess(folder, "export logs --merge --series log1/x"))).toEqual(["1,1", "2,2"]);
  });

  test("a bad file in a folder is a warning, and the rest load", async () => {
    const ran = await runInProcess(folderWith({ "bad.ulg": "junk", "good.csv": "t,x\n1,1\n" }), "export .");
    expect([ran.status, rowsOf(ran)]).toEqual([0, ["1,1"]]);
    expect(ran.stderr).toMatch(/^warning\[skipped-file\]: bad.ulg/);
  });
});

test("a range that holds no sample is pointed out, with where the data lies", async () => {
  const ran = await pj("export a.csv --from 1 --to 3");
  expect([ran.status, rowsOf(ran)]).toEqual([0, []]);
  expect(ran.stderr).toMatch(/^warning\[no-rows\]: .* from 10s to 13s, and \+10s counts/);
  expect((await pj("export a.csv --from +1 --to +3")).stderr).toBe("");
});

test("a recording's start does not depend on --topic", async () => {
  const rows = [["early", 10], ["early", 11], ...[12, 13, 14, 15].map((second) => ["late", second])];
  const folder = folderWith({
    "r.kvlog": rows.map(([topic, second]) => `${second}000 ${topic} v=${second}\n`).join(""),
  });
  const plugin = ["--plugin", fileURLToPath(new URL("../../examples/dist/loader-plugin.js", import.meta.url))];
  const run = (args) => runInProcess(folder, args, "--topic late", plugin);
  expect(rowsOf(await run("export r.kvlog --from +3s --to +4s"))).toEqual(["13,13", "14,14"]);
  expect(rowsOf(await run("export r.kvlog --align start --to 3"))).toEqual(["2,12", "3,13"]);
  expect((await run("at r.kvlog --time +3s")).stdout).toMatch(/late\/v +13s +13/);
  expect((await run("find r.kvlog --where {v}>0 --from +3s")).stdout).toMatch(/13s +15s/);
});

test("with too many series to plot, the example is one with many samples", async () => {
  const names = Array.from({ length: 13 }, (_, i) => `v${i}`);
  const folder = folderWith({ "w.csv": `time,${names.join()}\n1${",1".repeat(13)}\n2${",".repeat(13)}2\n` });
  expect((await runInProcess(folder, "plot w.csv")).stderr).toContain("--series w/v12; pj info lists them");
});

test("definitions and scripts build on each other, also when only they are shown", async () => {
  const ran = await pj("export a.csv --derive z={half}+{y} --script half.lua --topic z --to 11");
  expect(ran.stdout).toBe("time,half/value,z/value\n10.000000000,0.5,10.5\n11.000000000,1,11\n");
});

test("names from a file stay text, in the terminal and in an SVG", async () => {
  const folder = folderWith({ "e.csv": "time,\x1b[2J<b>&\u202e\n1,2\n" });
  for (const command of ["info", "info --json", "stats", "at --time 1", "plot", "export --json", "stats --series z"]) {
    const { stdout, stderr } = await runInProcess(folder, command, "e.csv");
    expect(stdout + stderr).toContain("\\u001b[2J<b>&\\u202e");
  }
  await runInProcess(folder, "plot e.csv -o e.svg");
  expect(readFileSync(join(folder, "e.svg"), "utf8")).toContain("\\u001b[2J&#60;b&#62;&#38;\\u202e");
});
