import { readFileSync } from "node:fs";
import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readFile } from "@pj/parquet";
import { Duration, Field, Schema, Table, tableToIPC, TimeUnit } from "apache-arrow";
import { expect, it } from "vitest";
import { ALL_TYPES, asRecorded, COLUMNS, FIRST_TIME, openDuckDb } from "../test/duckdb.js";

const { query, pathOf } = await openDuckDb();

async function readWhatDuckDbWrites(select: string, options: string) {
  const path = pathOf("t.parquet");
  await query(`COPY (${select}) TO '${path}' (${options})`);
  const host = new RecordingHost();
  unwrap(await readFile(bytesSource("t.parquet", readFileSync(path)), host, {}));
  expect(host.warnings).toEqual([]);
  return host;
}

it.each([
  ["uncompressed", "V1"],
  ["snappy", "V2"],
  ["gzip", "V1"],
  ["zstd", "V2"],
  ["brotli", "V1"],
  ["lz4_raw", "V2"],
])("reads all twelve types from DuckDB's Parquet in %s, version %s", async (codec, version) => {
  const host = await readWhatDuckDbWrites(ALL_TYPES, `COMPRESSION ${codec}, PARQUET_VERSION ${version}`);
  expect(host.rows("t")).toEqual(asRecorded(await query(ALL_TYPES)));
  expect(host.types("t")).toEqual(Object.fromEntries(Object.keys(COLUMNS).map((type) => [type, type])));
});

it("reads DuckDB's nested columns, and a decimal time exactly", async () => {
  const select = `SELECT 1750000000.123456789::DECIMAL(19, 9) AS t, [[1, NULL], [], [3]] AS grid, MAP {'a': 1.5} AS m,
    {'at': DATE '1970-01-03', 'points': [{'x': 2}, NULL]} AS s, 'b'::ENUM('a', 'b') AS e`;
  const fields = { "grid[0][0]": 1, "grid[2][0]": 3, "m.a": 1.5, "s.at": 2n, "s.points[0].x": 2, e: "b" };
  expect((await readWhatDuckDbWrites(select, "FORMAT parquet")).rows("t")).toEqual([{ time: FIRST_TIME, fields }]);
});

it.each([
  ["SECOND", 5_000_000_000n],
  ["MILLISECOND", 5_000_000n],
  ["NANOSECOND", 5n],
] as const)("takes the unit %s of a duration from the Arrow schema in a file's metadata", async (unit, time) => {
  const schema = new Schema([new Field("time", new Duration(TimeUnit[unit]))]);
  const note = Buffer.from(tableToIPC(new Table(schema))).toString("base64");
  const host = await readWhatDuckDbWrites("SELECT 5::BIGINT AS time", `KV_METADATA {'ARROW:schema': '${note}'}`);
  expect([host.rows("t"), host.metadata.size]).toEqual([[{ time, fields: {} }], 0]);
});
