// Writes statistics as a table for people, and histograms as bars.
import type { Histogram, Summary } from "@pj/analysis";
import { printable, type Value } from "@pj/base";
import { showCount, showNumber } from "@pj/charts/format";
import { alignColumns, indent } from "./columns.js";
import { styled } from "./style.js";

type Entry = Summary & { readonly recording?: string };

const BAR_WIDTH = 40;

const show = (value: Value | undefined): string =>
  typeof value === "number" ? showNumber(value) : String(value ?? "-");

/** A group's value has all its digits, so that no two look the same. */
const labelsOf = ({ recording, series, by }: Entry, isGrouped: boolean): string[] => [
  ...(recording === undefined ? [] : [recording]),
  series,
  ...(isGrouped ? [String(by ?? "-")] : []),
];

function barLines({ edges, counts }: Histogram): string[] {
  const most = Math.max(...counts);
  const rows = counts.map((count, i) => [
    show(edges[i]),
    show(edges[i + 1]),
    showCount(count),
    "█".repeat(Math.ceil((BAR_WIDTH * count) / most)),
  ]);
  return indent(alignColumns(["from>", "to>", "count>", ""], rows));
}

/** A line for each entry, and then each histogram. */
export function statisticsLines(
  entries: readonly Entry[],
  {
    by,
    percentiles = [],
  }: { readonly by?: string | undefined; readonly percentiles?: readonly number[] | undefined } = {},
): string[] {
  const labels = [
    ...(entries[0]?.recording === undefined ? [] : ["recording"]),
    "series",
    ...(by ? [printable(by)] : []),
  ];
  const numbers = ["count", "min", "max", "mean", "stddev", "rms", ...percentiles.map((percent) => `p${percent}`)];
  const rows = entries.map((entry) => [
    ...labelsOf(entry, by !== undefined),
    showCount(entry.count),
    ...[entry.min, entry.max, entry.mean, entry.stddev, entry.rms].map(show),
    ...percentiles.map((percent) => show(entry.percentiles?.[percent])),
  ]);
  const histograms = entries.flatMap((entry) =>
    entry.histogram
      ? ["", styled("bold", printable(labelsOf(entry, by !== undefined).join(", "))), ...barLines(entry.histogram)]
      : [],
  );
  return [...alignColumns([...labels, ...numbers.map((name) => `${name}>`)], rows), ...histograms];
}
