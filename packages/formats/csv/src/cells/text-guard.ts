// Keeps exported text from being taken for a formula or a number.
import { parseValue } from "./cell-value.js";
import { Notation } from "./notation.js";

/** Apostrophes are looked past, so that text which only looks guarded is guarded too, and comes back whole. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return /^(?:[\t\r]|\s*(?:[=+\-@＝＋－＠]|$))/.test(bare) || parseValue(bare.trim(), new Notation()) !== undefined;
}

/** Puts an apostrophe before text that a spreadsheet would run as a formula, or that would load as a number, bool or null. */
export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** Undoes {@link guardText}. Any other apostrophe stays. */
export function unguardText(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}
