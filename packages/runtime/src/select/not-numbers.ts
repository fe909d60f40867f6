// The warning for text that is left out of a series of quoted numbers.
import type { Warning } from "@pj/base";
import type { SeriesInfo } from "../paths/series-info.js";

/** One warning, or none for a count of 0. */
export function notNumbers({ name }: SeriesInfo, count: number): Warning[] {
  const message = `in "${name}": text that spells no number was left out`;
  return count > 0 ? [{ code: "not-a-number", message, count }] : [];
}
