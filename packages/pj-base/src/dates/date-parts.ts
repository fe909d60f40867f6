// Takes the text of a date or a time of day apart, in the spellings that programs and spreadsheets write.

/** A date and a time of day as text gives them. Neither is checked yet. */
export interface DateParts {
  /** Absent if the text is only a time of day. */
  date?: CalendarDate | undefined;
  /** Absent if the text is only a date. */
  clock?: ClockTime | undefined;
  /** Seconds east of UTC, if the text names a zone. */
  offsetSeconds?: number | undefined;
  /** Set if the text is minutes and seconds alone, which start again every hour. */
  lacksHours?: boolean | undefined;
}

/** A day, with months counted from 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** Set if day and month may be the other way round: the sign between them. They are given as if the day came first. */
  readonly separator?: string;
}

/** Time since midnight. */
export interface ClockTime {
  readonly seconds: number;
  readonly nanoseconds: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)(?!\d)/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[-/ ] ?(\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d{4}|\d\d)(?![\d:])/i;
const YEAR_THEN_NAME = /^(\d{4})[-/ ]([a-z]{3,9})[-/ ](\d\d?)(?!\d)/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)[T_](\d\d)(\d\d)(\d\d)/i;
const YEAR_AFTER_CLOCK = /^([a-z]{3} +\d\d?) (\d\d:.+) (\d{4})$/i;
const BEFORE_CLOCK = /^(?:T|_|,?\s+(?:at |- )?)/i;
const CLOCK = /^(\d{1,6}):(\d\d?)(?::(\d\d?))?(?:[.,](\d+)|:(\d{3}))?\s*(?:([ap])\.?m\.?)?\s*(.*)$/i;
const OFFSET = /^(?:z|utc|gmt|(?:utc|gmt)?([+-])(\d\d?)(?::?([0-5]\d))?)(?: utc| ?\[[\w/+-]+\]| \([\w ]+\))?$/i;
const PLAIN_ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:[0-5]\d:[0-5]\d(?:\.\d{1,9})?Z?$/;
const LONGEST_DATE = 100;

/** The number of an English month, from at least three of its letters; else 0. */
export function monthOfName(name: string): number {
  const start = name.toLowerCase();
  return MONTHS.findIndex((month) => month.startsWith(start)) + 1;
}

/** Two digits stand for 1969 to 2068, as in POSIX. */
export function yearOfDigits(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

/** The seconds east of UTC that text such as `Z` or `+02:00` names. */
export function parseOffset(text: string): number | undefined {
  const match = OFFSET.exec(text);
  if (!match) return undefined;
  const [, sign, hours = "0", minutes = "0"] = match;
  if (Number(hours) > 23) return undefined;
  return (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
}

/** Puts a time of day together, if its parts are in range. `half` is `a` or `p` on a 12-hour clock. */
export function clockOf(hour = "0", minute = "0", second = "0", fraction = "", half?: string): ClockTime | undefined {
  let hours = Number(hour);
  if (Number(minute) > 59 || Number(second) > 60 || (half && hours > 12)) return undefined;
  if (half) hours = (hours % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const nanoseconds = Number(fraction.slice(0, 9).padEnd(9, "0")) + ((fraction[9] ?? "0") >= "5" ? 1 : 0);
  return { seconds: hours * 3600 + Number(minute) * 60 + Number(second), nanoseconds };
}

function splitDate(text: string): [CalendarDate, string] | undefined {
  let match: RegExpExecArray | null;
  let date: CalendarDate;
  if ((match = YEAR_FIRST.exec(text))) {
    date = { year: Number(match[1]), month: Number(match[3]), day: Number(match[4]) };
  } else if ((match = YEAR_LAST.exec(text))) {
    date = { year: yearOfDigits(match[4]!), month: Number(match[3]), day: Number(match[1]), separator: match[2]! };
  } else if ((match = DAY_THEN_NAME.exec(text))) {
    date = { year: yearOfDigits(match[3]!), month: monthOfName(match[2]!), day: Number(match[1]) };
  } else if ((match = NAME_THEN_DAY.exec(text))) {
    date = { year: yearOfDigits(match[3]!), month: monthOfName(match[1]!), day: Number(match[2]) };
  } else if ((match = YEAR_THEN_NAME.exec(text))) {
    date = { year: Number(match[1]), month: monthOfName(match[2]!), day: Number(match[3]) };
  } else return undefined;
  return date.month > 0 && date.day > 0 ? [date, text.slice(match[0].length)] : undefined;
}

function parseClock(text: string, date?: CalendarDate): DateParts | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, first, second, third, fraction, milliseconds, half, zone] = match;
  // A spreadsheet shows a time with a fraction as `mm:ss.0`.
  const isMinutes = third === undefined && fraction !== undefined;
  if (isMinutes && date) return undefined;
  const clock = isMinutes
    ? clockOf("0", first, second, fraction)
    : clockOf(first, second, third, fraction ?? milliseconds, half);
  const offsetSeconds = zone ? parseOffset(zone) : undefined;
  return clock && (!zone || offsetSeconds !== undefined)
    ? { date, clock, offsetSeconds, lacksHours: isMinutes }
    : undefined;
}

/** What most programs write has every part at a known place, so it needs no strings. */
function parsePlainIso(text: string): DateParts {
  const digits = (start: number, end: number): number => {
    let value = 0;
    for (let i = start; i < end; i++) value = value * 10 + text.charCodeAt(i) - 48;
    return value;
  };
  const isUtc = text.endsWith("Z");
  const fractionEnd = isUtc ? text.length - 1 : text.length;
  let nanoseconds = digits(20, fractionEnd);
  for (let i = fractionEnd; i < 29; i++) nanoseconds *= 10;
  return {
    date: { year: digits(0, 4), month: digits(5, 7), day: digits(8, 10) },
    clock: { seconds: digits(11, 13) * 3600 + digits(14, 16) * 60 + digits(17, 19), nanoseconds },
    offsetSeconds: isUtc ? 0 : undefined,
  };
}

/** Reads ISO 8601 and the usual spreadsheet spellings of a date, a time of day, or both. */
export function parseDateParts(text: string): DateParts | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  if (PLAIN_ISO.test(text)) return parsePlainIso(text);
  const plain = text.replace(WEEKDAY, "").replace(COMPACT, "$1-$2-$3T$4:$5:$6").replace(YEAR_AFTER_CLOCK, "$1 $3 $2");
  const split = splitDate(plain);
  if (!split) return parseClock(plain);
  const [date, rest] = split;
  if (rest === "") return { date };
  const gap = BEFORE_CLOCK.exec(rest);
  return gap ? parseClock(rest.slice(gap[0].length), date) : undefined;
}
