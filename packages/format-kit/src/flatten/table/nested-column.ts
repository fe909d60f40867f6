// The columns that a reader hands to a `TableLoader`.
import type { BitView, ColumnValues, PrimitiveType } from "@pj/base";
import type { TimeScale } from "../../time/time-number.js";

/** Values of one of the twelve types. */
export interface LeafColumn extends ColumnValues {
  readonly kind: "leaf";
  readonly type: PrimitiveType;
  /** The unit of a timestamp, a date, a time of day or a duration. */
  readonly unit?: TimeScale | undefined;
  /** Whether its type holds instants, which makes it the time even without a name for time. */
  readonly isTimestamp?: boolean | undefined;
  /** Decimals as text, so that as a time column they need not pass through a double. */
  readonly exact?: string[] | undefined;
}

/** A column of a table or a member of a struct. */
export interface NamedColumn {
  readonly name: string;
  readonly column: NestedColumn;
  /** The unit of the fields within it that have none of their own. */
  readonly unit?: string | undefined;
}

/** Entry `i` is elements `offsets[i]` up to `offsets[i + 1]`. A map's element is a struct of a key and a value. */
export interface ListColumn {
  readonly kind: "list";
  readonly offsets: Int32Array;
  readonly element: NestedColumn;
  readonly isMap?: boolean | undefined;
  readonly validity?: BitView | undefined;
}

/** A column as Arrow and Parquet model it. An entry past the end of its arrays is null. */
export type NestedColumn =
  | LeafColumn
  | ListColumn
  | { readonly kind: "struct"; readonly members: readonly NamedColumn[]; readonly validity?: BitView | undefined }
  /** Entry `i` is entry `indexes[i]` of `entries`, or null where that is -1. */
  | { readonly kind: "dictionary"; readonly indexes: Int32Array; readonly entries: NestedColumn }
  /** Byte strings, which may be views of the reader's buffers. */
  | { readonly kind: "bytes"; readonly values: readonly (Uint8Array | undefined)[] }
  | { readonly kind: "unsupported"; readonly typeName: string };
