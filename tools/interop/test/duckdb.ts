import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { afterAll } from "vitest";

/** An in-memory DuckDB and a scratch folder, both gone when the file's tests end. */
export async function openDuckDb() {
  const folder = mkdtempSync(join(tmpdir(), "pj-interop-"));
  const offline = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
  const instance = await DuckDBInstance.create(":memory:", { threads: "1", ...offline });
  const connection = await instance.connect();
  afterAll(() => {
    connection.closeSync();
    instance.closeSync();
    rmSync(folder, { recursive: true });
  });
  const query = async (sql: string) => (await connection.runAndReadAll(sql)).getRowObjects();
  return { query, pathOf: (name: string) => join(folder, name) };
}

export const FIRST_TIME = 1_750_000_000_123_456_789n;

/** For each of the twelve types, DuckDB's name for it, and a value for row `i`. The first rows have the extremes. */
export const COLUMNS = {
  float32: ["FLOAT", "['nan', 'inf', '-0.0', '3.4028235e38', '1e-45'][i + 1]::FLOAT, sin(i)"],
  float64: ["DOUBLE", "['-inf', '-0.0', 'nan', '1.7976931348623157e308', '5e-324'][i + 1]::DOUBLE, cos(i) / 3"],
  int8: ["TINYINT", "[-128, 127][i + 1], i % 3"],
  int16: ["SMALLINT", "[-32768, 32767][i + 1], -i"],
  int32: ["INTEGER", "[-2147483648, 2147483647][i + 1], i * i"],
  int64: ["BIGINT", "[-9223372036854775808, 9223372036854775807][i + 1], 9007199254740993 + i"],
  uint8: ["UTINYINT", "i % 256"],
  uint16: ["USMALLINT", "65535 - i"],
  uint32: ["UINTEGER", "4294967295 - i"],
  uint64: ["UBIGINT", "18446744073709551615 - i"],
  bool: ["BOOLEAN", "i % 3 = 0"],
  string: ["VARCHAR", `['é, "quoted"', 'two' || chr(10) || 'lines'][i + 1], 'state ' || (i // 100)`],
} as const;

/** A query for 1000 rows a millisecond apart, with a column named after each type. Each has its nulls in other rows. */
export const ALL_TYPES = `SELECT make_timestamp_ns(${FIRST_TIME} + i * 1000000) AS time, ${Object.entries(COLUMNS)
  .map(([name, [type, value]], k) => `if(i % 20 = ${k + 5}, NULL, coalesce(${value}))::${type} AS ${name}`)
  .join(", ")} FROM range(1000) AS rows(i)`;

/** DuckDB's rows in the form of a recording host's. */
export function asRecorded(rows: Record<string, unknown>[]) {
  return rows.map(({ time, ...fields }) => ({
    time: (time as { nanos: bigint }).nanos,
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)),
  }));
}
