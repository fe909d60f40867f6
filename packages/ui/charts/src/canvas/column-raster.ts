// The fast way to draw dense, noisy lines on a canvas, which without a GPU takes many times as long to stroke them.
import type { Line } from "../draw/line.js";

/** A line, and its colour as a pixel of `ImageData`. */
export interface InkedLine {
  readonly pixels: Line;
  readonly ink: number;
}

/** The most lines in one picture: each is a bit of a 32-bit number. */
export const MOST_LINES = 32;

/**
 * Draws each line as a run of pixels in each column, later lines on top. It notes only the rows at which runs start and
 * end. A row is then a copy of the one above with a few changes, so no pixel is written twice, or out of memory's order.
 */
export class ColumnRaster {
  #columns = 0;
  #rows = 0;
  /** For each row, its last change, or -1. */
  #lastChanges = new Int32Array(0);
  /** Two numbers for each change: the one before it in its row, and its column and line, negated for the end of a run. */
  #changes = new Int32Array(1 << 16);
  #length = 0;
  /** For each column and line, the runs that cover the current row. */
  #depths = new Int16Array(0);

  /** Fills the pixels of a picture with some lines. */
  draw(picture: Uint32Array, columns: number, lines: readonly InkedLine[]): void {
    [this.#columns, this.#rows, this.#length] = [columns, picture.length / columns, 0];
    this.#lastChanges = new Int32Array(this.#rows + 1).fill(-1);
    if (this.#depths.length === columns * MOST_LINES) this.#depths.fill(0);
    else this.#depths = new Int16Array(columns * MOST_LINES);
    for (const [place, { pixels }] of lines.entries()) this.#addLine(pixels, place);
    // The first is for a pixel that no line covers.
    this.#fill(picture, Uint32Array.of(0, ...lines.map(({ ink }) => ink)));
  }

  #addLine({ x, y }: Line, place: number): void {
    // Segments that follow each other in one column are gathered into one run.
    let runColumn = -1;
    let low = 0;
    let high = 0;
    for (let i = 1; i < x.length; i++) {
      const fromX = x[i - 1]!;
      const toX = x[i]!;
      let fromY = y[i - 1]!;
      if (Number.isNaN(fromY + y[i]!)) continue;
      const last = Math.min(this.#columns - 1, Math.floor(toX));
      for (let column = Math.min(last, Math.max(0, Math.floor(fromX))); column <= last; column++) {
        const toY = column === last ? y[i]! : y[i - 1]! + ((y[i]! - y[i - 1]!) * (column + 1 - fromX)) / (toX - fromX);
        if (column !== runColumn || fromY < low || fromY > high) {
          this.#addRun(runColumn, place, Math.floor(low), Math.floor(high));
          runColumn = column;
          low = high = fromY;
        }
        if (toY < low) low = toY;
        if (toY > high) high = toY;
        fromY = toY;
      }
    }
    this.#addRun(runColumn, place, Math.floor(low), Math.floor(high));
  }

  #addRun(column: number, place: number, firstRow: number, lastRow: number): void {
    if (column < 0 || lastRow < 0 || firstRow >= this.#rows) return;
    if (this.#length === this.#changes.length) {
      const full = this.#changes;
      (this.#changes = new Int32Array(2 * full.length)).set(full);
    }
    const slot = column * MOST_LINES + place;
    this.#addChange(Math.max(0, firstRow), slot);
    this.#addChange(Math.min(this.#rows, lastRow + 1), ~slot);
  }

  #addChange(row: number, change: number): void {
    this.#changes[this.#length] = this.#lastChanges[row]!;
    this.#changes[this.#length + 1] = change;
    this.#lastChanges[row] = this.#length;
    this.#length += 2;
  }

  #fill(picture: Uint32Array, inks: Uint32Array): void {
    const [columns, changes, depths] = [this.#columns, this.#changes, this.#depths];
    const [current, covering] = [new Uint32Array(columns), new Int32Array(columns)];
    for (let row = 0; row < this.#rows; row++) {
      for (let at = this.#lastChanges[row]!; at >= 0; at = changes[at]!) {
        const change = changes[at + 1]!;
        const slot = change < 0 ? ~change : change;
        const column = slot >> 5;
        const bit = 1 << (slot & 31);
        depths[slot]! += change < 0 ? -1 : 1;
        covering[column] = depths[slot]! > 0 ? covering[column]! | bit : covering[column]! & ~bit;
        current[column] = inks[MOST_LINES - Math.clz32(covering[column])]!;
      }
      picture.set(current, row * columns);
    }
  }
}
