import {
  type BitView,
  type ColumnValues,
  createBits,
  getBit,
  type LoadOptions,
  ok,
  type ReportView,
  type Result,
  setBit,
  type Timestamp,
} from "@pj/base";
import { DateReader } from "./date-reader.js";
import { chooseTimeColumns, type TimeCandidate } from "./time-column.js";
import { isDecimal, NS_PER, timeOfDecimal, timeOfNumber, type TimeScale } from "./time-number.js";
import { TimeUnitFinder } from "./time-unit.js";

/** The times of a batch of rows. A row whose bit in `validity` is clear has none, and is to be left out. */
export interface RowTimes {
  readonly times: BigInt64Array;
  readonly validity?: BitView | undefined;
}

type Cell = number | bigint | string | undefined;

function cellAt(columns: readonly ColumnValues[], row: number): Cell {
  const [first, second] = columns;
  if (columns.some(({ validity }) => validity && !getBit(validity, row))) return undefined;
  const value = first!.values[row];
  if (typeof value !== "string") return value;
  return second ? `${value.trim()} ${String(second.values[row]).trim()}` : value.trim();
}

/** The times of `rowCount` rows from `firstRow` on, when the row number is the time. */
export function rowNumberTimes(firstRow: number, rowCount: number, options: LoadOptions): BigInt64Array {
  const step = BigInt(NS_PER[options.timeUnit ?? "s"]);
  const times = new BigInt64Array(rowCount);
  for (let row = 0; row < rowCount; row++) times[row] = BigInt(firstRow + row) * step;
  return times;
}

/** Gives `bad-time` for rows that were left out. `example` is what one of them held in place of a time. */
export function warnOfBadTimes(report: Pick<ReportView, "warn">, name: string, example: string, count: number): void {
  const remedy = isDecimal(example) ? "; check --time-unit" : example && "; check --time-column and --time-format";
  const held = example ? `such as "${example.slice(0, 60)}"` : "as it is empty";
  report.warn("bad-time", `left out rows whose "${name}" cannot be read as a time, ${held}${remedy}`, count);
}

/** Gives the times of a table that arrives as batches of typed columns. */
export class TableClock {
  /** The indexes of the columns that hold time, and so are not fields. Empty if the row number is the time. */
  readonly columns: readonly number[];
  readonly #column: TimeCandidate | undefined;
  readonly #options: LoadOptions;
  readonly #report: Pick<ReportView, "warn">;
  readonly #dates: DateReader;
  readonly #finder: TimeUnitFinder;
  #unit: TimeScale | undefined;
  #observed = false;
  #rowsRead = 0;
  #badExample: string | undefined;

  private constructor(
    candidates: readonly TimeCandidate[],
    columns: number[],
    dates: DateReader,
    options: LoadOptions,
    report: Pick<ReportView, "warn">,
  ) {
    this.columns = columns;
    this.#column = candidates[columns[0] ?? -1];
    this.#dates = dates;
    this.#options = options;
    this.#report = report;
    this.#finder = new TimeUnitFinder(this.#column?.name ?? "", options);
  }

  /** Chooses the time column. Fails if an option is wrong. */
  static create(
    candidates: readonly TimeCandidate[],
    options: LoadOptions,
    report: Pick<ReportView, "warn">,
  ): Result<TableClock> {
    const columns = chooseTimeColumns(candidates, options, report);
    if (!columns.ok) return columns;
    const dates = DateReader.create(options);
    return dates.ok ? ok(new TableClock(candidates, columns.value, dates.value, options, report)) : dates;
  }

  /**
   * Shows a batch of the time columns ahead of the first `read`, so that the unit and the order of day and month come
   * from more rows. Without it they come from the first batch that is read.
   */
  observe(timeColumns: readonly ColumnValues[]): void {
    this.#observed = true;
    if (!this.#column || this.#column.unit) return;
    for (let row = 0; row < timeColumns[0]!.values.length; row++) {
      const cell = cellAt(timeColumns, row);
      if (typeof cell === "string" && this.#isDate(cell)) this.#dates.read(cell);
      else if (cell !== undefined) this.#finder.observe(Number(cell));
    }
  }

  /**
   * The times of the next `rowCount` rows, given their values in each of `columns`. Rows without a time are counted as
   * `bad-time`. Fails if nothing tells day from month. The times may be the very array that was passed in.
   */
  read(rowCount: number, timeColumns: readonly ColumnValues[]): Result<RowTimes> {
    const firstRow = this.#rowsRead;
    this.#rowsRead += rowCount;
    if (!this.#column || rowCount === 0) return ok({ times: rowNumberTimes(firstRow, rowCount, this.#options) });
    if (!this.#unit) {
      if (!this.#observed) this.observe(timeColumns);
      this.#dates.rewind();
      this.#unit = this.#column.unit ?? this.#finder.unit();
      this.#finder.warnIfDoubtful(this.#report);
    }
    const { values, validity } = timeColumns[0]!;
    if (values instanceof BigInt64Array && !validity && scalesWithinInt64(values, this.#unit)) {
      return ok({ times: scaleAll(values, this.#unit) });
    }
    const times = this.#readEach(rowCount, timeColumns, this.#unit);
    const settled = this.#dates.settle();
    return settled.ok ? ok(times) : settled;
  }

  #isDate(text: string): boolean {
    return !isDecimal(text) || (this.#options.timeFormat !== undefined && this.#dates.parse(text) !== undefined);
  }

  #timeOf(cell: Cell, unit: TimeScale): Timestamp | undefined {
    if (typeof cell === "string") return this.#isDate(cell) ? this.#dates.read(cell) : timeOfDecimal(cell, unit);
    return cell === undefined ? undefined : timeOfNumber(cell, unit);
  }

  #readEach(rowCount: number, timeColumns: readonly ColumnValues[], unit: TimeScale): RowTimes {
    const times = new BigInt64Array(rowCount);
    const validity = createBits(rowCount);
    let badCount = 0;
    for (let row = 0; row < rowCount; row++) {
      const cell = cellAt(timeColumns, row);
      const time = this.#timeOf(cell, unit);
      if (time === undefined) {
        this.#badExample ??= String(cell ?? "");
        badCount++;
      } else {
        times[row] = time;
        setBit(validity, row);
      }
    }
    if (badCount === 0) return { times };
    warnOfBadTimes(this.#report, this.#column!.name, this.#badExample!, badCount);
    return { times, validity };
  }
}

/** Judges by the high words alone, which is quick. Values close to the limit are left to the exact path. */
function scalesWithinInt64(values: BigInt64Array, unit: TimeScale): boolean {
  if (unit === "ns") return true;
  const words = new Int32Array(values.buffer, values.byteOffset, values.length * 2);
  const bound = Math.floor(2 ** 31 / NS_PER[unit]);
  for (let i = 1; i < words.length; i += 2) if (words[i]! >= bound || words[i]! < -bound) return false;
  return true;
}

function scaleAll(values: BigInt64Array, unit: TimeScale): BigInt64Array {
  if (unit === "ns") return values;
  const factor = BigInt(NS_PER[unit]);
  const times = new BigInt64Array(values.length);
  for (let i = 0; i < values.length; i++) times[i] = BigInt.asIntN(64, values[i]! * factor);
  return times;
}
