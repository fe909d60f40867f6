import type { TextWindow } from "@pj/format-kit";
import type { FieldColumn } from "./cells/field-column.js";
import { readShortNumber } from "./cells/short-number.js";
import type { TimeColumn } from "./cells/time-column.js";

const LINE_FEED = 10;
const RETURN = 13;
const COMMA = 44;

/**
 * The quick way through the commonest table: rows in which every cell is a number of a shape that its column knows. They
 * go from bytes to blocks in one step, and are counted once for the whole run. Any other row ends the run.
 */
export class NumberRun {
  /** Where the last run ended in the window. */
  end = 0;
  readonly #fields: readonly FieldColumn[];
  readonly #time: TimeColumn | undefined;
  /** By cell; `undefined` at the time. */
  readonly #cells: (FieldColumn | undefined)[];
  readonly #delimiter: number;
  readonly #shape = new Uint8Array(1);

  constructor(fields: readonly FieldColumn[], time: TimeColumn | undefined, width: number, delimiter: string) {
    this.#fields = fields;
    this.#time = time;
    this.#cells = Array.from({ length: width }, () => undefined);
    for (const field of fields) this.#cells[field.cell] = field;
    this.#delimiter = delimiter.charCodeAt(0);
  }

  /** Reads from `start` into the rows from `rowStart` up to `rowEnd`, and gives the first row that it has not filled. */
  read({ bytes, end }: TextWindow, start: number, rowStart: number, rowEnd: number): number {
    let row = rowStart;
    let at = start;
    // Where commas are both, only quotes tell a decimal mark from a delimiter.
    const rowLimit = this.#time?.notation.point === this.#delimiter ? rowStart : rowEnd;
    for (
      let lineEnd;
      row < rowLimit && at < end && (lineEnd = this.#readRow(bytes, at, row)) >= 0 && lineEnd + 1 < end;
      row++
    ) {
      at = bytes[lineEnd] === RETURN && bytes[lineEnd + 1] === LINE_FEED ? lineEnd + 2 : lineEnd + 1;
    }
    this.end = at;
    if (row > rowStart) for (const field of this.#fields) field.countKnown(rowStart, row);
    return row;
  }

  /** Gives the position of the row's line end, or -1 if the row is of another kind. */
  #readRow(bytes: Uint8Array, start: number, row: number): number {
    const cells = this.#cells;
    const delimiter = this.#delimiter;
    const comma = delimiter === COMMA ? -1 : COMMA;
    const shape = this.#shape;
    let at = start;
    for (let cell = 0; ; at++) {
      const field = cells[cell];
      if (field) {
        if (field.knownShapes === 0) return -1;
        at = readShortNumber(bytes, at, comma, field.floats, row, shape, 0);
        if ((shape[0]! & field.knownShapes) === 0) return -1;
      } else if ((at = this.#time!.readNumber(bytes, at, delimiter, row)) < 0) return -1;
      if (++cell === cells.length) return bytes[at] === LINE_FEED || bytes[at] === RETURN ? at : -1;
      if (bytes[at] !== delimiter) return -1;
    }
  }
}
