// What the text of a cell means.
import type { Notation } from "./notation.js";

const INTEGER = /^[+-]?(?:\d{1,40}|0x[\da-f]{1,32})$/i;
const NOT_A_NUMBER = /^[+-]?(?:nan(?:\(\w*\))?|1\.#(?:ind|[qs]nan)0*)$/i;
const INFINITE = /^([+-]?)(?:inf(?:inity)?|∞|1\.#inf0*)$/i;
const BOOL = /^(?:(true)|false)$/i;
const NO_VALUE = /^(?:n\/?a|null|none|nil|[-–—?]+|#[\w/]+[!?]|#n\/a|#{3,})$/i;
const ACCOUNTED = /^\((\d[\d.,]*)\)$|^(\d[\d.,]*)-$/;
const MAY_BE_VALUE = /^[\d+\-−.,∞(\uff0b-\uff19]|^(?:nan|inf|true|false)/i;

/** The number or bool that trimmed text spells, if any. An integer is a `bigint`, however small. */
export function parseValue(text: string, notation: Notation): number | bigint | boolean | undefined {
  if (!MAY_BE_VALUE.test(text)) return undefined;
  const plain = notation.plain(text);
  const digits = plain ?? text;
  if (INTEGER.test(digits) && !/^-0+$/.test(digits)) {
    return BigInt(digits.replace(/^[+-]/, "")) * (digits.startsWith("-") ? -1n : 1n);
  }
  if (plain !== undefined) return Number(plain);
  if (NOT_A_NUMBER.test(text)) return Number.NaN;
  const infinite = INFINITE.exec(text);
  if (infinite) return infinite[1] === "-" ? -Infinity : Infinity;
  const bool = BOOL.exec(text);
  return bool ? bool[1] !== undefined : undefined;
}

/**
 * The number that text such as `(20)`, `(1,234.5)` or `20-` is to an accountant. By itself it may as well be a label,
 * so it counts only in a column that has other numbers.
 */
export function parseAccounted(text: string, notation: Notation): number | bigint | undefined {
  if (text[0] !== "(" && text[text.length - 1] !== "-") return undefined;
  const [, inBrackets, beforeMinus] = ACCOUNTED.exec(text) ?? [];
  const digits = inBrackets ?? beforeMinus;
  return digits === undefined ? undefined : (parseValue(`-${digits}`, notation) as number | bigint | undefined);
}

/** Whether trimmed text stands in for a missing value, as `N/A` and `#DIV/0!` do. It says nothing of a column's type. */
export function meansNoValue(text: string): boolean {
  return NO_VALUE.test(text);
}
