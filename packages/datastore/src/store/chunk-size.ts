/** How many rows go into a chunk. */
import type { RowBuffer } from "../rows/row-buffer.js";

/** The most rows in a chunk, unless a topic asks for another limit. Scans gain little from more. */
export const DEFAULT_MAX_CHUNK_ROWS = 16_384;

/** Rows that arrive a few at a time are sealed at this size, which keeps tails, late rows and eviction cheap. */
export const SMALL_CHUNK_ROWS = 1024;

/** Bounds what one late row can cost in a wide topic, which is a rewrite of its chunk. */
export const MOST_CHUNK_VALUES: number = 2 ** 18;

/**
 * The size of the chunks that many rows, sealed at once, are cut into. Large chunks scan faster and have fewer headers.
 * They do not pay where there are nulls: finding a value's row then counts bits from the start of the chunk, and a
 * column with one value takes a whole bitmap.
 */
export function chunkRowsFor({ columns, rowCount }: RowBuffer, maxChunkRows: number): number {
  const hasNulls = columns.some(({ count }) => count > 0 && count < rowCount);
  const smallChunks = hasNulls ? 1 : Math.floor(MOST_CHUNK_VALUES / SMALL_CHUNK_ROWS / columns.length);
  return Math.min(maxChunkRows, Math.max(1, smallChunks) * SMALL_CHUNK_ROWS);
}
