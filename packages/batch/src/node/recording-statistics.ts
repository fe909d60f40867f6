// The statistics of each of many recordings, with one in memory at a time.
import type { StatisticsOptions, Summary } from "@pj/analysis";
import { PjError, type Problem, type Warning, WarningLog } from "@pj/base";
import type { FailedRecording } from "@pj/archive";
import { type FoundRecording, type OpenOptions, selectInputs } from "@pj/inputs";
import type { Runtime } from "@pj/runtime";
import { failureOf } from "./failure.js";

/** Which series of each recording, and what to work out. A time such as `+10s` counts from each one's own start. */
export interface RecordingStatisticsOptions
  extends Omit<OpenOptions, "offsets" | "merge">, Omit<StatisticsOptions, "range"> {
  readonly by?: string | undefined;
}

/** The statistics of many recordings. */
export interface RecordingStatistics {
  /** By recording, and then by series. One that lacks a series that was named has an entry for it with a count of 0. */
  readonly series: readonly (Summary & { readonly recording: string })[];
  /** Those that could not be read. */
  readonly failed: readonly FailedRecording[];
  readonly warnings: readonly Warning[];
}

type Entries = RecordingStatistics["series"];

const isLack = ({ code }: Problem): boolean => code === "unknown-series" || code === "unknown-topic";

async function summarise(
  empty: Runtime,
  found: FoundRecording,
  options: RecordingStatisticsOptions,
  log: WarningLog,
): Promise<Entries> {
  const { statisticsOf } = await import("@pj/analysis");
  const alsoReads = options.by === undefined ? [] : [options.by];
  const data = await selectInputs(empty, [found], {
    ...options,
    alsoReads,
    recordings: undefined,
    onProgress: undefined,
  });
  const warnings = [
    ...empty.datasets.flatMap((dataset) => dataset.warnings),
    ...data.rangeWarnings(),
    ...data.textWarnings(),
  ];
  log.addAll(warnings, found.name);
  return data.numericSeries("has no statistics").flatMap((info) => {
    const names = { recording: info.dataset.name, series: `${info.topic}/${info.field.path}` };
    const summaries = statisticsOf(empty, info, { ...options, range: data.range });
    // With no group at all, the recording would vanish from the list.
    return summaries.length > 0 ? summaries.map((summary) => ({ ...summary, ...names })) : [{ ...names, count: 0 }];
  });
}

/** Goes on past a recording that cannot be read, or lacks a series. Throws if none gives anything. */
export async function recordingStatistics(
  runtime: Runtime,
  found: readonly FoundRecording[],
  options: RecordingStatisticsOptions = {},
): Promise<RecordingStatistics> {
  const log = new WarningLog();
  const problems: FailedRecording[] = [];
  let hasAny = false;
  const visit = async (each: FoundRecording, series: readonly string[] | undefined): Promise<Entries> => {
    try {
      const entries = await summarise(runtime.createEmpty(), each, { ...options, series }, log);
      hasAny = true;
      return entries;
    } catch (thrown) {
      options.signal?.throwIfAborted();
      const problem = { recording: each.name, ...failureOf(each.name, thrown) };
      problems.push(problem);
      if (!isLack(problem)) return [];
      if (!series || series.length === 1) log.add(problem.code, `${each.name}: ${problem.message}`);
      if (series?.length === 1) return [{ recording: each.name, series: series[0]!, count: 0 }];
      // The series that it does have still count.
      const parts: Entries[] = [];
      for (const path of series ?? []) parts.push(await visit(each, [path]));
      return parts.flat();
    }
  };
  const all: Entries[] = [];
  for (const each of found) {
    all.push(await visit(each, options.series));
    options.onProgress?.(all.length, found.length);
  }
  const [firstProblem] = problems;
  if (!hasAny && firstProblem)
    throw new PjError(firstProblem.code, `${firstProblem.recording}: ${firstProblem.message}`);
  return { series: all.flat(), failed: problems.filter((problem) => !isLack(problem)), warnings: log.list() };
}
