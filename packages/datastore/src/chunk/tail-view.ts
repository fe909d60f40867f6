/** Lets queries read a topic's open tail as if it were a chunk. */
import type { ChunkId, FieldId } from "@pj/base";
import type { RowBuffer } from "../rows/row-buffer.js";
import { searchWords } from "../rows/words.js";
import { sealLoneColumn } from "./seal.js";
import type { SealedColumn } from "./sealed-column.js";
import type { Segment } from "./segment.js";

/**
 * The rows that a tail held at one moment. A tail is only ever appended to, so they stay as they were. A column is
 * encoded when it is first read, which leaves queries with one kind of column to know.
 */
export class TailView implements Segment {
  readonly id = 0 as ChunkId;
  readonly rowCount: number;
  readonly firstHigh: number;
  readonly firstLow: number;
  readonly #tail: RowBuffer;
  readonly #columns = new Map<FieldId, SealedColumn>();

  constructor(tail: RowBuffer) {
    this.rowCount = tail.rowCount;
    this.firstHigh = tail.timeWords[1]!;
    this.firstLow = tail.timeWords[0]!;
    this.#tail = tail;
  }

  rowsBefore(high: number, low: number): number {
    return searchWords(this.#tail.timeWords, 0, this.rowCount, high, low);
  }

  readTime(row: number, words: Int32Array, index: number): void {
    words[2 * index] = this.#tail.timeWords[2 * row]!;
    words[2 * index + 1] = this.#tail.timeWords[2 * row + 1]!;
  }

  readTimes(rowStart: number, rowEnd: number, words: Int32Array, index: number): void {
    words.set(this.#tail.timeWords.subarray(2 * rowStart, 2 * rowEnd), 2 * index);
  }

  column(id: FieldId): SealedColumn | undefined {
    let sealed = this.#columns.get(id);
    if (sealed) return sealed;
    const open = this.#tail.find(id);
    if (!open || open.rank(this.rowCount) === 0) return undefined;
    this.#columns.set(id, (sealed = sealLoneColumn(open, this.rowCount)));
    return sealed;
  }
}
