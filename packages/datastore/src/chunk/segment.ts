import type { ChunkId, FieldId, Timestamp } from "@pj/base";
import { cell, cellWords } from "../rows/words.js";
import type { SealedColumn } from "./sealed-column.js";

/** Rows in time order that never change: a sealed chunk, or what a tail held at one moment. Times are pairs of words. */
export interface Segment {
  readonly id: ChunkId;
  /** At least 1. */
  readonly rowCount: number;
  readonly firstHigh: number;
  readonly firstLow: number;
  /** How many rows lie before a time. */
  rowsBefore(high: number, low: number): number;
  /** Stores a row's time as the 64-bit integer at `index` of `words`. */
  readTime(row: number, words: Int32Array, index: number): void;
  readTimes(rowStart: number, rowEnd: number, words: Int32Array, index: number): void;
  /** Gives nothing for a field that has no value here. */
  column(id: FieldId): SealedColumn | undefined;
  /** These read the memory that a look-up will need, and give some of its bits. See `query/prefetch.ts`. */
  touchHeader?(): number;
  touchTime?(row: number): number;
}

/** The time of a row. */
export function timeOfRow(segment: Segment, row: number): Timestamp {
  segment.readTime(row, cellWords, 0);
  return cell[0]!;
}

/** How many rows of a segment lie before a time within int64. */
export function rowsBeforeTime(segment: Segment, time: Timestamp): number {
  cell[0] = time;
  return segment.rowsBefore(cellWords[1]!, cellWords[0]!);
}
