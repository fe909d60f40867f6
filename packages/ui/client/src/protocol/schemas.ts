// The checks that layout files and a server's requests share.
import * as v from "valibot";
import type { DerivedSpec, SeriesRef } from "./names.js";

/** Checks a series' exact names. */
export const seriesSchema: v.GenericSchema<SeriesRef> = v.object({
  dataset: v.string(),
  topic: v.string(),
  field: v.string(),
});

/** Checks the definition of a derived series. */
export const derivedSchema: v.GenericSchema<DerivedSpec> = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  language: v.picklist(["expression", "lua"]),
  source: v.string(),
});

/** Where the first fault of a checked value lies, and what it is. */
export function describeIssue(issues: readonly [v.BaseIssue<unknown>, ...unknown[]]): string {
  return `${v.getDotPath(issues[0]) ?? "the whole"}: ${issues[0].message.slice(0, 200)}`;
}
