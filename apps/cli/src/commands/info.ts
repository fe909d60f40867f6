// `pj info`: prints what some inputs hold.
import { describeInputs } from "@pj/inputs/node";
import type { DatasetSummary } from "@pj/runtime";
import type { DataFlags } from "../flags/flag-groups.js";
import { printLines } from "../output/columns.js";
import { printJson, reworded } from "../output/json.js";
import { summaryLines, wholeMetadataLines } from "../output/summary-text.js";
import { withData } from "../with-data.js";

interface InfoFlags extends DataFlags {
  readonly metadata?: readonly string[];
}

function toJson(dataset: DatasetSummary): object {
  const topics = dataset.topics.map(({ name, rowCount, timeRange, rateHz, fields }) => ({
    name,
    rows: rowCount,
    tMin: timeRange?.min.toString(),
    tMax: timeRange?.max.toString(),
    rateHz,
    fields,
  }));
  return { ...dataset, warnings: reworded(dataset.warnings), topics };
}

/** Runs the command. */
export function run(inputs: string[], flags: InfoFlags): Promise<number> {
  const { metadata } = flags;
  const linesOf = metadata ? wholeMetadataLines : summaryLines;
  const show = (datasets: DatasetSummary[]): void =>
    flags.json
      ? printJson({ datasets: datasets.map(toJson) })
      : printLines(datasets.flatMap((dataset, i) => (i > 0 ? [""] : []).concat(linesOf(dataset))));
  return withData(inputs, flags, (runtime, options) => describeInputs(runtime, inputs, { ...options, metadata }), show);
}
