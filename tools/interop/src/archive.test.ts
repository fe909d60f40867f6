import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createRuntime, listRecordings, packRecordings, searchRecordings } from "@pj/standard/node";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { ALL_TYPES, COLUMNS, openDuckDb } from "../test/duckdb.js";

const { query, pathOf } = await openDuckDb();
const list = (name) => listRecordings(createRuntime(), [pathOf(name)]);

mkdirSync(pathOf("logs"));
await query(`COPY (${ALL_TYPES}) TO '${pathOf("logs/whole.parquet")}'`);
await query(`COPY (${ALL_TYPES} WHERE i >= 500) TO '${pathOf("logs/z-half.parquet")}'`);
await packRecordings(createRuntime(), await list("logs"), pathOf("fleet.zip"));
for (const entry of await new ZipReader(new Uint8ArrayReader(readFileSync(pathOf("fleet.zip")))).getEntries()) {
  const path = pathOf(`fleet/${entry.filename}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, new Uint8Array(await entry.arrayBuffer({ checkSignature: true })));
}

const file = (path) => `read_parquet('${pathOf(`fleet/${path}.parquet`)}')`;
const ROWS = `${file("segments/tables/*")} AS segments JOIN ${file("catalog/recordings")} USING (recording)`;
const FIELDS = Object.keys(COLUMNS);

test.each(["whole.parquet", "z-half.parquet"])("DuckDB reads from the segments what it wrote to %s", async (name) => {
  const original = `SELECT epoch_ns(time) AS time_ns, ${FIELDS.join()} FROM '${pathOf(`logs/${name}`)}' ORDER BY 1`;
  const archived = `SELECT time_ns, ${FIELDS.join()} FROM ${ROWS} WHERE name = '${name}' ORDER BY 1`;
  const typesOf = (sql) => query(`SELECT column_name, column_type FROM (DESCRIBE ${sql})`);
  expect(await typesOf(archived)).toEqual(await typesOf(original));
  expect(await query(archived)).toEqual(await query(original));
});

test.each([
  ["float64", "", "isfinite(float64)"],
  ["int64", "_int64", "true"],
  ["uint64", "_uint64", "true"],
  ["string", "_text", "true"],
])("the catalog's statistics of %s are DuckDB's", async (field, kind, isFinite) => {
  const ends = `min(${field}) FILTER (${isFinite}) AS min, max(${field}) FILTER (${isFinite}) AS max`;
  const counts = `countif(${field} IS NULL)::INT AS nulls, countif(NOT ${isFinite} AND ${field}::TEXT = 'nan')::INT AS nans`;
  const listed = `min${kind} AS min, max${kind} AS max, nulls, nans FROM ${file("catalog/fields/0")}`;
  expect(await query(`SELECT ${listed} WHERE field = ${FIELDS.indexOf(field)} ORDER BY row_group`)).toEqual(
    await query(`SELECT ${ends}, ${counts} FROM ${ROWS} GROUP BY recording ORDER BY recording`),
  );
});

test.each([
  ["float64", "< -0.3", "< -0.3"],
  ["uint64", "> 18446744073709551600", "> 18446744073709551600"],
  ["string", '== "state 7"', "= 'state 7'"],
])("a search on %s finds the intervals that DuckDB does", async (field, ours, theirs) => {
  const { matches } = await searchRecordings(createRuntime(), await list("fleet.zip"), { where: `{${field}} ${ours}` });
  // Rows of one interval have had the same number of rows before them in which the condition failed.
  const expected = await query(`SELECT name AS recording, min(time_ns) AS "from", max(time_ns) AS "to" FROM (
    SELECT name, time_ns, ${field} ${theirs} AS holds, countif(NOT holds) OVER (PARTITION BY name ORDER BY time_ns) AS run
    FROM ${ROWS} WHERE ${field} IS NOT NULL) WHERE holds GROUP BY name, run ORDER BY 1, 2`);
  expect(matches.length).toBeGreaterThan(0);
  expect(matches).toEqual(expected);
});
