/** Every edit of a topic's committed rows: appending, merging late rows, truncating and evicting. */
import { type ChunkId, type IdSequence, MAX_TIMESTAMP, MIN_TIMESTAMP, type Range, type Timestamp } from "@pj/base";
import type { Chunk } from "../chunk/chunk.js";
import { sealChunk } from "../chunk/seal.js";
import { rowsBeforeTime, type Segment, timeOfRow } from "../chunk/segment.js";
import { TailView } from "../chunk/tail-view.js";
import { unseal } from "../chunk/unseal.js";
import { releaseBuffer, takeBuffer } from "../rows/buffer-pool.js";
import { RowBuffer } from "../rows/row-buffer.js";
import type { RowLog } from "../rows/row-log.js";
import { sortRows } from "../rows/sort-rows.js";
import { tempInt64, tempWords } from "../rows/words.js";
import { Branch } from "../tree/branch.js";
import { indexBytes } from "../tree/series-node.js";
import { chunkRowsFor, SMALL_CHUNK_ROWS } from "./chunk-size.js";

/** Bounds the memory that merging late rows takes at one time, in small chunks. */
const MOST_CHUNKS_PER_MERGE = 16;

/** Bounds a tail that stays open after a cut, in small chunks. */
const MOST_OPEN_CHUNKS = 4;

/** At this many rows the log moves to the tail. */
const MOST_LOGGED_ROWS = 64;

/** Trees never change, so all empty stores share one. */
const NO_CHUNKS = new Branch<Chunk>();

const lastTimeOf = (segment: Segment): Timestamp => timeOfRow(segment, segment.rowCount - 1);

