// The fast path for rows that hold nothing but numbers.
import type { TextWindow } from "@pj/format-kit";
import type { FieldColumn } from "./cells/field-column.js";
import { lastShape, readShortNumbers } from "./cells/short-number.js";
import type { TimeColumn } from "./cells/time-column.js";

const LINE_FEED = 10;
const RETURN = 13;

/** The fields on one side of the time. */
class ColumnGroup {
  readonly fields: readonly FieldColumn[];
  readonly blocks: Float64Array[];
  readonly shapes: Uint8Array;

  constructor(fields: readonly FieldColumn[]) {
    this.fields = fields;
    this.blocks = fields.map((field) => field.floats);
    this.shapes = new Uint8Array(fields.length);
  }

  refresh(): void {
    for (let i = 0; i < this.fields.length; i++) {
      this.blocks[i] = this.fields[i]!.floats;
      this.shapes[i] = this.fields[i]!.knownShapes;
    }
  }

  /** Gives the position after the last number, or -1 if one is not of a known shape. */
  read(bytes: Uint8Array, start: number, delimiter: number, row: number): number {
    const { blocks, shapes } = this;
    const end = readShortNumbers(bytes, start, delimiter, blocks, row, shapes);
    return (lastShape[0]! & shapes[blocks.length - 1]!) === 0 ? -1 : end;
  }
}

/**
 * The quick way through the commonest table: rows in which every cell is a number of a shape that its column knows. They
 * go from bytes to blocks in one step, and are counted once for the whole run. Any other row ends the run.
 */
export class NumberRun {
  /** Where the last run ended in the window. */
  end = 0;
  readonly #fields: readonly FieldColumn[];
  readonly #time: TimeColumn | undefined;
  readonly #before: ColumnGroup;
  readonly #after: ColumnGroup;
  readonly #delimiter: number;

  constructor(fields: readonly FieldColumn[], time: TimeColumn | undefined, delimiter: string) {
    this.#fields = fields;
    this.#time = time;
    this.#before = new ColumnGroup(fields.filter(({ cell }, i) => time && cell === i));
    this.#after = new ColumnGroup(fields.slice(this.#before.fields.length));
    this.#delimiter = delimiter.charCodeAt(0);
  }

  /**
   * Reads from `start` into the rows from `rowStart` up to `rowEnd`, and gives the first row that it has not filled.
   * Every field must have a block of float64 open.
   */
  read({ bytes, end }: TextWindow, start: number, rowStart: number, rowEnd: number): number {
    this.end = start;
    // Where commas are both, only quotes tell a decimal mark from a delimiter.
    if (this.#time?.notation.point === this.#delimiter) return rowStart;
    this.#before.refresh();
    this.#after.refresh();
    let row = rowStart;
    for (; row < rowEnd; row++) {
      const at = this.#readCells(bytes, this.end, row);
      if (at < 0 || at + 1 >= end || (bytes[at] !== LINE_FEED && bytes[at] !== RETURN)) break;
      this.end = bytes[at] === RETURN && bytes[at + 1] === LINE_FEED ? at + 2 : at + 1;
    }
    if (row > rowStart) for (const field of this.#fields) field.countKnown(rowStart, row);
    return row;
  }

  /** Gives the position after the row's last cell, or -1 if the row is of another kind. */
  #readCells(bytes: Uint8Array, start: number, row: number): number {
    const delimiter = this.#delimiter;
    const before = this.#before;
    const after = this.#after;
    let at = start;
    if (before.blocks.length > 0) {
      at = before.read(bytes, at, delimiter, row);
      if (at < 0 || bytes[at++] !== delimiter) return -1;
    }
    if (this.#time) {
      at = this.#time.readNumber(bytes, at, delimiter, row);
      if (at < 0 || after.blocks.length === 0) return at;
      if (bytes[at++] !== delimiter) return -1;
    }
    return after.read(bytes, at, delimiter, row);
  }
}
