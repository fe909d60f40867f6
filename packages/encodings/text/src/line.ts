// Tells what one line holds: labelled numbers, bare numbers, names, or anything else.

/** The topic of lines that hold no readings. */
export const LOG_TOPIC = "_log";

/** What divides the cells of a line. */
export type Divider = "comma" | "tab" | "space";

/** A line, with its numbers still as text. An empty cell among bare numbers is a missing value. */
export type Line =
  | { readonly kind: "labelled"; readonly names: readonly string[]; readonly cells: readonly string[] }
  | { readonly kind: "numbers" | "names"; readonly cells: readonly string[]; readonly divider: Divider }
  | { readonly kind: "other" };

/** Arduino prints `ovf` for a float that it finds too large. */
const NUMBER = String.raw`[-+]?(?:0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|inf(?:inity)?|ovf)`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`, "i");
const LABEL = String.raw`[\p{L}_][\p{L}\p{N}_.\-/%°()[\]]*`;
const PAIR = new RegExp(String.raw`>?(${LABEL}) *[:=][ \t]*(${NUMBER})(?:[, \t]+|$)`, "iuy");
/** It may have a unit, as in `time (ms)`. It does not end as a sentence does. */
const IS_NAME = new RegExp(String.raw`^${LABEL}(?<!\.)(?: [([][^\s()[\]]+[)\]])?$`, "u");
const OTHER: Line = { kind: "other" };
/** No board prints a line of readings this long. */
const MOST_CHARS = 1 << 20;

function readPairs(text: string): Line {
  const names: string[] = [];
  const cells: string[] = [];
  for (PAIR.lastIndex = 0; PAIR.lastIndex < text.length;) {
    const pair = PAIR.exec(text);
    if (!pair) return OTHER;
    names.push(pair[1]!);
    cells.push(pair[2]!);
  }
  return { kind: "labelled", names, cells };
}

/** Reads a line that has no line end. */
export function readLine(line: string): Line {
  const text = line.trim();
  if (text === "" || text.length > MOST_CHARS) return OTHER;
  if (/[:=]/.test(text)) return readPairs(text);
  const divider = text.includes(",") ? "comma" : text.includes("\t") ? "tab" : "space";
  // Many sketches print a comma after every value.
  const cells = divider === "comma" ? text.replace(/,$/, "").split(",") : text.split(divider === "tab" ? /\t+/ : / +/);
  const trimmed = cells.map((cell) => cell.trim());
  const numbers = trimmed.flatMap((cell) => cell.split(/\s+/));
  if (numbers.every((cell) => cell === "" || IS_NUMBER.test(cell)) && numbers.some(Boolean))
    return { kind: "numbers", cells: numbers, divider };
  return cells.length > 1 && trimmed.every((cell) => IS_NAME.test(cell))
    ? { kind: "names", cells: trimmed, divider }
    : OTHER;
}

/** The value of a number's text: a `bigint` only if a double is too small for it and int64 is not. */
export function valueOf(cell: string): number | bigint {
  const digits = cell.replace(/^[-+]/, "");
  const size = /^inf/i.test(digits) ? Infinity : Number(digits);
  const isExact = size > Number.MAX_SAFE_INTEGER && size < 2 ** 63 && /^(?:\d+|0x.+)$/i.test(digits);
  const value = isExact ? BigInt(digits) : size;
  return cell.startsWith("-") ? -value : value;
}
