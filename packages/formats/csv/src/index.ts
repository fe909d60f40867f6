// The CSV plugin. Its reader and its writer load on first use.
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

/** Claims delimited text by its extension, and the export format `csv`. */
export const manifest: PluginManifest = {
  name: "csv",
  contractVersion: 1,
  extensions: [".csv", ".tsv", ".psv", ".tab", ".txt", ".dat"],
  exportFormat: "csv",
};

/** Reads a table of delimited text as one topic, named after the file. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { readCsv } = await import("./read-csv.js");
  return readCsv(source, view, options);
}

/** Writes a table as UTF-8 CSV, from which `readFile` gets the same times and numbers. */
export async function* writeTable(table: Table): AsyncIterable<Uint8Array> {
  yield* writeWholeTable(await createTableWriter(table.fields), table);
}

/** Writes the same file from batches that come over time. */
export async function createTableWriter(fields: readonly FieldSpec[]): Promise<TableWriter> {
  const { createCsvWriter } = await import("./write-csv.js");
  return createCsvWriter(fields);
}
