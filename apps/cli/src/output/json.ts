import type { Value } from "@pj/base";
import { printable } from "./printable.js";

/** A 64-bit integer is a number where a double holds it safely. It, NaN and the infinities are otherwise strings. */
function jsonValue(value: Value): number | boolean | string {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** One value as JSON text. Unlike `JSON.stringify`, it keeps the sign of −0. */
export function jsonText(value: Value): string {
  if (typeof value === "number" && Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : String(value);
  return printable(JSON.stringify(jsonValue(value)));
}

/** Prints a document on one line. Times must be strings already. */
export function printJson(document: object): void {
  const text = JSON.stringify(document, (_key, value: unknown) =>
    typeof value === "bigint" || typeof value === "number" ? jsonValue(value) : value,
  );
  process.stdout.write(`${printable(text)}\n`);
}
