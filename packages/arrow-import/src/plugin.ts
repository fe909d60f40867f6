// The Arrow plugin. apache-arrow loads on first use.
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

export { isUnmarkedStream as claimsFile } from "./ipc/unmarked-stream.js";

/** Takes Arrow IPC files and streams, and exports the format `arrow`. */
export const manifest: PluginManifest = {
  name: "arrow",
  contractVersion: 1,
  // A stream has no magic of its own, but starts with the mark of a message.
  magic: ["ARROW1", "\xff\xff\xff\xff"],
  extensions: [".arrow", ".arrows", ".feather", ".ipc"],
  exportFormat: "arrow",
};

/** Reads an Arrow IPC file or stream into one topic, a batch at a time. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const { readArrowFile } = await import("./read-file.js");
  view.expectRestarts?.();
  return readArrowFile(source, view, options);
}

/** Writes a table as an Arrow IPC file, with a record batch for each of its batches. */
export async function* writeTable(table: Table): AsyncIterable<Uint8Array> {
  yield* writeWholeTable(await createTableWriter(table.fields), table);
}

/** Writes the same file from batches that come over time. */
export async function createTableWriter(fields: readonly FieldSpec[]): Promise<TableWriter> {
  const { createIpcWriter } = await import("./export/ipc-file.js");
  return createIpcWriter(fields);
}
