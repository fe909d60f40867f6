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

/** The unit that the name of a time column gives, as in `Time (ms)`, `TimeUS` or `elapsed_ns`. */
export function unitOfName(name: string): TimeScale | undefined {
  // The letters of a date's pattern, as in `Time (h:mm:ss)`, are no unit.
  if (name.includes(":")) return undefined;
  const words = isTimeName(name) ? wordsAfterTime(name)! : wordsOf(name);
  return words.map(unitOfWord).findLast((unit) => unit !== undefined);
}
