import { type ColumnValues, type LoadOptions, OK, type ReportView, type Result } from "@pj/base";
import type { TextWindow } from "@pj/format-kit/internal/text";
import { rowNumberTimes } from "@pj/format-kit/internal/time";
import { FieldColumn } from "./cells/field-column.js";
import { TimeColumn } from "./cells/time-column.js";
import { startsComment } from "./layout/sample-rows.js";
import { NumberRun } from "./number-run.js";
import type { TablePlan } from "./plan-table.js";
import { RowFaults } from "./row-faults.js";
import { RowTokenizer } from "./row-tokenizer.js";

/** Some rows, with only the columns that have a cell in them. */
export interface Block {
  readonly times: BigInt64Array;
  readonly columns: ReadonlyMap<FieldColumn, ColumnValues>;
}

const BLOCK_CELLS = 1 << 20;
const MOST_BLOCK_ROWS = 16_384;

/** Reads the rows of data into blocks of columns, and can do so again once it knows them better. */
export class RowReader {
  readonly fields: readonly FieldColumn[];
  readonly time: TimeColumn | undefined;
  /** How many rows have been handed over in blocks. */
  rowCount = 0;
  readonly #plan: TablePlan;
  readonly #options: LoadOptions;
  readonly #blockRows: number;
  readonly #hasComments: boolean;
  readonly #run: NumberRun;
  #faults = new RowFaults();
  #open: FieldColumn[] = [];
  #row = 0;

  constructor(plan: TablePlan, fileBytes: number, options: LoadOptions) {
    const { names, time, layout } = plan;
    this.#plan = plan;
    this.#options = options;
    this.#blockRows = Math.ceil(Math.min(MOST_BLOCK_ROWS, Math.min(BLOCK_CELLS, fileBytes * 4) / names.length));
    this.#hasComments = layout.valueColumns[0] === 0;
    this.time = time && new TimeColumn(time.cells, time.reader, this.#blockRows);
    const cells = [...names.keys()].filter((cell) => !time?.cells.includes(cell));
    this.fields = cells.map((cell) => new FieldColumn(cell, this.#blockRows));
    this.#run = new NumberRun(this.fields, this.time, layout.delimiter);
  }

  /** Reads a few rows, only to learn from them. */
  sample(window: TextWindow, rowCount: number): void {
    const cells = new RowTokenizer(window, this.#plan.layout.delimiter);
    this.#readRows(cells, this.#plan.layout.dataStart, Math.min(rowCount, this.#blockRows));
  }

  /** Reads every row, from a window at the start of the file. `moved` hears how many bytes are done. */
  async readAll(window: TextWindow, take: (block: Block) => Result, moved: (bytes: number) => void): Promise<Result> {
    this.#rewind();
    const cells = new RowTokenizer(window, this.#plan.layout.delimiter);
    for (let at = this.#plan.layout.dataStart; ;) {
      if (at < window.end) at = this.#readRows(cells, at, this.#blockRows);
      const isFull = this.#row === this.#blockRows;
      if (!isFull && window.isLast) return this.#row > 0 ? take(this.#takeBlock()) : OK;
      // A logger may have set aside more zeros than a line may be long.
      while (at < window.end && window.bytes[at] === 0) at++;
      const done = isFull ? 0 : Math.min(at, window.end);
      const next = isFull ? take(this.#takeBlock()) : await window.advance(done);
      if (!next.ok) return next;
      at -= done;
      moved(window.byteOffsetOf(0));
    }
  }

  /** Chooses types, number marks and the time's unit from the rows so far, and tells whether any was read otherwise. */
  settle(): boolean {
    const notations = [...this.fields, ...(this.time ? [this.time] : [])].map(({ notation }) => notation);
    const retyped = this.fields.filter((field) => field.settleType());
    const numeric = this.fields.filter(({ type }) => type !== "string").map(({ notation }) => notation);
    const proven = new Set([...numeric, this.time?.notation].flatMap((notation) => [...(notation?.proven ?? [])]));
    const remarked = notations.filter((notation) => notation.settle(proven, this.#plan.layout.delimiter));
    return retyped.length > 0 || remarked.length > 0 || this.time?.reader.misread === true;
  }

  /** Tells of the rows that were damaged, cut off, too short or too long. */
  warn(report: ReportView): void {
    this.#faults.warn(report, this.#plan.names.length);
  }

  #rewind(): void {
    for (const field of this.fields) field.rewind();
    this.time?.reader.rewind();
    this.#faults = new RowFaults();
    this.#open = [];
    this.#row = this.rowCount = 0;
  }

  /** Reads until the block has `rowEnd` rows or the window has no whole row left, and gives where it stopped. */
  #readRows(cells: RowTokenizer, start: number, rowEnd: number): number {
    const { window } = cells;
    const { fields, time } = this;
    const width = this.#plan.names.length;
    let at = start;
    for (let next; this.#row < rowEnd && at < window.end && (next = cells.next(at)) >= 0; at = next) {
      if (cells.isEmptyFrom(0) || this.#isComment(cells)) continue;
      const isRegular = cells.count === width && cells.strayQuoteAt < 0;
      if (!isRegular && !this.#faults.mend(cells, this.#plan, at, next)) continue;
      const row = this.#row;
      if (time && !time.read(cells, row)) continue;
      let knownCount = 0;
      const { starts, ends, numbers, shapes, count } = cells;
      for (let i = 0; i < fields.length; i++) {
        const field = fields[i]!;
        const { cell } = field;
        if (cell >= count) break;
        if ((shapes[cell]! & field.knownShapes) !== 0) {
          field.storeKnown(numbers[cell]!, row);
          knownCount++;
        } else if (starts[cell] !== ends[cell] && field.read(cells, row)) this.#open.push(field);
      }
      this.#row++;
      // A row of nothing but known numbers is most likely followed by more.
      if (knownCount < fields.length || next >= window.end) continue;
      this.#row = this.#run.read(window, next, this.#row, rowEnd);
      next = this.#run.end;
    }
    return at;
  }

  #isComment(cells: RowTokenizer): boolean {
    const first = cells.window.bytes[cells.starts[0]!]!;
    // `#`, `%` and `/` all come before the digits.
    return first < 48 && first !== 45 && this.#hasComments && !cells.isQuoted(0) && startsComment(cells.text(0));
  }

  #takeBlock(): Block {
    const rows = this.#row;
    const times = this.time?.takeBlock(rows) ?? rowNumberTimes(this.rowCount, rows, this.#options);
    const columns = new Map(this.#open.map((field) => [field, field.takeBlock(rows)]));
    this.rowCount += rows;
    this.#open = [];
    this.#row = 0;
    return { times, columns };
  }
}
