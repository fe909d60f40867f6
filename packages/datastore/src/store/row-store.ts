import { type ChunkId, type IdSequence, MAX_TIMESTAMP, MIN_TIMESTAMP, type Timestamp } from "@pj/base";
import type { Chunk } from "../chunk/chunk.js";
import { sealChunk } from "../chunk/seal.js";
import { rowsBeforeTime, type Segment, timeOfRow } from "../chunk/segment.js";
import { TailView } from "../chunk/tail-view.js";
import { unseal } from "../chunk/unseal.js";
import { RowBuffer } from "../rows/row-buffer.js";
import { sortRows } from "../rows/sort-rows.js";
import { cell, cellWords } from "../rows/words.js";
import { Branch } from "../tree/branch.js";
import { indexBytes } from "../tree/series-node.js";

/** Bounds the memory that merging late rows takes at one time. */
const MOST_CHUNKS_PER_MERGE = 16;

const lastTimeOf = (segment: Segment): Timestamp => timeOfRow(segment, segment.rowCount - 1);

/**
 * Rows in time order: sealed chunks, and then an open tail. Late rows are merged in when they arrive, by copying the
 * chunks that they fall in. So chunks never overlap, and no query has to merge.
 */
export class RowStore {
  /** Rows before this time are hidden, and refused when they arrive. */
  floor: Timestamp = MIN_TIMESTAMP;
  rowsBelowFloor = 0;
  /** How many stored rows have been copied to make room for late ones. */
  rewrittenRows = 0;
  /** The earliest time that gained or lost a row since this was last set to `undefined`. Eviction does not count. */
  earliestChange: Timestamp | undefined = undefined;
  readonly #maxChunkRows: number;
  readonly #chunkIds: IdSequence<ChunkId>;
  #chunks = new Branch<Chunk>();
  #tail = new RowBuffer();

  constructor(maxChunkRows: number, chunkIds: IdSequence<ChunkId>) {
    this.#maxChunkRows = maxChunkRows;
    this.#chunkIds = chunkIds;
  }

  get isEmpty(): boolean {
    return this.#chunks.rowCount + this.#tail.rowCount === 0;
  }

  get chunkCount(): number {
    return this.#chunks.segmentCount;
  }

