// Reads a time field, whether it holds numbers or dates, and counts what it cannot read.
import { DateReader, fail, type LoadOptions, ok, type ReportView, type Result, type Timestamp } from "@pj/base";
import type { DecimalScanner } from "../text/decimal-scanner.js";
import { isDayNumber, spellDayNumber } from "./day-numbers.js";
import { isDecimal, timeOfDecimal, timeOfNumber, type TimeScale } from "./time-number.js";
import { TimeUnitFinder } from "./time-unit.js";

const POWERS_TO_NS: Partial<Record<TimeScale, number>> = { s: 9, ms: 6, us: 3, ns: 0 };
/** This many stamps tell whether seconds were a doubtful guess at their unit. */
const STAMPS_TO_JUDGE = 3;

/**
 * Reads the cells of one time column, in row order. The unit, and the order of day and month, depend on all the rows:
 * a caller reads a few and calls `rewind`, then reads them all, and does so again only if they were `misread`.
 */
export class TimeReader {
  readonly #name: string;
  readonly #dates: DateReader;
  readonly #finder: TimeUnitFinder;
  readonly #hasFormat: boolean;
  #unit: TimeScale = "s";
  #power: number | undefined;
  #lastSize = 0;
  #expectedCount = 0;
  #badCount = 0;
  #badExample = "";

  private constructor(name: string, dates: DateReader, options: LoadOptions, typeUnit?: TimeScale) {
    this.#name = name;
    this.#dates = dates;
    this.#finder = new TimeUnitFinder(name, { timeUnit: typeUnit ?? options.timeUnit });
    this.#hasFormat = options.timeFormat !== undefined;
    this.rewind();
  }

  /** `typeUnit` is the unit that the column's type gives. Fails if `timeFormat` or `timeZone` is wrong. */
  static create(name: string, options: LoadOptions, typeUnit?: TimeScale): Result<TimeReader> {
    const dates = DateReader.create(options);
    return dates.ok ? ok(new TimeReader(name, dates.value, options, typeUnit)) : dates;
  }

  /** The unit that numbers are being read in. */
  get unit(): TimeScale {
    return this.#unit;
  }

  /** Whether the rows so far call for another unit, or another order of day and month, than they were read with. */
  get misread(): boolean {
    return this.#finder.unit() !== this.#unit || this.misreadDates;
  }

  /** The part of `misread` that is about dates, which is cheap enough to ask after every row. */
  get misreadDates(): boolean {
    return this.#dates.misread;
  }

  /** Whether the rows so far have shown how to read the column, as zeros and `01/01/2025` do not. */
  get hasEvidence(): boolean {
    return this.#finder.hasEvidence || this.#dates.hasEvidence;
  }

  /**
   * For messages, which cannot be read again: call it with each stamp before reading that. The unit follows the stamp's
   * size, but a clock that only runs on past one of the thresholds keeps its own.
   */
  expect(stamp: number, report: Pick<ReportView, "warn">): void {
    const size = Math.abs(stamp);
    if (!(size < 2 * this.#lastSize && 2 * size > this.#lastSize)) this.#setUnit(this.#finder.unitAt(size));
    this.#lastSize = size;
    if (++this.#expectedCount !== STAMPS_TO_JUDGE) return;
    this.#finder.observe(stamp);
    this.warnOfUnit(report);
  }

  /** Starts again from the first row, with what the rows so far have shown. */
  rewind(): void {
    this.#setUnit(this.#finder.unit());
    this.#dates.rewind();
    this.#badCount = 0;
    this.#badExample = "";
  }

  /** Reads a number or a date. What is neither, or does not fit int64, is counted and gives `undefined`. */
  read(cell: number | bigint | string): Timestamp | undefined {
    let time: Timestamp | undefined;
    if (this.#hasDayNumber(cell)) {
      this.#finder.observe(Number.parseFloat(String(cell)));
      time = this.#dates.read(spellDayNumber(String(cell)));
    } else if (typeof cell !== "string") {
      this.#finder.observe(Number(cell));
      time = timeOfNumber(cell, this.#unit);
    } else if (isDecimal(cell) && !(this.#hasFormat && this.#dates.parse(cell))) {
      this.#finder.observe(Number(cell));
      time = timeOfDecimal(cell, this.#unit);
    } else time = this.#dates.read(cell);
    if (time === undefined) {
      this.#badCount++;
      this.#badExample ||= String(cell).slice(0, 60);
    }
    return time;
  }

  /**
   * The quick way for the number that a scanner has just read: writes it as element `index` of a `BigInt64Array` that
   * is seen as words. On `false`, pass its text to `read`.
   */
  readScanned(scanner: DecimalScanner, words: Int32Array, index: number): boolean {
    if (this.#power === undefined || !scanner.writeInt64(words, index, this.#power)) return false;
    this.#finder.observe(scanner.value);
    return true;
  }

  /** Fails if nothing has told day from month, or if there were rows and `timedRowCount` is 0. */
  check(timedRowCount?: number): Result {
    const settled = this.#dates.settle();
    if (!settled.ok || timedRowCount !== 0 || this.#badCount === 0) return settled;
    return fail("bad-time", `in every row, ${this.#complaint()}, or pass \`rowTime: true\``);
  }

  /** Gives `bad-time` for the cells that could not be read since the last call. */
  warnOfBadTimes(report: Pick<ReportView, "warn">): void {
    if (this.#badCount > 0) report.warn("bad-time", `left out rows whose ${this.#complaint()}`, this.#badCount);
    this.#badCount = 0;
  }

  /** Gives `time-unit-guessed` if the unit is in doubt. */
  warnOfUnit(report: Pick<ReportView, "warn">): void {
    this.#finder.warnIfDoubtful(report);
  }

  /** Whether a cell is a day number, alone or before a time of day. */
  #hasDayNumber(cell: number | bigint | string): boolean {
    if (this.#hasFormat) return false;
    if (typeof cell === "string" && cell[5] === " ") return isDayNumber(this.#name, Number(cell.slice(0, 5)));
    return this.#finder.countsDayNumbers(this.#unit) && (typeof cell !== "string" || isDecimal(cell));
  }

  #setUnit(unit: TimeScale): void {
    this.#unit = unit;
    this.#power = this.#hasFormat ? undefined : POWERS_TO_NS[unit];
  }

  #complaint(): string {
    const example = this.#badExample;
    const options = isDecimal(example)
      ? "`timeUnit` and `timeFormat`"
      : example
        ? "`timeFormat` and `timeColumn`"
        : "`timeColumn`";
    return `"${this.#name}" cannot be read as a time (${example ? `"${example}"` : "it is empty"}); check ${options}`;
  }
}
