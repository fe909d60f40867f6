// Groups the messages of a piece by topic, without moving them.

/** Ends a list, and stands for an empty one. */
export const NO_ROW = 0;

/**
 * The messages of one piece, as a linked list for each topic. All topics share the arrays, so that memory follows the
 * size of a piece and not the count of topics.
 */
export class RowLists {
  /** Where each message starts in the piece. */
  readonly starts: Int32Array;
  readonly timesUs: Float64Array;
  readonly next: Int32Array;
  #lastRow = NO_ROW;

  constructor(mostRows: number) {
    const length = mostRows + 1;
    this.starts = new Int32Array(length);
    this.timesUs = new Float64Array(length);
    this.next = new Int32Array(length);
  }

  /** Adds a row to the list that ends in `tail`, and gives it. */
  append(tail: number, start: number, timeUs: number): number {
    const row = ++this.#lastRow;
    this.starts[row] = start;
    this.timesUs[row] = timeUs;
    this.next[row] = NO_ROW;
    this.next[tail] = row;
    return row;
  }

  clear(): void {
    this.#lastRow = NO_ROW;
  }
}
