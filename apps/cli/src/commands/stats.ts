import { unwrap } from "@pj/base";
import { storedRange } from "@pj/runtime/internal/display-time";
import type { DataFlags } from "../flags/flag-groups.js";
import { alignColumns, printLines } from "../output/columns.js";
import { groupDigits, showNumber } from "../output/human.js";
import { printJson } from "../output/json.js";
import type { Session } from "../session/session.js";
import { withSession } from "../session/with-session.js";

/** Prints the statistics of a session's numeric series. */
export function showStatistics(session: Session, asJson: boolean): void {
  const series = session.numericSeries("has no statistics").map((info) => ({
    series: info.name,
    count: 0,
    ...unwrap(session.runtime.reader.series(info.field)).statistics(storedRange(info, session.range)),
  }));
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

/** `pj stats`. */
export function run(inputs: string[], flags: DataFlags): Promise<number> {
  return withSession(inputs, flags, { show: (session) => showStatistics(session, flags.json === true) });
}
