// `pj at`: prints what each series held at a time.
import { formatTime, parseTime } from "@pj/base";
import { showValue } from "@pj/charts/format";
import type { SeriesValue } from "@pj/runtime";
import type { DataFlags } from "../flags/flag-groups.js";
import { usable } from "../flags/parse-values.js";
import { alignColumns, printLines } from "../output/columns.js";
import { printJson } from "../output/json.js";
import { withSelection } from "../with-data.js";

function printValues(values: readonly SeriesValue[], asJson?: boolean): void {
  if (asJson) {
    const series = values.map(({ series: { name }, sample }) => ({
      series: name,
      time: sample ? String(sample.time) : null,
      value: sample?.value ?? null,
    }));
    return printJson({ series });
  }
  const rows = values.map(({ series: { name, field }, sample }) =>
    sample ? [name, formatTime(sample.time), showValue(sample.value, field.type)] : [name, "-", "-"],
  );
  printLines(alignColumns(["series", "time>", "value"], rows));
}

/** Runs the command. */
export function run(inputs: string[], flags: DataFlags & { readonly time: string }): Promise<number> {
  const time = usable(parseTime(flags.time, flags.timeZone), "--time");
  return withSelection(inputs, flags, {
    options: { needsStart: time.isFromStart },
    show: (data) => printValues(data.valuesAt(time), flags.json),
  });
}
