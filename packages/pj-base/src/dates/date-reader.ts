// Turns date text into nanoseconds: a column of a table, a field of a message, or a time that a user has typed.
import type { LoadOptions } from "../plugin/load-options.js";
import { fail, OK, ok, type Result } from "../result.js";
import { isTimestamp, type Timestamp } from "../time.js";
import { type CalendarDate, type DateParts, parseDateParts } from "./date-parts.js";
import { compileDatePattern } from "./date-pattern.js";
import { findTimeZone, type ToUtc } from "./time-zone.js";

const HOUR = 3600;
const DAY = 24 * HOUR;

function secondsAtMidnight(year: number, month: number, day: number): number | undefined {
  if (year < 1677 || year > 2262 || month < 1 || month > 12 || day < 1) return undefined;
  const ms = Date.UTC(year, month - 1, day);
  return day <= 28 || ms < Date.UTC(year, month, 1) ? ms / 1000 : undefined;
}

/**
 * Reads the date text of one column, in row order. Whether `03/04/2025` has the day first is told by other rows, so a
 * caller reads them all and then asks `settle` whether that reading stands.
 */
export class DateReader {
  /** Takes text apart, by `timeFormat` if there is one. */
  readonly parse: (text: string) => DateParts | undefined;
  readonly #toUtc: ToUtc;
  #monthFirst = false;
  #hasPlainDates = false;
  #dayFirstCount = 0;
  #monthFirstCount = 0;
  #doubtful: { text: string; date: CalendarDate } | undefined;
  #previousSeconds = -Infinity;
  #secondsPassed = 0;
  #lastDate = -1;
  #lastMidnight: number | undefined;

  private constructor(parse: (text: string) => DateParts | undefined, toUtc: ToUtc) {
    this.parse = parse;
    this.#toUtc = toUtc;
  }

  /** Fails if `timeFormat` or `timeZone` is wrong. */
  static create(options: Pick<LoadOptions, "timeFormat" | "timeZone">): Result<DateReader> {
    const parse = options.timeFormat === undefined ? ok(parseDateParts) : compileDatePattern(options.timeFormat);
    if (!parse.ok) return parse;
    const zone = findTimeZone(options.timeZone ?? "UTC");
    return zone.ok ? ok(new DateReader(parse.value, zone.value)) : zone;
  }

  /** Gives `undefined` for text that is no date, and for a time outside int64. */
  read(text: string): Timestamp | undefined {
    const parts = this.parse(text);
    if (!parts) return undefined;
    const { date, clock = { seconds: 0, nanoseconds: 0 }, offsetSeconds } = parts;
    if (!date?.separator) this.#hasPlainDates = true;
    let seconds: number;
    if (date) {
      if (date.separator) this.#noteOrder(text, date);
      const swaps = date.separator !== undefined && this.#monthFirst;
      const midnight = this.#midnight(date.year, swaps ? date.day : date.month, swaps ? date.month : date.day);
      if (midnight === undefined || clock.seconds > DAY) return undefined;
      const local = midnight + clock.seconds;
      seconds = offsetSeconds === undefined ? this.#toUtc(local, this.#previousSeconds) : local - offsetSeconds;
    } else seconds = this.#runOn(clock.seconds, parts.lacksHours ? HOUR : DAY) - (offsetSeconds ?? 0);
    if (date) this.#previousSeconds = seconds;
    const time = BigInt(seconds) * 1_000_000_000n + BigInt(clock.nanoseconds);
    return isTimestamp(time) ? time : undefined;
  }

  /** Whether the rows so far had day and month in the other order than they were read in. */
  get misread(): boolean {
    return this.#monthFirstCount > this.#dayFirstCount !== this.#monthFirst;
  }

  /** Whether dates have been read, and further ones are unlikely to change how. */
  get hasEvidence(): boolean {
    return this.#hasPlainDates || this.#dayFirstCount + this.#monthFirstCount > 0;
  }

  /** Takes the order of day and month from the rows so far, and starts again from the first row. */
  rewind(): void {
    this.#monthFirst = this.#monthFirstCount > this.#dayFirstCount;
    this.#previousSeconds = -Infinity;
    this.#secondsPassed = 0;
  }

  /** Fails if nothing in the rows so far told day from month, or if they tell both ways. */
  settle(): Result {
    const fewer = Math.min(this.#dayFirstCount, this.#monthFirstCount);
    const more = Math.max(this.#dayFirstCount, this.#monthFirstCount);
    if (!this.#doubtful || more > 4 * fewer) return OK;
    const { text, date } = this.#doubtful;
    const doubt = `"${text}" may be day ${date.day} of month ${date.month} or day ${date.month} of month ${date.day}`;
    const [dayFirst, monthFirst] = ["%d_%m_%Y", "%m_%d_%Y"].map((order) => order.replaceAll("_", date.separator!));
    return fail(
      "ambiguous-date",
      `${doubt}; pass \`timeFormat\`, as in "${dayFirst} %H:%M:%S" or "${monthFirst} %H:%M:%S"`,
    );
  }

  #midnight(year: number, month: number, day: number): number | undefined {
    const date = year * 10_000 + month * 100 + day;
    if (date !== this.#lastDate) this.#lastMidnight = secondsAtMidnight(year, month, day);
    this.#lastDate = date;
    return this.#lastMidnight;
  }

  #noteOrder(text: string, date: CalendarDate): void {
    if (date.day > 12 && date.month <= 12) this.#dayFirstCount++;
    else if (date.month > 12 && date.day <= 12) this.#monthFirstCount++;
    else if (date.day !== date.month && date.day <= 12) this.#doubtful ??= { text, date };
  }

  /** A clock with no date that falls from near the end of its period to near the start has come round. */
  #runOn(seconds: number, period: number): number {
    if (this.#previousSeconds < period && this.#previousSeconds - seconds > period * 0.75)
      this.#secondsPassed += period;
    this.#previousSeconds = seconds;
    return this.#secondsPassed + seconds;
  }
}
