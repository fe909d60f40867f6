// Chooses the column of a table, or the field of a stream, that holds its time.

import {
  type DateParts,
  DateReader,
  fail,
  ok,
  parseDateParts,
  type ParserOptions,
  type ReportView,
  type Result,
} from "@pj/base";
import { isPlainlyReading, movesLikeClock } from "./clock-shape.js";
import { isDayNumber } from "./day-numbers.js";
import { isCounterName, isPartName, isStampName, isTimeName, unitOfName } from "./time-names.js";
import { isDecimal, type TimeScale } from "./time-number.js";

/** How many of the first rows the choice goes by. */
export const ROWS_TO_CHOOSE = 200;

/** A column of a table, as far as finding its time needs to know it. */
export interface TimeCandidate {
  readonly name: string;
  /** `timestamp` is a type that holds instants. `other` cannot be a time, as a bool or a list cannot. */
  readonly kind: "timestamp" | "number" | "text" | "other";
  /** The unit that its type gives: that of a timestamp, a date, a time of day or a duration. */
  readonly unit?: TimeScale | undefined;
  /** The first cells of a text column; a few dozen are enough. */
  readonly texts?: readonly string[] | undefined;
  /** The first values of a column of numbers. */
  readonly numbers?: readonly number[] | undefined;
}

type Content = "timestamp" | "number" | "date-time" | "date" | "clock" | "nothing" | "other";

/** The first values of a column, of those that are numbers. */
function numbersOf({ texts = [], numbers }: TimeCandidate): readonly number[] {
  return numbers?.length ? numbers : texts.filter(isDecimal).map(Number);
}

/** Takes a spreadsheet's day numbers for dates, and fractions of a day right after them for their time of day. */
function withDayNumbers(columns: readonly TimeCandidate[], contents: Content[]): Content[] {
  const holds = (i: number, test: (value: number) => boolean): boolean => {
    const numbers = contents[i] === "number" && !columns[i]!.unit ? numbersOf(columns[i]!) : [];
    return numbers.length > 0 && numbers.every(test);
  };
  for (const [i, { name }] of columns.entries()) {
    if (!holds(i, (value) => isDayNumber(name, value))) continue;
    contents[i] = holds(i, Number.isInteger) ? "date" : "date-time";
    const isFraction = holds(i + 1, (value) => value >= 0 && value < 1) && isTimeName(columns[i + 1]!.name);
    if (contents[i] === "date" && isFraction) contents[i + 1] = "clock";
  }
  return contents;
}

function contentOf(column: TimeCandidate, parse: (text: string) => DateParts | undefined): Content {
  if (column.kind !== "text") return column.kind;
  const texts = (column.texts ?? []).map((text) => text.trim()).filter(Boolean);
  if (texts.length === 0) return "nothing";
  const dates = texts.map((text) => parse(text) ?? parseDateParts(text)).filter((parts) => parts !== undefined);
  if (dates.length * 2 < texts.length) return texts.filter(isDecimal).length * 2 >= texts.length ? "number" : "other";
  if (!dates.some(({ date }) => date)) return "clock";
  return dates.some(({ clock }) => clock) ? "date-time" : "date";
}

/** Whether a column's first values leave it possible that it is a clock. */
function mayBeClock(column: TimeCandidate, content: Content): boolean {
  if (content !== "number" || column.unit !== undefined || isStampName(column.name)) return true;
  return movesLikeClock(numbersOf(column));
}

/**
 * Gives the indexes of the columns that hold a table's time: one; or a date and a time of day; or none, if the row
 * number, or live the time of arrival, is the time. Fails if `timeColumn` names no column that can be a time.
 */
