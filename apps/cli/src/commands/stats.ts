// `pj stats`: prints the statistics of each numeric series.
import type { SelectedData } from "@pj/runtime";
import type { DataFlags } from "../flags/flag-groups.js";
import { alignColumns, printLines } from "../output/columns.js";
import { groupDigits, showNumber } from "../output/human.js";
import { printJson } from "../output/json.js";
import { withSelection } from "../with-data.js";

/** Prints the statistics of the selected series. */
export function showStatistics(data: SelectedData, asJson?: boolean): void {
  const series = data.statistics();
  if (asJson) return printJson({ series });
  const show = (value: number | bigint | undefined): string =>
    typeof value === "number" ? showNumber(value) : String(value ?? "-");
  const rows = series.map((row) => [
    row.series,
    groupDigits(row.count),
    ...[row.min, row.max, row.mean, row.stddev, row.rms].map(show),
  ]);
  printLines(alignColumns(["series", "count>", "min>", "max>", "mean>", "stddev>", "rms>"], rows));
}

/** Runs the command. */
export function run(inputs: string[], flags: DataFlags): Promise<number> {
  return withSelection(inputs, flags, {
    warnings: (data) => [...data.rangeWarnings(), ...data.textWarnings()],
    show: (data) => showStatistics(data, flags.json),
  });
}