/**
 * Rows in time order: sealed chunks, then an open tail, and then a log of the last few that came in small commits. Late
 * rows are merged in when they arrive, by copying the chunks that they fall in. So chunks never overlap, and no query
 * has to merge.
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
  /** The rows of a small chunk. */
  readonly #tailRows: number;
  /** The tail is sealed when it has this many rows: those of a small chunk, or more after a cut. */
  #tailLimit: number;
  readonly #chunkIds: IdSequence<ChunkId>;
  #chunks = NO_CHUNKS;
  #tail = new RowBuffer();
  /** Whatever else edits rows first moves these to the tail, with `#emptyLog`. */
  #log: RowLog | undefined = undefined;

  constructor(maxChunkRows: number, chunkIds: IdSequence<ChunkId>) {
    this.#maxChunkRows = maxChunkRows;
    this.#tailRows = this.#tailLimit = Math.min(maxChunkRows, SMALL_CHUNK_ROWS);
    this.#chunkIds = chunkIds;
  }

  get isEmpty(): boolean {
    return this.#storedRows === 0;
  }

  /** Whether it has only a few rows, which are not worth an index. */
  get isOnlyLog(): boolean {
    return this.#storedRows === this.#log?.rowCount;
  }

  /** Of the rows that are not below the floor. */
  get rowCount(): number {
    return this.#storedRows - this.#hiddenRows;
  }

  get timeRange(): Range<Timestamp> | undefined {
    const [first, end] = [this.#hiddenRows, this.#storedRows];
    return first === end ? undefined : { min: this.#timeOf(first), max: this.#timeOf(end - 1) };
  }

  get chunkCount(): number {
    return this.#chunks.segmentCount;
  }

  get byteLength(): number {
    let bytes =
      (this.chunkCount > 0 ? indexBytes(this.#chunks) : 0) + this.#tail.byteLength + (this.#log?.byteLength ?? 0);
    for (const chunk of this.#chunks.allSegments()) bytes += chunk.byteLength;
    return bytes;
  }

  hasRowsAfter(time: Timestamp): boolean {
    return !this.isEmpty && this.#timeOf(this.#storedRows - 1) > time;
  }

  /** All rows as they are now, those below the floor included. Nothing that happens later changes the result. */
  snapshotTree(): Branch {
    if (!this.isOnlyLog) this.#emptyLog();
    const end = this.chunkCount;
    const tail = this.#log?.toBuffer() ?? this.#tail;
    return tail.rowCount === 0 ? this.#chunks : this.#chunks.splice(end, end, [new TailView(tail)]);
  }

  /** `insert` for a few rows. It may keep `log`. */
  insertLog(log: RowLog): void {
    const first = log.times[0]!;
    if (!log.isSorted || first < this.floor || this.hasRowsAfter(first)) return this.insert(log.toBuffer());
    this.#noteChange(first);
    if (this.#log) this.#log.addLog(log);
    else this.#log = log;
    if (this.#log.rowCount >= Math.min(MOST_LOGGED_ROWS, this.#tailLimit - this.#tail.rowCount)) this.#emptyLog();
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
    this.#emptyLog();
    this.#noteChange(rows.times[start]!);
    const lastChunk = this.#chunks.segmentAt(this.chunkCount - 1);
    const lateEnd = Math.max(start, lastChunk ? rows.rowsBefore(lastTimeOf(lastChunk)) : 0);
    const lateByRows = lateEnd > start ? this.#storedRows - rowsBeforeTime(this.#chunks, rows.times[start]!) : 0;
    for (let row = start; row < lateEnd;) row = this.#mergeIntoChunks(rows, row, lateEnd);
    const onTime = this.#mergeIntoTail(rows, lateEnd);
    // The next rows are likely to be about as late, so the rows that they will fall among get a chunk of their own.
    const lastChunkStart = Math.max(onTime, rows.rowCount - Math.ceil(1.25 * lateByRows));
    this.#append(rows, onTime, lastChunkStart);
    this.#append(rows, lastChunkStart, rows.rowCount);
  }

  /** Takes in the visible rows of another store. Chunks that overlap nothing here are shared, not copied. */
  mergeFrom(source: RowStore): void {
    this.#emptyLog();
    source.#emptyLog();
    const chunks = [...source.#chunks.allSegments()];
    for (const [index, chunk] of chunks.entries()) {
      const hidden = rowsBeforeTime(chunk, source.floor);
      if (hidden > 0 || !this.#linkChunk(chunk)) this.insert(unseal(chunk, new RowBuffer(), hidden));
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
    this.#emptyLog();
    for (const chunk of this.#chunks.allSegments())
      yield unseal(chunk, new RowBuffer(), rowsBeforeTime(chunk, this.floor));
    yield this.#visibleTail();
  }

  sealTail(): void {
    this.#emptyLog();
    if (this.#tail.rowCount === 0) return;
    const end = this.chunkCount;
    const previous = this.#chunks.segmentAt(end - 1);
    // A short tail joins a small chunk before it, so that no pattern of commits leaves a trail of tiny chunks.
    if (previous && previous.rowCount <= this.#tailRows && this.#tail.rowCount < this.#tailRows / 4) {
      this.#reseal(end - 1, end, unseal(previous, new RowBuffer()).appendRows(this.#tail, 0, this.#tail.rowCount));
    } else this.#reseal(end, end, this.#tail);
    this.#tail = new RowBuffer();
  }

  /** Drops the rows at or after a time. */
  truncateFrom(time: Timestamp): void {
    this.#emptyLog();
    this.#noteChange(time);
    const rowsBeforeCut = this.#storedRows;
    const keptInTail = this.#tail.rowsBefore(time);
    this.#tail = new RowBuffer().appendRows(this.#tail, 0, keptInTail);
    const index = this.#chunkIndexBefore(time);
    const chunk = this.#chunks.segmentAt(index);
    if (keptInTail > 0 || !chunk) return;
    const kept = rowsBeforeTime(chunk, time);
    const isCut = kept < chunk.rowCount;
    this.#chunks = this.#chunks.splice(isCut ? index : index + 1, this.chunkCount, []);
    if (!isCut) return;
    // What is cut once is likely to be cut again nearby, so the last rows stay open, as do those that replace the rest.
    const sealedEnd = kept - (kept % this.#tailRows);
    this.#reseal(index, index, unseal(chunk, new RowBuffer(), 0, sealedEnd), 2);
    unseal(chunk, this.#tail, sealedEnd, kept);
    const openRows = rowsBeforeCut - this.#chunks.rowCount + this.#tailRows;
    this.#tailLimit = Math.min(openRows, MOST_OPEN_CHUNKS * this.#tailRows, this.#maxChunkRows);
  }

  /** Hides the rows before a time, and frees the chunks that lie wholly before it. */
  raiseFloor(floor: Timestamp): void {
    this.floor = floor;
    const index = this.#chunkIndexBefore(floor);
    const chunk = this.#chunks.segmentAt(index);
    const freed = chunk && lastTimeOf(chunk) < floor ? index + 1 : index;
    if (freed > 0) this.#chunks = this.#chunks.splice(0, freed, []);
    if (this.#tail.rowCount > 0 && this.#tail.rowsBefore(floor) === this.#tail.rowCount) this.#tail = new RowBuffer();
    if (this.#log && this.#log.times.at(-1)! < floor) this.#log = undefined;
  }

  get #storedRows(): number {
    return this.#chunks.rowCount + this.#tail.rowCount + (this.#log?.rowCount ?? 0);
  }

  get #hiddenRows(): number {
    const { floor } = this;
    if (floor === MIN_TIMESTAMP) return 0;
    const inLog = (this.#log?.times.findLastIndex((time) => time < floor) ?? -1) + 1;
    return rowsBeforeTime(this.#chunks, floor) + this.#tail.rowsBefore(floor) + inLog;
  }

  #timeOf(position: number): Timestamp {
    const inTail = position - this.#chunks.rowCount;
    if (inTail >= this.#tail.rowCount) return this.#log!.times[inTail - this.#tail.rowCount]!;
    if (inTail >= 0) return this.#tail.times[inTail]!;
    const { segment, row } = this.#chunks.findRow(position);
    return timeOfRow(segment, row);
  }

  #emptyLog(): void {
    if (!this.#log) return;
    const rows = this.#log.toBuffer();
    this.#log = undefined;
    if (this.#tail.rowCount === 0 && rows.rowCount < this.#tailRows) this.#tail = rows;
    else this.#append(rows, 0, rows.rowCount);
  }

  #noteChange(time: Timestamp): void {
    if (this.earliestChange === undefined || time < this.earliestChange) this.earliestChange = time;
  }

  #visibleTail(): RowBuffer {
    return new RowBuffer().appendRows(this.#tail, this.#tail.rowsBefore(this.floor), this.#tail.rowCount);
  }

  #chunkIndexBefore(time: Timestamp): number {
    tempInt64[0] = time;
    return this.#chunks.segmentIndexBefore(tempWords[1]!, tempWords[0]!);
  }

  /** The last chunk that starts at or before a time, or the first chunk. */
  #chunkIndexFor(time: Timestamp): number {
    return time === MAX_TIMESTAMP ? Math.max(0, this.chunkCount - 1) : this.#chunkIndexBefore(time + 1n);
  }

  /** Links a chunk in as it is, if it fits between the rows that are here. */
  #linkChunk(chunk: Chunk): boolean {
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
    const merged = takeBuffer();
    const start = this.#chunkIndexFor(rows.times[rowStart]!);
    let end = start;
    let rowEnd: number;
    do {
      unseal(this.#chunks.segmentAt(end++)!, merged);
      const next = this.#chunks.segmentAt(end);
      rowEnd = next ? Math.min(lateEnd, rows.rowsBefore(timeOfRow(next, 0))) : lateEnd;
    } while (
      rowEnd < lateEnd &&
      merged.rowCount < MOST_CHUNKS_PER_MERGE * this.#tailRows &&
      this.#chunkIndexFor(rows.times[rowEnd]!) === end
    );
    this.rewrittenRows += merged.rowCount;
    sortRows(merged.appendRows(rows, rowStart, rowEnd));
    this.#reseal(start, end, merged, end - start + 1);
    releaseBuffer(merged);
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

  /** Adds rows after all others. The tail is filled first, and what is then too short for a chunk starts the next. */
  #append(rows: RowBuffer, rowStart: number, rowEnd: number): void {
    const sealed: Chunk[] = [];
    while (this.#tail.rowCount + rowEnd - rowStart >= this.#tailLimit) {
      this.#tailLimit = this.#tailRows;
      let next = rowStart + Math.max(0, this.#tailRows - this.#tail.rowCount);
      if (this.#tail.rowCount === 0) {
        next = Math.min(rowEnd, rowStart + chunkRowsFor(rows, this.#maxChunkRows));
        sealed.push(sealChunk(this.#chunkIds.next(), rows, rowStart, next));
      } else {
        const full = this.#tail.appendRows(rows, rowStart, next);
        sealed.push(sealChunk(this.#chunkIds.next(), full, 0, full.rowCount));
        this.#tail = new RowBuffer();
      }
      rowStart = next;
    }
    if (sealed.length > 0) this.#chunks = this.#chunks.splice(this.chunkCount, this.chunkCount, sealed);
    this.#tail.appendRows(rows, rowStart, rowEnd);
  }

  /**
   * Puts sorted rows, cut into chunks of even size, in place of the chunks from `start` to `end`. Edits ask for one
   * chunk more than they took, so a place that is edited again and again soon lies in small chunks.
   */
  #reseal(start: number, end: number, rows: RowBuffer, wantedChunks = 1): void {
    const count = Math.max(
      Math.ceil(rows.rowCount / chunkRowsFor(rows, this.#maxChunkRows)),
      Math.min(wantedChunks, Math.ceil(rows.rowCount / this.#tailRows)),
    );
    const edge = (n: number): number => Math.floor((n * rows.rowCount) / count);
    const sealed = Array.from({ length: count }, (_, n) =>
      sealChunk(this.#chunkIds.next(), rows, edge(n), edge(n + 1)),
    );
    this.#chunks = this.#chunks.splice(start, end, sealed);
  }
}
