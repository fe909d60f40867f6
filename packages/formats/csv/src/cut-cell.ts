/** Sees that a file ends inside its very last cell, where that cell is shorter than all those above it. */

const LINE_FEED = 10;
const RETURN = 13;
/** How many cells above the last one show its form. */
const MOST_CELLS_ABOVE = 64;
const MOST_PASSED_BYTES = 16_384;
const LONGEST_CELL = 64;
/**
 * A number that is written with no trailing zeros is one digit short a tenth of the time, so it takes this many equal
 * cells to make that a form. Fewer will do where one has such a zero, or more than a digit is missing.
 */
const CELLS_FOR_A_FORM = 20;
const FEWEST_CELLS = 3;
const NUMBER = /^[+-]?\d+((?:[.,]\d*)?(?:e[+-]?\d*)?)$/i;

const shapeOf = (text: string): string => text.replace(/\d/g, "0").replaceAll("+", "-");

/** The last cells of the last lines of some texts. Both come latest first. */
function lastCellsOf(texts: readonly Uint8Array[], delimiter: string): string[] {
  const cells: string[] = [];
  const decoder = new TextDecoder();
  for (const bytes of texts) {
    const isLineEnd = (at: number): boolean => bytes[at] === LINE_FEED || bytes[at] === RETURN;
    for (let at = bytes.length; at > 0 && cells.length < MOST_CELLS_ABOVE;) {
      while (isLineEnd(at - 1)) at--;
      const lineEnd = at;
      while (at > 0 && !isLineEnd(at - 1)) at--;
      const tail = decoder.decode(bytes.subarray(Math.max(at, lineEnd - LONGEST_CELL), lineEnd));
      const parts = delimiter === " " ? tail.trim().split(/\s/) : tail.split(delimiter);
      // A text may start inside the last cell of a line.
      const cell = at > 0 || parts.length > 1 ? parts.at(-1)!.trim() : "";
      if (cell !== "") cells.push(cell);
    }
  }
  return cells;
}

/** The rows below the last header: where they begin in the window, and the last of those that it has passed. */
export class RowsAbove {
  #start: number;
  #passed: Uint8Array = new Uint8Array();

  constructor(start: number) {
    this.#start = start;
  }

  /** To be called before the window drops this many bytes. */
  advance(bytes: Uint8Array, byteCount: number): void {
    if (byteCount > 0) this.#passed = bytes.slice(Math.max(this.#start, byteCount - MOST_PASSED_BYTES), byteCount);
    this.#start = Math.max(0, this.#start - byteCount);
  }

  /** The last cells of the rows above the one at `rowStart`, the latest first. */
  lastCells(bytes: Uint8Array, rowStart: number, delimiter: string): string[] {
    return lastCellsOf([bytes.subarray(this.#start, rowStart), this.#passed], delimiter);
  }
}

/** Whole numbers of one length may well be followed by a smaller one, so this one must also start as they do. */
function isCutInteger(cell: string, above: readonly string[]): boolean {
  const digitCount = (text: string): number => text.replace(/\D/g, "").length;
  const missing = digitCount(above[0]!) - digitCount(cell);
  if (missing < 1 || above.some((each) => digitCount(each) !== digitCount(above[0]!))) return false;
  if (missing === 1 && above.length < CELLS_FOR_A_FORM) return false;
  const starts = above.map((each) => Number(each.slice(0, -missing)));
  return Number(cell) >= Math.min(...starts) && Number(cell) <= Math.max(...starts) + 1;
}

/** Whether a last cell with no line end is only the start of one like those above it, which come latest first. */
export function isCutCell(cell: string, cellsAbove: readonly string[]): boolean {
  if (cellsAbove.length > 0 && cellsAbove.every((each) => /^(?:true|false)$/i.test(each)))
    return /^(?:t|tr|tru|f|fa|fal|fals)$/i.test(cell);
  // A gap in the readings, such as NaN, says nothing of their form.
  const above = cellsAbove.filter((each) => /\d/.test(each));
  if (above.length < FEWEST_CELLS || !/\d/.test(cell)) return false;
  const tails = above.map((each) => NUMBER.exec(each)?.[1]);
  const isNumeric = tails.every((tail) => tail !== undefined);
  if (isNumeric && /[.,e+-]$/i.test(cell) && above.every((each) => /\d$/.test(each))) return true;
  if (isNumeric && tails.every((tail) => tail === "")) return /^[+-]?\d+$/.test(cell) && isCutInteger(cell, above);
  // Of a number, the form is what follows its whole part. Of a date or a time, it is all of it.
  const [form, ...others] = (isNumeric ? tails : above).map(shapeOf);
  const own = isNumeric ? NUMBER.exec(cell)?.[1] : cell;
  if (own === undefined || own.length >= form!.length || !form!.startsWith(shapeOf(own))) return false;
  const missingDigits = form!.slice(own.length).replace(/\D/g, "").length;
  const isSure = above.length >= CELLS_FOR_A_FORM || missingDigits > 2 || above.some((each) => /\D\d*0$/.test(each));
  return isSure && others.every((other) => other === form);
}
