// Counts the decimals that lose digits as doubles.
import { isValid } from "@pj/base";
import { isRounded, SAFE_DIGITS } from "../../bytes/decimal.js";
import type { FlatColumn } from "./flatten.js";

/** How many of a column's decimals do not come back when their double is printed. */
export function countRounded(column: FlatColumn): number {
  if (!column.leaf.exact) return 0;
  const { values, validity } = column.asTime();
  let count = 0;
  for (const [row, text] of (values as string[]).entries()) {
    if (text.length <= SAFE_DIGITS || !isValid(validity, row)) continue;
    if (isRounded(text)) count++;
  }
  return count;
}
