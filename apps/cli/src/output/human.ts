// Writes numbers, sizes and counts for people to read.
import { messageOf, type PrimitiveType, type Value } from "@pj/base";

/** A number to a few significant digits. */
export function showNumber(value: number, digits = 6): string {
  return String(Number(value.toPrecision(digits)));
}

/** A value with all the digits that its type has, and no more. */
export function showValue(value: Value, type: PrimitiveType): string {
  if (type !== "float32" || typeof value !== "number" || !Number.isFinite(value)) return String(value);
  let digits = 1;
  while (digits < 17 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return showNumber(value, digits);
}

/** A count with its noun, such as `1,024 rows`. */
export function showCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${groupDigits(count)} ${count === 1 ? noun : plural}`;
}

/** A whole number with commas. `toLocaleString` would cost more start-up time than the rest of a small command. */
export function groupDigits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A size in decimal units. */
export function showBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${showNumber(bytes / 1000 ** power, 3)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

/** Why a system call failed, without Node's code for it and the call's name. */
export function systemCause(thrown: unknown): string {
  return messageOf(thrown).replace(/^\w+: |, \w+( '.*)?$/g, "");
}
