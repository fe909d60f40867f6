// Turns the time column of a table into nanoseconds, a batch at a time.
import {
  type BitView,
  type ColumnValues,
  createBits,
  isValid,
  type LoadOptions,
  ok,
  type ReportView,
  type Result,
  setBit,
  wordsOf,
} from "@pj/base";
import { chooseTimeColumns, type TimeCandidate } from "./time-column.js";
import { NS_PER, type TimeScale } from "./time-number.js";
import { TimeReader } from "./time-reader.js";

/** The times of a batch of rows. A row whose bit in `validity` is clear has none, and is to be left out. */
export interface RowTimes {
  readonly times: BigInt64Array;
  readonly validity?: BitView | undefined;
}

function cellAt(columns: readonly ColumnValues[], row: number): number | bigint | string {
  const [first, second] = columns;
  if (columns.some(({ validity }) => !isValid(validity, row))) return "";
  const value = first!.values[row]!;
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

/** Gives the times of a table that arrives as batches of typed columns. */
export class TableClock {
  /** The indexes of the columns that hold time, and so are not fields. Empty if the row number is the time. */
  readonly columns: readonly number[];
  readonly #reader: TimeReader;
  readonly #options: LoadOptions;
  readonly #report: Pick<ReportView, "warn">;
  readonly #hasUnit: boolean;
  #isFirstBatch = true;

  private constructor(
    columns: number[],
    reader: TimeReader,
    hasUnit: boolean,
    options: LoadOptions,
    report: Pick<ReportView, "warn">,
  ) {
    this.columns = columns;
    this.#reader = reader;
    this.#hasUnit = hasUnit;
    this.#options = options;
    this.#report = report;
  }

  /** Chooses the time column. Fails if an option is wrong. */
  static create(
    candidates: readonly TimeCandidate[],
    options: LoadOptions,
    report: Pick<ReportView, "warn">,
  ): Result<TableClock> {
    const columns = chooseTimeColumns(candidates, options, report);
    if (!columns.ok) return columns;
    const { name = "", unit } = candidates[columns.value[0] ?? -1] ?? {};
    const reader = TimeReader.create(name, options, unit);
    return reader.ok ? ok(new TableClock(columns.value, reader.value, unit !== undefined, options, report)) : reader;
  }

  /**
   * The times of `rowCount` rows from `firstRow` on, given their values in each of `columns`. Rows without a time are
   * counted as `bad-time`. Fails if nothing in the first batch tells day from month. The times may be the very array that
   * was passed in.
   */
  read(firstRow: number, rowCount: number, timeColumns: readonly ColumnValues[]): Result<RowTimes> {
    if (this.columns.length === 0 || rowCount === 0) {
      return ok({ times: rowNumberTimes(firstRow, rowCount, this.#options) });
    }
    if (this.#isFirstBatch) {
      this.#isFirstBatch = false;
      if (!this.#hasUnit) this.#observe(timeColumns);
      this.#reader.rewind();
      this.#reader.warnOfUnit(this.#report);
    }
    const { values, validity } = timeColumns[0]!;
    const { unit } = this.#reader;
    if (values instanceof BigInt64Array && !validity && scalesWithinInt64(values, unit)) {
      return ok({ times: scaleAll(values, unit) });
    }
    const times = this.#readEach(rowCount, timeColumns);
    this.#reader.warnOfBadTimes(this.#report);
    const checked = this.#reader.check();
    return checked.ok ? ok(times) : checked;
  }

  /** Learns the unit, and the order of day and month. */
  #observe(timeColumns: readonly ColumnValues[]): void {
    const values = timeColumns[0]?.values ?? [];
    // Any one date may tell day from month, but a sample of the numbers tells their unit.
    const runLength = Array.isArray(values) ? values.length : 64;
    const stride = Math.max(runLength, Math.ceil(values.length / 16));
    for (let start = 0; start < values.length; start += stride) {
      const end = Math.min(start + runLength, values.length);
      for (let row = start; row < end; row++) this.#reader.read(cellAt(timeColumns, row));
    }
  }

  #readEach(rowCount: number, timeColumns: readonly ColumnValues[]): RowTimes {
    const times = new BigInt64Array(rowCount);
    const validity = createBits(rowCount);
    let timedCount = 0;
    for (let row = 0; row < rowCount; row++) {
      const time = this.#reader.read(cellAt(timeColumns, row));
      if (time === undefined) continue;
      times[row] = time;
      setBit(validity, row);
      timedCount++;
    }
    return timedCount === rowCount ? { times } : { times, validity };
  }
}

/** Judges by the high words alone, which is quick. Values close to the limit are left to the exact path. */
function scalesWithinInt64(values: BigInt64Array, unit: TimeScale): boolean {
  if (unit === "ns") return true;
  const words = wordsOf(values);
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
