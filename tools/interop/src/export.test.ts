import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { ALL_TYPES, asRecorded, COLUMNS, openDuckDb } from "../test/duckdb.js";

const { query, pathOf } = await openDuckDb();
const FORMATS = ["csv", "arrow", "parquet"];
const bin = fileURLToPath(new URL("../../../apps/cli/bin/pj.js", import.meta.url));

/** Runs the built command. A warning fails it, and so would generated code. */
function pj(...args: string[]) {
  const node = ["--disallow-code-generation-from-strings", bin];
  return execFileSync(process.execPath, [...node, ...args, "--strict"], { cwd: pathOf("."), encoding: "utf8" });
}

/** An export may put the topic before a field's name. */
const byFieldName = (record: object) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name.replace(/.*\//, ""), value]));

const rowsOf = (file: string) =>
  pj("export", file, "--format", "jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as { time: string; fields: object })
    .map(({ time, fields }) => ({ time, fields: byFieldName(fields) }));

let original: ReturnType<typeof rowsOf>;

beforeAll(async () => {
  await query(`COPY (${ALL_TYPES}) TO '${pathOf("in.parquet")}'`);
  for (const format of FORMATS) pj("export", "in.parquet", "-o", `out.${format}`);
  original = rowsOf("in.parquet");
});

it("gives DuckDB the same times, values and types in Parquet", async () => {
  const exported = `FROM '${pathOf("out.parquet")}'`;
  const typesOf = async (select: string) => (await query(`DESCRIBE ${select}`)).map((row) => row["column_type"]);
  expect(asRecorded((await query(exported)).map(byFieldName))).toEqual(asRecorded(await query(ALL_TYPES)));
  expect(await typesOf(exported)).toEqual(await typesOf(ALL_TYPES));
});

it.each(Object.keys(COLUMNS))("has statistics for %s that hide no row from a filter", async (name) => {
  const names = `t(time, ${Object.keys(COLUMNS).join()})`;
  const [bounds] = await query(
    `SELECT min(${name})::VARCHAR AS least, max(${name})::VARCHAR AS most FROM (${ALL_TYPES})`,
  );
  for (const bound of Object.values(bounds!)) {
    const count = (table: string) =>
      query(`SELECT count(*) FROM ${table} AS ${names} WHERE ${name} = '${bound as string}'`);
    expect(await count(`'${pathOf("out.parquet")}'`)).toEqual(await count(`(${ALL_TYPES})`));
  }
});

it("gives DuckDB the same times and values in CSV", async () => {
  const types = ["DECIMAL(28, 9)", ...Object.values(COLUMNS).map(([type]) => type)].map((type) => `'${type}'`);
  const rows = await query(`SELECT * REPLACE (make_timestamp_ns((time * 1000000000)::BIGINT) AS time)
    FROM read_csv('${pathOf("out.csv")}', header = true, types = [${types.join(", ")}])`);
  expect(asRecorded(rows.map(byFieldName))).toEqual(asRecorded(await query(ALL_TYPES)));
});

it.each(FORMATS)("loads back the same times and values from %s", (format) => {
  expect(original).toHaveLength(1000);
  expect(rowsOf(`out.${format}`)).toEqual(original);
});

it.each(["arrow", "parquet"])("loads back the same types from %s", (format) => {
  const { fields } = JSON.parse(pj("info", `out.${format}`, "--json")).datasets[0].topics[0];
  expect(fields.map(({ type }: { type: string }) => type)).toEqual(Object.keys(COLUMNS));
});

it("puts the k-th samples at one time in one row, and null where a series has none", async () => {
  await query(`COPY (FROM (VALUES (1, 10), (1, 11), (3, 12)) AS rows(time, a)) TO '${pathOf("a.parquet")}'`);
  await query(`COPY (FROM (VALUES (1, 20), (2, 21)) AS rows(time, b)) TO '${pathOf("b.parquet")}'`);
  pj("export", "a.parquet", "b.parquet", "-o", "both.parquet");
  const rows = await query(`SELECT * REPLACE (epoch(time) AS time) FROM '${pathOf("both.parquet")}'`);
  expect(rows.map((row) => Object.values(row))).toEqual([
    [1, 10, 20],
    [1, 11, null],
    [2, null, 21],
    [3, 12, null],
  ]);
});

it("keeps columns of every type that are nearly all null, between full ones", async () => {
  const rare = Object.keys(COLUMNS).map(
    (name) => `if(n % 100 IN (7, 8, 50), ${name}, NULL) AS ${name}, n AS n_${name}`,
  );
  const select = `SELECT time, ${rare.join()} FROM (SELECT *, row_number() OVER (ORDER BY time) AS n FROM (${ALL_TYPES}))`;
  await query(`COPY (${select}) TO '${pathOf("rare.parquet")}'`);
  const expected = rowsOf("rare.parquet");
  pj("export", "rare.parquet", "-o", "rare-out.parquet");
  expect(rowsOf("rare-out.parquet")).toEqual(expected);
  expect((await query(`FROM '${pathOf("rare-out.parquet")}'`)).map(byFieldName)).toEqual(await query(select));
});
