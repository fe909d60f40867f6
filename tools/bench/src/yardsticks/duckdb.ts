import { type DuckDBConnection, DuckDBDataChunk, DuckDBInstance, BIGINT, DOUBLE } from "@duckdb/node-api";
import bindings from "@duckdb/node-bindings";
import { assert } from "@pj/base";
import type { Side } from "../timing.js";

/** The rows in one of DuckDB's vectors. */
const CHUNK_ROWS = 2048;

/** A connection to a new database in memory. */
export async function connectDuckDb(threads: number): Promise<DuckDBConnection> {
  return (await DuckDBInstance.create(":memory:", { threads: String(threads) })).connect();
}

/** Empties the table `signals`, and gives it the columns `t`, `v0`, `v1`, …. */
export async function createSignalTable(connection: DuckDBConnection, columnCount: number): Promise<void> {
  const columns = Array.from({ length: columnCount }, (_, i) => `v${i} DOUBLE`);
  await connection.run(`CREATE OR REPLACE TABLE signals (t BIGINT, ${columns.join(", ")})`);
}

/** Fills `signals` the fastest way that DuckDB's Node client has: whole buffers copied into data chunks. */
export async function appendSignals(
  connection: DuckDBConnection,
  times: BigInt64Array,
  columns: readonly Float64Array[],
): Promise<void> {
  const appender = await connection.createAppender("signals");
  const chunk = DuckDBDataChunk.create([BIGINT, ...columns.map(() => DOUBLE)], CHUNK_ROWS);
  const vectors = [times, ...columns].map((source, i) => ({
    source,
    vector: bindings.data_chunk_get_vector(chunk.chunk, i),
  }));
  for (let row = 0; row < times.length; row += CHUNK_ROWS) {
    const count = Math.min(CHUNK_ROWS, times.length - row);
    chunk.rowCount = count;
    for (const { source, vector } of vectors) {
      bindings.copy_data_to_vector(vector, 0, source.buffer as ArrayBuffer, source.byteOffset + row * 8, count * 8);
    }
    appender.appendDataChunk(chunk);
  }
  appender.closeSync();
}

/** The yardstick of bulk writes. */
export async function duckDbBulkWrite(times: BigInt64Array, columns: readonly Float64Array[]): Promise<Side<void>> {
  const connection = await connectDuckDb(2);
  return {
    prepare: () => createSignalTable(connection, columns.length),
    run: () => appendSignals(connection, times, columns),
    async check() {
      const [row] = (await connection.runAndReadAll("SELECT count(*), max(t), arg_max(v0, t) FROM signals")).getRows();
      assert(
        row?.[0] === BigInt(times.length) && row[1] === times.at(-1) && row[2] === columns[0]!.at(-1),
        "DuckDB holds every row",
      );
    },
  };
}
