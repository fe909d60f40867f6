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

/** The seconds between rows that people log at. */
const USUAL_PERIODS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60];
/** As seconds, steps this long are frame rates too: ten minutes in days is 1/144. */
const DOUBTFUL_PERIODS = [120, 300, 600, 900, 1200, 1800, 3600];

/**
 * Whether values of this size and these usual steps, under any name for time, are day numbers. Seconds since midnight are of the same
 * size, but nothing logs at 86,400 or 1,440 Hz, while much logs once a second or once a minute.
 */
export function judgeDayNumbers(size: number, steps: readonly number[]): "sure" | "doubtful" | undefined {
  if (!(size >= DAYS.least && size < DAYS.most) || steps.length === 0) return undefined;
  // A spreadsheet saves five decimals, which round a second to 1 or 2, so only the sum of the steps shows the period.
  const sum = steps.reduce((all, step) => all + step);
  const missOf = (seconds: number): number => Math.abs(sum - (steps.length * seconds * 1000) / DAY_MS);
  if (USUAL_PERIODS.some((seconds) => missOf(seconds) < sum / 100)) return "sure";
  const mayFit = (seconds: number): boolean => seconds >= 1 && missOf(seconds) < Math.max(sum / 100, 1e-5);
  return [...USUAL_PERIODS, ...DOUBTFUL_PERIODS].some(mayFit) ? "doubtful" : undefined;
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
