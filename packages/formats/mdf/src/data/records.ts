// A batch of one group's records, in memory.
import { viewOf } from "@pj/base";
import type { RecordBatch } from "@pj/format-kit/columns";

/** Each record starts at its values, after any id, and has its invalidation bytes after them. */
export interface Records extends RecordBatch {
  /** The same memory as `piece`. */
  readonly bytes: Uint8Array;
  /** The number of the first among all records of the group. */
  readonly firstRow: number;
}

/** The starts of `count` values that lie `stride` bytes apart. */
export function evenStarts(count: number, stride: number, first = 0): Int32Array {
  const starts = new Int32Array(count);
  for (let i = 0; i < count; i++) starts[i] = first + i * stride;
  return starts;
}

/** The records that start at these places in some bytes. */
export function recordsAt(bytes: Uint8Array, starts: Int32Array, firstRow: number): Records {
  return { bytes, piece: viewOf(bytes), starts, count: starts.length, firstRow };
}