  get byteLength(): number {
    let bytes = indexBytes(this.#chunks) + this.#tail.byteLength;
    for (const chunk of this.#chunks.allSegments()) bytes += chunk.byteLength;
    return bytes;
  }

  hasRowsAfter(time: Timestamp): boolean {
    const lastChunk = this.#chunks.segmentAt(this.chunkCount - 1);
    return (this.#tail.times[this.#tail.rowCount - 1] ?? (lastChunk ? lastTimeOf(lastChunk) : time)) > time;
  }

  /** All rows as they are now, those below the floor included. Nothing that happens later changes the result. */
  freeze(): Branch {
    const end = this.chunkCount;
    return this.#tail.rowCount === 0 ? this.#chunks : this.#chunks.splice(end, end, [new TailView(this.#tail)]);
  }

  /** Copies rows in, each after those with the same time. It sorts `rows`. */
  insert(rows: RowBuffer): void {
    sortRows(rows);
    this.insertSorted(rows);
  }

  /** `insert` for rows that are in time order, which it leaves as they are. */
  insertSorted(rows: RowBuffer): void {
    const start = rows.rowsBefore(this.floor);
    this.rowsBelowFloor += start;
    if (start === rows.rowCount) return;
    this.#noteChange(rows.times[start]!);
    const lastChunk = this.#chunks.segmentAt(this.chunkCount - 1);
    const lateEnd = Math.max(start, lastChunk ? rows.rowsBefore(lastTimeOf(lastChunk)) : 0);
    for (let row = start; row < lateEnd;) row = this.#mergeIntoChunks(rows, row, lateEnd);
    this.#append(rows, this.#mergeIntoTail(rows, lateEnd), rows.rowCount);
  }

  /** Takes in the visible rows of another store. Chunks that overlap nothing here are shared, not copied. */
  absorb(source: RowStore): void {
    const chunks = [...source.#chunks.allSegments()];
    for (const [index, chunk] of chunks.entries()) {
      const hidden = rowsBeforeTime(chunk, source.floor);
      if (hidden > 0 || !this.#adopt(chunk)) this.insert(unseal(chunk, new RowBuffer(), hidden));
      else if (this.#tail.rowCount === 0 && this.#chunks.segmentAt(this.chunkCount - 1) === chunk) {
        // Once one has gone to the very end, all the rest follow it.
        this.#chunks = this.#chunks.splice(this.chunkCount, this.chunkCount, chunks.slice(index + 1));
        break;
      }
    }
    if (source.#tail.rowCount > 0) this.insert(source.#visibleTail());
  }

  /** Copies of the visible rows, a chunk at a time. */
  *decode(): Generator<RowBuffer, void> {
    for (const chunk of this.#chunks.allSegments())
      yield unseal(chunk, new RowBuffer(), rowsBeforeTime(chunk, this.floor));
    yield this.#visibleTail();
  }

  sealTail(): void {
    if (this.#tail.rowCount === 0) return;
    const end = this.chunkCount;
    const previous = this.#chunks.segmentAt(end - 1);
    // A short tail joins the chunk before it, so that no pattern of commits leaves a trail of tiny chunks.
    if (previous && this.#tail.rowCount < this.#maxChunkRows / 4) {
      this.#reseal(end - 1, end, unseal(previous, new RowBuffer()).appendRows(this.#tail, 0, this.#tail.rowCount));
    } else this.#reseal(end, end, this.#tail);
    this.#tail = new RowBuffer();
  }

  /** Drops the rows at or after a time. */
  truncateFrom(time: Timestamp): void {
    this.#noteChange(time);
    const keptInTail = this.#tail.rowsBefore(time);
    this.#tail = new RowBuffer().appendRows(this.#tail, 0, keptInTail);
    const index = this.#chunkIndexBefore(time);
    const chunk = this.#chunks.segmentAt(index);
    if (keptInTail > 0 || !chunk) return;
    const kept = rowsBeforeTime(chunk, time);
    if (kept < chunk.rowCount) unseal(chunk, this.#tail, 0, kept);
    this.#chunks = this.#chunks.splice(kept < chunk.rowCount ? index : index + 1, this.chunkCount, []);
  }

  /** Hides the rows before a time, and frees the chunks that lie wholly before it. */
  raiseFloor(floor: Timestamp): void {
    this.floor = floor;
    const index = this.#chunkIndexBefore(floor);
    const chunk = this.#chunks.segmentAt(index);
    const freed = chunk && lastTimeOf(chunk) < floor ? index + 1 : index;
    if (freed > 0) this.#chunks = this.#chunks.splice(0, freed, []);
    if (this.#tail.rowsBefore(floor) === this.#tail.rowCount) this.#tail = new RowBuffer();
  }

  #noteChange(time: Timestamp): void {
    if (this.earliestChange === undefined || time < this.earliestChange) this.earliestChange = time;
  }

  #visibleTail(): RowBuffer {
    return new RowBuffer().appendRows(this.#tail, this.#tail.rowsBefore(this.floor), this.#tail.rowCount);
  }

  #chunkIndexBefore(time: Timestamp): number {
    cell[0] = time;
    return this.#chunks.segmentIndexBefore(cellWords[1]!, cellWords[0]!);
  }

  /** The last chunk that starts at or before a time, or the first chunk. */
  #chunkIndexFor(time: Timestamp): number {
    return time === MAX_TIMESTAMP ? Math.max(0, this.chunkCount - 1) : this.#chunkIndexBefore(time + 1n);
  }

  /** Links a chunk in as it is, if it fits between the rows that are here. */
  #adopt(chunk: Chunk): boolean {
    const first = timeOfRow(chunk, 0);
    if (first < this.floor) return false;
    if (this.#tail.rowCount > 0 && first >= this.#tail.times[this.#tail.rowCount - 1]!) this.sealTail();
    let index = this.#chunkIndexFor(first);
    const before = this.#chunks.segmentAt(index);
    if (before && lastTimeOf(before) <= first) index++;
    const after = this.#chunks.segmentAt(index);
    const nextTime = after ? timeOfRow(after, 0) : this.#tail.times[0];
    if (nextTime !== undefined && nextTime <= lastTimeOf(chunk)) return false;
    this.#chunks = this.#chunks.splice(index, index, [chunk]);
    this.#noteChange(first);
    return true;
  }

  /** Merges late rows into a stretch of neighbouring chunks, and gives the first row that belongs in a later one. */
  #mergeIntoChunks(rows: RowBuffer, rowStart: number, lateEnd: number): number {
    const merged = new RowBuffer();
    const start = this.#chunkIndexFor(rows.times[rowStart]!);
    let end = start;
    let rowEnd: number;
    do {
      unseal(this.#chunks.segmentAt(end++)!, merged);
      const next = this.#chunks.segmentAt(end);
      rowEnd = next ? Math.min(lateEnd, rows.rowsBefore(timeOfRow(next, 0))) : lateEnd;
    } while (
      rowEnd < lateEnd &&
      end - start < MOST_CHUNKS_PER_MERGE &&
      this.#chunkIndexFor(rows.times[rowEnd]!) === end
    );
    this.rewrittenRows += merged.rowCount;
    sortRows(merged.appendRows(rows, rowStart, rowEnd));
    this.#reseal(start, end, merged);
    return rowEnd;
  }

  /** Merges the rows that fall inside the tail into a copy of it, and gives the first row that does not. */
  #mergeIntoTail(rows: RowBuffer, rowStart: number): number {
    const tail = this.#tail;
    const rowEnd = tail.rowCount === 0 ? 0 : rows.rowsBefore(tail.times[tail.rowCount - 1]!);
    if (rowEnd <= rowStart) return rowStart;
    const merged = new RowBuffer().appendRows(tail, 0, tail.rowCount).appendRows(rows, rowStart, rowEnd);
    sortRows(merged);
    this.#tail = new RowBuffer();
    this.#append(merged, 0, merged.rowCount);
    return rowEnd;
  }

  #append(rows: RowBuffer, rowStart: number, rowEnd: number): void {
    const sealed: Chunk[] = [];
    while (this.#tail.rowCount + rowEnd - rowStart >= this.#maxChunkRows) {
      const next = rowStart + Math.max(0, this.#maxChunkRows - this.#tail.rowCount);
      if (this.#tail.rowCount === 0) sealed.push(sealChunk(this.#chunkIds.next(), rows, rowStart, next));
      else {
        const full = this.#tail.appendRows(rows, rowStart, next);
        sealed.push(sealChunk(this.#chunkIds.next(), full, 0, full.rowCount));
        this.#tail = new RowBuffer();
      }
      rowStart = next;
    }
    if (sealed.length > 0) this.#chunks = this.#chunks.splice(this.chunkCount, this.chunkCount, sealed);
    this.#tail.appendRows(rows, rowStart, rowEnd);
  }

  /** Puts sorted rows, cut into chunks of even size, in place of the chunks from `start` to `end`. */
  #reseal(start: number, end: number, rows: RowBuffer): void {
    const count = Math.ceil(rows.rowCount / this.#maxChunkRows);
    const edge = (n: number): number => Math.floor((n * rows.rowCount) / count);
    const sealed = Array.from({ length: count }, (_, n) =>
      sealChunk(this.#chunkIds.next(), rows, edge(n), edge(n + 1)),
    );
    this.#chunks = this.#chunks.splice(start, end, sealed);
  }
}
