// The contract between an export and the plugin that writes its format.
import type { ColumnValues, FieldSpec } from "./field.js";

/** Rows of a {@link Table}, with a column for each of its fields, in their order. The reader may keep the arrays, and must not change them. */
export interface TableBatch {
  readonly times: BigInt64Array;
  readonly columns: readonly ColumnValues[];
}

/** Series side by side in time order: what an export reads, with no knowledge of the engine. */
export interface Table {
  readonly fields: readonly FieldSpec[];
  /** Starts from the first row on every call. */
  batches(): Iterable<TableBatch>;
}

/** Writes one file from batches that come over time. Each call gives the next bytes, which must all be taken before another. */
export interface TableWriter {
  /** Batches come in time order. It may hold rows back. */
  write(batch: TableBatch): Iterable<Uint8Array>;
  /** Writes the rows that it has held back, which frees their memory. */
  flush?(): Iterable<Uint8Array>;
  /** Writes what it has held back, and any footer. It is the last call. */
  finish(): Iterable<Uint8Array>;
  /** Set if the bytes so far are always a whole file, as in a format with no footer. */
  readonly isAlwaysWhole?: boolean | undefined;
}
