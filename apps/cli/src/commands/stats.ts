// `pj stats`: prints the statistics of each numeric series.
import { selectInputs } from "@pj/inputs/node";
import type { SeriesStatistics } from "@pj/runtime";
import type { DataFlags } from "../flags/flag-groups.js";
import { alignColumns, printLines } from "../output/columns.js";
import { groupDigits, showNumber } from "../output/human.js";
import { printJson } from "../output/json.js";
import { withData } from "../with-data.js";

/** Prints the statistics of the selected series. */
export function showStatistics(series: readonly SeriesStatistics[], asJson?: boolean): void {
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
  return withData(
    inputs,
    flags,
    async (runtime, options) => {
      const data = await selectInputs(runtime, inputs, { ...options, streaming: true });
      const { series, warnings } = await data.streamStatistics();
      for (const { code, message, count } of [...data.rangeWarnings(), ...warnings])
        options.report?.warn(code, message, count);
      return series;
    },
    (series) => showStatistics(series, flags.json),
  );
}
