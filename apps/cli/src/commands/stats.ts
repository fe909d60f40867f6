// `pj stats`: prints the statistics of each numeric series.
import { checkStatisticsOptions, statisticsOfSelection, type StatisticsOptions, type Summary } from "@pj/analysis";
import { warnOfAll } from "@pj/base";
import { selectInputs } from "@pj/inputs/node";
import { recordingStatistics } from "@pj/standard/node";
import { checkTimeOrder, listBatch, reportBatch } from "../batch.js";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { asUsage, countFlag } from "../flags/parse-values.js";
import { prepare } from "../flags/to-options.js";
import { printLines } from "../output/columns.js";
import { printJson } from "../output/json.js";
import { withProgress } from "../output/progress-bar.js";
import { statisticsLines } from "../output/statistics-text.js";
import { withData } from "../with-data.js";

interface StatsFlags extends DataFlags {
  readonly percentiles?: string;
  readonly histogram?: string;
  readonly by?: string;
  readonly each?: boolean;
}

function percentilesFlag(text: string | undefined): number[] | undefined {
  return text?.split(",").map((part) => {
    if (/^\s*(?:\d+\.?\d*|\.\d+)\s*$/.test(part)) return Number(part);
    throw new UsageError(`--percentiles: "${part}" is no number from 0 to 100; write them as 50,95,99.9`);
  });
}

type Wanted = StatisticsOptions & { readonly by: string | undefined };
type Show = (series: readonly Summary[]) => void;

function runTogether(inputs: string[], flags: StatsFlags, wanted: Wanted, show: Show): Promise<number> {
  // The plain statistics add up a window at a time. The others need all samples of a series at once.
  const streaming = Object.values(wanted).every((option) => option === undefined);
  const alsoReads = wanted.by === undefined ? [] : [wanted.by];
  return withData(
    inputs,
    flags,
    async (runtime, options) => {
      const data = await selectInputs(runtime, inputs, { ...options, streaming, alsoReads });
      const { series, warnings } = streaming
        ? await data.streamStatistics()
        : { series: statisticsOfSelection(data, wanted), warnings: data.textWarnings() };
      warnOfAll(options.report, [...data.rangeWarnings(), ...warnings]);
      return series;
    },
    show,
  );
}

async function runEach(inputs: string[], flags: StatsFlags, wanted: Wanted, show: Show): Promise<number> {
  const { runtime, options } = await prepare(inputs, flags);
  checkTimeOrder(options, flags);
  if (flags.merge || flags.offset || inputs.some((input) => runtime.isLive(input)))
    throw new UsageError("--each takes one recording at a time, so no live input, --merge or --offset");
  const { found } = await listBatch(runtime, inputs, options, flags);
  const result = await withProgress("reading", flags.quiet, (onProgress) =>
    recordingStatistics(runtime, found, { ...options, ...wanted, onProgress }),
  );
  const status = reportBatch(result, flags);
  show(result.series);
  return status;
}

/** Runs the command. */
export async function run(inputs: string[], flags: StatsFlags): Promise<number> {
  const wanted = {
    by: flags.by,
    percentiles: percentilesFlag(flags.percentiles),
    histogram: countFlag("--histogram", flags.histogram),
  };
  await asUsage(() => checkStatisticsOptions(wanted));
  const show: Show = (series) => (flags.json ? printJson({ series }) : printLines(statisticsLines(series, wanted)));
  return (flags.each ? runEach : runTogether)(inputs, flags, wanted, show);
}
