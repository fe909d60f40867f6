import { fail, type LoadOptions, ok, type ReportView, type Result } from "@pj/base";
import { type DateParts, parseDateParts } from "./date-parts.js";
import { DateReader } from "./date-reader.js";
import { isTimeName } from "./time-names.js";
import { isDecimal, type TimeScale } from "./time-number.js";

/** A column of a table, as far as finding its time needs to know it. */
export interface TimeCandidate {
  readonly name: string;
  /** `timestamp` is a type that holds instants. `other` cannot be a time, as a bool or a list cannot. */
  readonly kind: "timestamp" | "number" | "text" | "other";
  /** The unit that its type gives: that of a timestamp, a date, a time of day or a duration. */
  readonly unit?: TimeScale | undefined;
  /** The first cells of a text column; a few dozen are enough. */
  readonly texts?: readonly string[] | undefined;
}

type Content = "timestamp" | "number" | "date-time" | "date" | "clock" | "nothing" | "other";

function contentOf(column: TimeCandidate, parse: (text: string) => DateParts | undefined): Content {
  if (column.kind !== "text") return column.kind;
  const texts = (column.texts ?? []).map((text) => text.trim()).filter(Boolean);
  if (texts.length === 0) return "nothing";
  const dates = texts.map((text) => parse(text) ?? parseDateParts(text)).filter((parts) => parts !== undefined);
  if (dates.length * 2 < texts.length) return texts.filter(isDecimal).length * 2 >= texts.length ? "number" : "other";
  if (!dates.some(({ date }) => date)) return "clock";
  return dates.some(({ clock }) => clock) ? "date-time" : "date";
}

/**
 * Gives the indexes of the columns that hold a table's time: one; or a date and a time of day; or none, if the row
 * number is the time. Fails if `--time-column` names no column that can be a time.
 */
export function chooseTimeColumns(
  columns: readonly TimeCandidate[],
  options: LoadOptions,
  report: Pick<ReportView, "warn">,
): Result<number[]> {
  if (options.rowTime) return ok([]);
  const dates = DateReader.create(options);
  if (!dates.ok) return dates;
  const contents = columns.map((column) => contentOf(column, dates.value.parse));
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
  const named = (wanted: (content: Content) => boolean): number =>
    columns.findIndex(({ name }, i) => wanted(contents[i]!) && isTimeName(name));
  // A date in an array, as in `data[0].time`, is that entry's and not the row's.
  const dated = (wanted: (index: number) => boolean): number =>
    columns.findIndex(({ name }, i) => wanted(i) && !/\[\d+\]/.test(name));
  const index = [
    named((content) => content !== "other" && content !== "nothing"),
    contents.indexOf("timestamp"),
    dated((i) => contents[i] === "date-time" || withPartner(i).length === 2),
    dated((i) => contents[i] === "date"),
    // Its rows get `bad-time`, which tells the user more than a silent fall back to row numbers would.
    columns.findIndex(({ name, kind }) => kind === "text" && isTimeName(name)),
  ].find((found) => found >= 0);
  if (index !== undefined) {
    warnIfTemperature(columns, index, report);
    return ok(withPartner(index));
  }
  report.warn("no-time-column", "no column looks like time, so the row number is used; name one with --time-column");
  return ok([]);
}

/** `T` is a name for time, but beside another it is more likely a temperature or a torque. */
function warnIfTemperature(columns: readonly TimeCandidate[], index: number, report: Pick<ReportView, "warn">): void {
  if (columns[index]!.name !== "T") return;
  const other = columns.find(({ name, kind }, i) => i !== index && (kind === "timestamp" || isTimeName(name)));
  if (!other) return;
  const message = `"T" was taken for the time; to take "${other.name}", name it with --time-column`;
  report.warn("time-column-guessed", message);
}

function findNamed(columns: readonly TimeCandidate[], wanted: string): Result<number> {
  const names = columns.map(({ name }) => name);
  let index = names.indexOf(wanted);
  if (index < 0) index = names.findIndex((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  if (index >= 0 && columns[index]!.kind !== "other") return ok(index);
  const listed = names.slice(0, 20).join(", ") + (names.length > 20 ? ", …" : "");
  const cause = index < 0 ? "names no column" : "holds neither numbers nor dates";
  return fail("unknown-field", `--time-column "${wanted}" ${cause}; the columns are ${listed}`);
}
