// The Parquet plugin. Its reader and its writer load on first use.
import type {
  ByteSource,
  FieldSpec,
  LoadOptions,
  PluginManifest,
  Result,
  SourceView,
  Table,
  TableWriter,
} from "@pj/base";
import { writeWholeTable } from "@pj/format-kit";

/** Takes Parquet files, and exports the format `parquet`. */
export const manifest: PluginManifest = {
  name: "parquet",
  contractVersion: 1,
  magic: ["PAR1", "PARE"],
  extensions: [".parquet", ".parq", ".pq"],
  exportFormat: "parquet",
};

/** Reads a Parquet file into one topic, a page of each column at a time. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { readParquet } = await import("./read.js");
  return readParquet(source, view, options);
}

/** Writes a table as a Parquet file, a row group at a time. */
export async function* writeTable(table: Table): AsyncIterable<Uint8Array> {
  yield* writeWholeTable(await createTableWriter(table.fields), table);
}

/** Writes the same file from batches that come over time. */
export async function createTableWriter(fields: readonly FieldSpec[]): Promise<TableWriter> {
  const { createParquetWriter } = await import("./write.js");
  return createParquetWriter(fields);
}
