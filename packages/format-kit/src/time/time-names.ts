// What the name of a column says of whether it is time, and of its unit.
import type { TimeScale } from "./time-number.js";

const UNIT_WORDS: readonly (readonly [TimeScale, RegExp])[] = [
  ["ns", /^(?:ns|nsecs?|nanos?|nanosec(?:ond)?s?)$/],
  ["us", /^(?:[uµμ]s|[uµμ]secs?|micros?|microsec(?:ond)?s?)$/],
  ["ms", /^(?:ms|msecs?|millis?|millisec(?:ond)?s?)$/],
  ["s", /^(?:s|sec(?:ond)?s?)$/],
  ["min", /^min(?:ute)?s?$/],
  ["h", /^(?:h|hrs?|hours?)$/],
  ["d", /^(?:d|days?)$/],
];
const TIME_WORDS = /^(?:date ?time|time ?stamps?|time|stamp|ts\b|t) ?(.*)$/;
const MARK = /^(?:utc|gmt|local|unix|epoch|iso|iso8601|in)$/;
const COUNTER_WORD = /^(?:up|uptime|elapsed|boot|since|start|time|epoch|unix)$/;
/** These name a count of time only beside a unit below a second: `current_min` is a current. */
const FINE_COUNTER_WORD = /^(?:current|now|ticks?|clock|mono|monotonic|sys|system|device|board|mcu)$/;
const COUNTER_FUNCTION = /^\W*(?:millis|micros|nanos)\W*$/i;
const LONGEST_NAME = 200;

function wordsOf(name: string): string[] {
  const spaced = name.slice(0, LONGEST_NAME).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

function unitOfWord(word: string): TimeScale | undefined {
  return UNIT_WORDS.find(([, spelling]) => spelling.test(word))?.[0];
}

/** The words after the one that means time, or `undefined` if the name starts with no such word. */
function wordsAfterTime(name: string): string[] | undefined {
  return TIME_WORDS.exec(wordsOf(name).join(" "))?.[1]?.split(" ").filter(Boolean);
}

/** Whether a name means time, with any unit or mark: `t`, `%time`, `Time (s)`, `timestamp_ns`, `TimeUS`. */
export function isTimeName(name: string): boolean {
  // Anything may follow `Time` in brackets, but `T (°C)` is a temperature.
  const bare = /^\W*t\s*[([]/i.test(name) ? name : name.replace(/[([].*/s, "");
  if (/\[\d+\]/.test(name) || /[a-z]\.[a-z]/i.test(bare) || /^\W*(?:times|th|td|tmin)\W*$/i.test(bare)) return false;
  return wordsAfterTime(bare)?.every((word) => MARK.test(word) || unitOfWord(word) !== undefined) ?? false;
}

/** Whether a name is that of a running count of time: `millis`, `micros()`, `ms`, `uptime`, `time_boot_ms`. */
export function isCounterName(name: string): boolean {
  if (/\[\d+\]|[a-z]\.[a-z]/i.test(name)) return false;
  const words = wordsOf(name);
  const units = words.map(unitOfWord).filter((unit) => unit !== undefined);
  const isFine = ["ms", "us", "ns"].includes(units[0] ?? "");
  const fits = (word: string): boolean => COUNTER_WORD.test(word) || (isFine && FINE_COUNTER_WORD.test(word));
  if (!words.every((word) => fits(word) || unitOfWord(word))) return false;
  // `s` is as often a distance, and `min`, `hour` and `day` are parts of a date.
  if (words.length === 1 && (words[0] === "s" || ["min", "h", "d"].includes(units[0] ?? ""))) return false;
  if (words.includes("start") && !words.includes("since")) return false;
  return units.length === 1 || words.includes("uptime");
}

/** Whether a name can mean nothing but a stamp, unlike `t`, which may be a temperature, or `time`, a duration. */
export function isStampName(name: string): boolean {
  return COUNTER_FUNCTION.test(name) || (isTimeName(name) && /stamp|date|^\W*ts/i.test(name));
}

/** Whether a name says that its column holds dates: `Date`, `DateTime`, `Date/Time (UTC)`. */
export function isDateName(name: string): boolean {
  return /^date(?: ?time)?(?: (?:utc|gmt|local))?$/.test(wordsOf(name).join(" "));
}

/** Whether a name is that of one part of a time that takes several columns, as in `hour,min,sec` or `sec,nanosec`. */
export function isPartName(name: string): boolean {
  return /^(?:hours?|min(?:ute)?s?|sec(?:ond)?s?)$/i.test(name);
}

/** The unit that the name of a time column gives, as in `Time (ms)`, `TimeUS` or `elapsed_ns`. */
export function unitOfName(name: string): TimeScale | undefined {
  // The letters of a date's pattern, as in `Time (h:mm:ss)`, are no unit.
  if (name.includes(":")) return undefined;
  const words = isTimeName(name) ? wordsAfterTime(name)! : wordsOf(name);
  return words.map(unitOfWord).findLast((unit) => unit !== undefined);
}
