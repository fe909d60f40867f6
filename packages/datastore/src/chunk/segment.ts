/** What queries need of a run of rows, so that they treat sealed chunks and the open tail alike. */
import type { ChunkId, FieldId, Timestamp } from "@pj/base";
import { tempInt64, tempWords } from "../rows/words.js";
import type { SealedColumn } from "./sealed-column.js";

/**
 * Rows in time order that never change: a sealed chunk, or what a tail held at one moment. Times are pairs of words.
 */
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
  prefetchHeader?(): number;
  prefetchTime?(row: number): number;
}

/** The time of a row. */
export function timeOfRow(segment: Segment, row: number): Timestamp {
  segment.readTime(row, tempWords, 0);
  return tempInt64[0]!;
}

/** How many rows of a segment, or of a tree, lie before a time within int64. */
export function rowsBeforeTime(segment: Pick<Segment, "rowsBefore">, time: Timestamp): number {
  tempInt64[0] = time;
  return segment.rowsBefore(tempWords[1]!, tempWords[0]!);
}
