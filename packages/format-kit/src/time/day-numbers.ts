// A spreadsheet's day numbers: a date is the days since 30 December 1899, and a time of day their fraction. A column of
// dates is saved so when its cells have lost their format.
import { isDateName } from "./time-names.js";

const DAY_OF_1970 = 25_569;
const DAY_MS = 86_400_000;
/** The years 1990 to 2099. */
const DAYS = { least: 32_874, most: 73_051 };

/** Whether a value in a column of this name is a day number. */
export function isDayNumber(name: string, value: number): boolean {
  return value >= DAYS.least && value < DAYS.most && isDateName(name);
}

/** ISO text with no zone, to the millisecond, which is all that a spreadsheet keeps. */
function isoText(days: number): string {
  return new Date(Math.round((days - DAY_OF_1970) * DAY_MS)).toISOString().slice(0, -1);
}

/**
 * Spells out a day number as date text. A time of day may follow it after a space, as text or as a fraction. Any other
 * cell is given back as it is.
 */
export function spellDayNumber(cell: string): string {
  const [, day, clock] = /^(\d{5}(?:[.,]\d*)?)(?: (.+))?$/.exec(cell) ?? [];
  if (day === undefined) return cell;
  const days = Number(day.replace(",", "."));
  if (clock === undefined) return isoText(days);
  const fraction = Number(clock.replace(",", "."));
  return fraction >= 0 && fraction < 1 ? isoText(days + fraction) : `${isoText(days).slice(0, 10)} ${clock}`;
}
