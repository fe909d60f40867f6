/** The pass over a file's rows, which turns them into blocks of columns. */
import { type ColumnValues, type LoadOptions, OK, type ReportView, type Result } from "@pj/base";
import type { TextWindow } from "@pj/format-kit";
import { rowNumberTimes } from "@pj/format-kit/time";
import type { FieldColumn } from "./cells/field-column.js";
import { isCutCell, RowsAbove } from "./cut-cell.js";
import { HeaderDetector } from "./header-detector.js";
import { startsComment } from "./layout/sample-rows.js";
import { NumberRun } from "./number-run.js";
import type { TablePlan } from "./plan-table.js";
import { RowFaults } from "./row-faults.js";
import { RowTokenizer } from "./row-tokenizer.js";
import { type Section, Sections } from "./sections.js";

/** Some rows, with only the columns that have a cell in them. */
export interface Block {
  readonly times: BigInt64Array;
  readonly columns: ReadonlyMap<FieldColumn, ColumnValues>;
}

const ZERO = 48;
const BLOCK_CELLS = 1 << 20;
const MOST_BLOCK_ROWS = 16_384;

/** Reads the rows of data into blocks of columns, and can do so again once it knows them better. */
export class RowReader {
  readonly sections: Sections;
  /** Of the last pass. */
  headers: HeaderDetector;
  /** How many rows have been handed over in blocks. */
  rowCount = 0;
  readonly #plan: TablePlan;
  readonly #options: LoadOptions;
  readonly #blockRows: number;
  #section!: Section;
  #run!: NumberRun;
  #hasComments = false;
  /** Set when the next rows have another time column, and so cannot go into the open block. */
  #nextSection: Section | undefined;
  #above = new RowsAbove(0);
  /** Where to read on after an unusual row. It is that row's start if the window must grow first. */
  #resumeAt = 0;
  #faults = new RowFaults();
  #open: FieldColumn[] = [];
  #row = 0;