export function chooseTimeColumns(
  columns: readonly TimeCandidate[],
  options: ParserOptions,
  report: Pick<ReportView, "warn">,
): Result<number[]> {
  if (options.rowTime) return ok([]);
  const dates = DateReader.create(options);
  if (!dates.ok) return dates;
  const plain = columns.map((column) => contentOf(column, dates.value.parse));
  const contents = (options.timeUnit ?? options.timeFormat) ? plain : withDayNumbers(columns, plain);
  const withPartner = (index: number): number[] => {
    if (contents[index] === "date" && contents[index + 1] === "clock") return [index, index + 1];
    const date = contents[index] === "clock" ? contents.lastIndexOf("date", index) : -1;
    if (date >= 0) return [date, index];
    return contents[index] === "clock" && contents[index + 1] === "date" ? [index + 1, index] : [index];
  };
  if (options.timeColumn !== undefined) {
    const index = findNamed(columns, options.timeColumn);
    return index.ok ? ok(withPartner(index.value)) : index;
  }
  const first = (wanted: (column: TimeCandidate, content: Content, index: number) => boolean): number =>
    columns.findIndex((column, i) => wanted(column, contents[i]!, i));
  const isNamed = ({ name }: TimeCandidate, content: Content): boolean =>
    content !== "other" && content !== "nothing" && isTimeName(name);
  // A date in an array, as in `data[0].time`, is that entry's and not the row's.
  const dated = (wanted: (index: number) => boolean): number =>
    first(({ name }, _, i) => wanted(i) && !/\[\d+\]/.test(name));
  const isInParts = first(({ name }) => isPartName(name)) >= 0 && columns.filter(isBareUnit).length > 1;
  // A counter that some rows lack would cost those rows, so it does not pass over a column that is named for time.
  const countOf = (column: TimeCandidate | undefined): number =>
    Math.max(column?.texts?.filter(isDecimal).length ?? 0, column?.numbers?.length ?? 0);
  const outranksNamed = (column: TimeCandidate): boolean =>
    options.live === true || countOf(column) >= countOf(columns[first(isNamed)]);
  const index = [
    first((column, content) => isNamed(column, content) && mayBeClock(column, content)),
    contents.indexOf("timestamp"),
    dated((i) => contents[i] === "date-time" || withPartner(i).length === 2),
    first(
      (column, content) =>
        content === "number" &&
        !isInParts &&
        isCounterName(column.name) &&
        mayBeClock(column, content) &&
        outranksNamed(column),
    ),
    // A table may be in any order, and has no better time to fall back on. A stream has its time of arrival.
    options.live ? -1 : first((column, content) => isNamed(column, content) && !isPlainlyReading(numbersOf(column))),
    dated((i) => contents[i] === "date" && !options.live),
    // Its rows get `bad-time`, which tells the user more than a silent fall back to row numbers would.
    first(
      ({ name, kind }, content) =>
        kind === "text" && (options.live ? isStampName(name) : content !== "number" && isTimeName(name)),
    ),
  ].find((found) => found >= 0);
  if (index !== undefined) {
    warnIfTemperature(columns, index, report);
    return ok(withPartner(index));
  }
  if (!options.live)
    report.warn("no-time-column", "no column looks like time, so the row number is used; name one with `timeColumn`");
  return ok([]);
}

function isBareUnit({ name }: TimeCandidate): boolean {
  return /^[a-z]+$/i.test(name) && unitOfName(name) !== undefined;
}

/** `T` is a name for time, but beside another it is more likely a temperature or a torque. */
function warnIfTemperature(columns: readonly TimeCandidate[], index: number, report: Pick<ReportView, "warn">): void {
  if (columns[index]!.name !== "T") return;
  const other = columns.find(({ name, kind }, i) => i !== index && (kind === "timestamp" || isTimeName(name)));
  if (!other) return;
  const message = `"T" was taken for the time; to take "${other.name}", name it with \`timeColumn\``;
  report.warn("time-column-guessed", message);
}

function findNamed(columns: readonly TimeCandidate[], wanted: string): Result<number> {
  const names = columns.map(({ name }) => name);
  let index = names.indexOf(wanted);
  if (index < 0) index = names.findIndex((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  if (index >= 0 && columns[index]!.kind !== "other") return ok(index);
  const listed = names.slice(0, 20).join(", ") + (names.length > 20 ? ", …" : "");
  const cause = index < 0 ? "names no column" : "holds neither numbers nor dates";
  return fail("unknown-field", `\`timeColumn\` is "${wanted}", which ${cause}; the columns are ${listed}`);
}
