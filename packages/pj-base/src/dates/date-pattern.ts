// Reads date text by a pattern that the user gives, in the tokens of strftime or of Java and Qt.
import { fail, ok, type Result } from "../result.js";
import { clockOf, type DateParts, monthOfName, parseOffset, yearOfDigits } from "./date-parts.js";

const PART_SOURCES = {
  year: "\\d{4}",
  shortYear: "\\d\\d",
  month: "\\d\\d?",
  monthName: "[a-z]{3,9}",
  day: "\\d\\d?",
  weekday: "[a-z]{3,9}",
  hour: "\\d\\d?",
  minute: "\\d\\d?",
  second: "\\d\\d?",
  fraction: "\\d{1,18}",
  half: "[ap]\\.?m\\.?",
  zone: "z|(?:utc|gmt)?[+-]\\d\\d?(?::?\\d\\d)?|utc|gmt",
};
type Part = keyof typeof PART_SOURCES;

/** Each part as strftime spells it, and as Qt, Java and spreadsheets do. */
const SPELLINGS: Record<Part, string> = {
  year: "%Y yyyy YYYY",
  shortYear: "%y yy YY",
  month: "%m MM M",
  monthName: "%b %B MMM MMMM",
  day: "%d %e dd d DD D",
  weekday: "%a %A ddd dddd EEE EEEE",
  hour: "%H %I HH H hh h",
  minute: "%M mm m",
  second: "%S ss s",
  fraction: "%f %N S f z",
  half: "%p AP ap A a tt",
  zone: "%z %Z Z ZZ X XX XXX",
};
const STRFTIME_TOKENS = /%-?.?|./gs;
const LETTER_TOKENS = /'[^']*'|AP|ap|([a-zA-Z])\1*|./gs;

function partOfToken(token: string): Part | undefined {
  const spelling = token.replace(/^%-/, "%").replace(/^([Sfz])\1+$/, "$1");
  return (Object.keys(SPELLINGS) as Part[]).find((part) => SPELLINGS[part].split(" ").includes(spelling));
}

function literalSource(token: string): string {
  const text = token === "%%" ? "%" : token.replace(/^'(.*)'$/s, "$1");
  return text.replace(/[^\w ]/g, "\\$&").replaceAll(" ", "\\s+");
}

/** Compiles the pattern of `timeFormat` to a function that reads text written in it. */
export function compileDatePattern(pattern: string): Result<(text: string) => DateParts | undefined> {
  const refuse = (cause: string): Result<never> =>
    fail(
      "bad-argument",
      `\`timeFormat\` "${pattern}" ${cause}; write it like "%d/%m/%Y %H:%M:%S" or "dd/MM/yyyy HH:mm:ss"`,
    );
  const isStrftime = pattern.includes("%");
  const expanded = pattern.replaceAll("%F", "%Y-%m-%d").replaceAll("%T", "%H:%M:%S").replace(/ +/g, " ");
  const tokens = expanded.match(isStrftime ? STRFTIME_TOKENS : LETTER_TOKENS) ?? [];
  const isToken = (token: string): boolean => (isStrftime ? /^%(?!%)/ : /^(?!T$)[a-zA-Z]/).test(token);
  const parts = tokens.map((token) => (isToken(token) ? partOfToken(token) : undefined));
  let source = "";
  for (const [i, token] of tokens.entries()) {
    const part = parts[i];
    if (!part && isToken(token)) return refuse(`has the unknown token "${token}"`);
    if (part && parts.indexOf(part) < i) return refuse(`gives the ${part} twice`);
    source += part ? `(?<${part}>${PART_SOURCES[part]})` : literalSource(token);
    if (part === "second" && !parts.includes("fraction")) source += "(?:[.,](?<fraction>\\d+))?";
  }
  const has = (...any: Part[]): boolean => any.some((part) => parts.includes(part));
  const datePartCount = [has("year", "shortYear"), has("month", "monthName"), has("day")].filter(Boolean).length;
  const hasClock = has("hour", "minute", "second");
  if (datePartCount === 0 ? !hasClock : datePartCount < 3) return refuse("needs a year, a month and a day, or a time");
  const expression = new RegExp(`^${source}$`, "i");
  return ok((text) => {
    const groups = expression.exec(text)?.groups;
    return groups && partsOfGroups(groups, hasClock);
  });
}

function partsOfGroups(groups: Partial<Record<Part, string>>, hasClock: boolean): DateParts | undefined {
  const { year = groups.shortYear, month, monthName, day, zone } = groups;
  const clock = clockOf(groups.hour, groups.minute, groups.second, groups.fraction, groups.half?.[0]);
  const offsetSeconds = zone ? parseOffset(zone) : undefined;
  if (!clock || (zone && offsetSeconds === undefined)) return undefined;
  const date = year
    ? { year: yearOfDigits(year), month: monthName ? monthOfName(monthName) : Number(month), day: Number(day) }
    : undefined;
  return { date, clock: hasClock ? clock : undefined, offsetSeconds };
}
