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