  constructor(plan: TablePlan, fileBytes: number, options: LoadOptions) {
    this.#plan = plan;
    this.#options = options;
    this.#blockRows = Math.ceil(Math.min(MOST_BLOCK_ROWS, Math.min(BLOCK_CELLS, fileBytes * 4) / plan.names.length));
    this.sections = new Sections(plan, this.#blockRows, options);
    this.headers = new HeaderDetector(plan.layout);
  }

  /** Reads a few rows, only to learn from them. */
  sample(window: TextWindow, rowCount: number): void {
    this.#rewind();
    const cells = new RowTokenizer(window, this.#plan.layout.delimiter);
    this.#readRows(cells, this.#plan.layout.dataStart, Math.min(rowCount, this.#blockRows));
  }

  /** Reads every row, from a window at the start of the file. `moved` hears how many bytes are done. */
  async readAll(window: TextWindow, take: (block: Block) => Result, moved: (bytes: number) => void): Promise<Result> {
    this.#rewind();
    const { delimiter, dataStart } = this.#plan.layout;
    const cells = new RowTokenizer(window, delimiter);
    // Only to count its bad bytes.
    cells.texts.text(window.bytes, 0, Math.min(dataStart, window.end));
    for (let at = dataStart; ;) {
      if (at < window.end) at = this.#readRows(cells, at, this.#blockRows);
      this.#faults.replacedCount = window.replacedCount + cells.texts.replacedCount;
      const isFull = this.#row === this.#blockRows || this.#nextSection !== undefined;
      if (!isFull && window.isLast) return this.#row > 0 ? take(this.#takeBlock()) : OK;
      // A logger may have set aside more zeros than a line may be long.
      while (at < window.end && window.bytes[at] === 0) at++;
      const done = isFull ? 0 : Math.min(at, window.end);
      const next = isFull ? take(this.#takeBlock()) : await this.#advance(window, done);
      if (!next.ok) return next;
      at -= done;
      moved(window.byteOffsetOf(0));
    }
  }

  /** Chooses types, number marks and the time's unit from the rows so far, and tells whether any was read otherwise. */
  settle(): boolean {
    const [fields, times] = [[...this.sections.fields.keys()], [...this.sections.times.keys()]];
    const retyped = fields.filter((field) => field.settleType());
    const numeric = [...fields.filter(({ type }) => type !== "string"), ...times];
    const proven = new Set(numeric.flatMap(({ notation }) => [...notation.proven]));
    const { delimiter } = this.#plan.layout;
    const remarked = [...fields, ...times].filter(({ notation }) => notation.settle(proven, delimiter));
    return retyped.length > 0 || remarked.length > 0 || this.sections.readers.some(({ misread }) => misread);
  }

  /** Tells of the rows that were damaged, cut off, too short or too long. */
  warn(report: ReportView): void {
    this.#faults.warn(report);
  }

  #rewind(): void {
    for (const field of this.sections.fields.keys()) field.rewind();
    for (const reader of this.sections.readers) reader.rewind();
    this.headers = new HeaderDetector(this.#plan.layout);
    this.#faults = new RowFaults();
    this.#open = [];
    this.#row = this.rowCount = 0;
    this.#above = new RowsAbove(this.#plan.layout.dataStart);
    this.#enter(this.sections.first);
  }

  #enter(section: Section): void {
    const { fields, fieldCells, time, timeCells } = section;
    const { delimiter, valueColumns } = this.#plan.layout;
    for (const [i, field] of fields.entries()) field.cell = fieldCells[i]!;
    this.#section = section;
    this.#nextSection = undefined;
    this.#run = new NumberRun(fields, time, delimiter);
    const isFirst = section === this.sections.first;
    this.#hasComments = isFirst ? valueColumns[0] === 0 : valueColumns.length > 0 && fields[0]?.type !== "string";
    this.#hasComments ||= timeCells[0] === 0;
    this.headers.keyCell = timeCells[0] ?? (isFirst ? (valueColumns[0] ?? 0) : 0);
  }

  #advance(window: TextWindow, done: number): Promise<Result> {
    this.#above.advance(window.bytes, done);
    this.headers.advance(done);
    return window.advance(done);
  }

  /** Reads until the block has `rowEnd` rows or the window has no whole row left, and gives where it stopped. */
  #readRows(cells: RowTokenizer, start: number, rowEnd: number): number {
    const { window } = cells;
    const { bytes, end } = window;
    let { fields, time, width } = this.#section;
    let { keyCell } = this.headers;
    let at = start;
    for (let next; this.#row < rowEnd && at < end && (next = cells.next(at)) >= 0; at = next) {
      // Nearly every row is whole and starts its key cell with a digit. The marks of comments all come before those.
      const isWhole = cells.count === width && keyCell < width && cells.strayQuoteAt < 0 && next <= end;
      if (!isWhole || (bytes[cells.starts[keyCell]!]! ^ ZERO) > 9 || bytes[cells.starts[0]!]! < ZERO) {
        const isData = this.#prepare(cells, at, next);
        next = this.#resumeAt;
        if (next === at || this.#nextSection) return next;
        ({ fields, time, width } = this.#section);
        ({ keyCell } = this.headers);
        if (!isData) continue;
      }
      const row = this.#row;
      if (time && !time.read(cells, row)) {
        next = this.headers.findWithinRow(cells)?.position ?? next;
        continue;
      }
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
      if (knownCount < fields.length || next >= end) continue;
      this.#row = this.#run.read(window, next, this.#row, rowEnd);
      next = this.#run.end;
    }
    return at;
  }

  /** Deals with a row that may be blank, a comment, a header or damaged. Tells whether data is left, and sets `resumeAt`. */
  #prepare(cells: RowTokenizer, start: number, next: number): boolean {
    const section = this.#section;
    this.#resumeAt = next;
    if (cells.isEmptyFrom(0)) return false;
    const found = this.headers.mayStartHeader(cells, start) ? this.headers.find(cells, start) : "none";
    if (found === "unknown") this.#resumeAt = start;
    else if (found !== "none") {
      this.#nextSection = this.sections.below(found);
      if (this.#nextSection.time === section.time || this.#row === 0) this.#enter(this.#nextSection);
      this.#above = new RowsAbove(found.dataStart);
      this.#resumeAt = found.dataStart;
    }
    if (found !== "none" || this.#isComment(cells)) return false;
    const joined = cells.count > section.width ? this.headers.findWithinRow(cells) : undefined;
    if (joined) {
      this.#resumeAt = joined.position;
      return this.#faults.cutAt(cells, section, start, joined.cell);
    }
    const isCut = next > cells.window.end && this.#endsInCutCell(cells, start);
    const isRegular = cells.count === section.width && cells.strayQuoteAt < 0 && !isCut;
    return isRegular || this.#faults.repair(cells, section, start, next, isCut);
  }

  #isComment(cells: RowTokenizer): boolean {
    const first = cells.window.bytes[cells.starts[0]!]!;
    return first < ZERO && first !== 45 && this.#hasComments && !cells.isQuoted(0) && startsComment(cells.text(0));
  }

  /** For the file's last row, if it has no line end. A closing quote shows that a cell is whole. */
  #endsInCutCell(cells: RowTokenizer, rowStart: number): boolean {
    const last = cells.count - 1;
    if (cells.count !== this.#section.width || cells.isQuoted(last)) return false;
    return isCutCell(cells.peek(last), this.#above.lastCells(cells.window.bytes, rowStart, cells.delimiter));
  }

  #takeBlock(): Block {
    const rows = this.#row;
    const times = this.#section.time?.takeBlock(rows) ?? rowNumberTimes(this.rowCount, rows, this.#options);
    const columns = new Map(this.#open.map((field) => [field, field.takeBlock(rows)]));
    this.rowCount += rows;
    this.#open = [];
    this.#row = 0;
    if (this.#nextSection) this.#enter(this.#nextSection);
    return { times, columns };
  }
}
