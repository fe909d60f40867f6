// Counts the decimals that lose digits as doubles.
import { getBit } from "@pj/base";
import type { FlatColumn } from "./flatten.js";

/** A double gives back any decimal of so many digits. */
const SAFE_DIGITS = 15;

const digitsOf = (text: string): string => text.replace(/e.*|\D/g, "").replace(/^0+|0+$/g, "");

/** How many of a column's decimals do not come back when their double is printed. */
export function countRounded(column: FlatColumn): number {
  if (!column.leaf.exact) return 0;
  const { values, validity } = column.asTime();
  let count = 0;
  for (const [row, text] of (values as string[]).entries()) {
    if (text.length <= SAFE_DIGITS || (validity && !getBit(validity, row))) continue;
    if (digitsOf(text) !== digitsOf(Number(text).toExponential())) count++;
  }
  return count;
}
