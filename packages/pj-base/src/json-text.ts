// Writes values as JSON text that loses nothing, and is safe to print.
import type { Value } from "./primitive.js";

const CONTROL_CODES = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text from a file, with every code that could steer a terminal spelt out as in JSON. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, (code) =>
    code === "\n" ? "\\n" : `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function exactNumber(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/**
 * A value or a document as JSON on one line. A 64-bit integer is a number where a double holds it safely. It, NaN and the
 * infinities are otherwise strings. A lone −0 keeps its sign.
 */
export function jsonText(value: Value | object): string {
  if (typeof value === "number" && Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : JSON.stringify(value);
  return printable(
    typeof value === "object" ? JSON.stringify(value, exactNumber) : JSON.stringify(exactNumber("", value)),
  );
}
