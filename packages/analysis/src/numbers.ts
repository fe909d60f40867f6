// Finds the numbers that an analysis is asked for.
import { PjError, type Range, type Timestamp } from "@pj/base";
import { type Runtime, type Series, type SeriesInfo, storedRange } from "@pj/runtime";

/** A snapshot of a series, and the indexes of its samples in a range. */
export interface Numbers {
  readonly info: SeriesInfo;
  readonly series: Series;
  readonly span: { readonly start: number; readonly end: number };
}

/** Throws unless a path names one series. */
export function oneSeries(runtime: Runtime, series: string | SeriesInfo): SeriesInfo {
  if (typeof series !== "string") return series;
  const found = runtime.resolve(series);
  if (found.length === 1) return found[0]!;
  const names = found.map(({ name }) => name).join(", ");
  throw new PjError("ambiguous-series", `"${series}" names several series; write one of ${names}`);
}

/** Throws for text that spells no numbers. The range is in display time. */
export function numbersIn(runtime: Runtime, path: string | SeriesInfo, range: Range<Timestamp> | undefined): Numbers {
  const info = oneSeries(runtime, path);
  const series = runtime.numbersOf(info);
  if (!series) throw new PjError("type-mismatch", `"${info.name}" is text; pick a series of numbers`);
  return { info, series, span: series.spanOf(storedRange(info, range)) };
}

/** Throws unless an option is a whole number within its limits. */
export function checkCount(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const message = `\`${option}\` is ${value}; pass a whole number from ${least} to ${most.toLocaleString("en")}`;
  throw new PjError(value > most ? "limit" : "bad-argument", message);
}
