// Describes and summarises a selection that may be larger than memory, by adding up what its windows give.
import type { Range, Timestamp, Warning } from "@pj/base";
import type { Statistics } from "@pj/datastore";
import { type SelectedTopic, topicsByDataset } from "../export/selected-topics.js";
import type { RowSelection } from "../export/selection.js";
import { fetchInWindows } from "../lazy/windows.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { Runtime } from "../runtime.js";
import { storedRange } from "../time/display-time.js";
import { notNumbers } from "./not-numbers.js";
import { DatasetTally, type DatasetSummary } from "./summary.js";

type Selected = RowSelection & { readonly runtime: Runtime };

/** The statistics of a series, by its name. With no finite sample there is only the count. */
export interface SeriesStatistics extends Partial<Statistics> {
  readonly series: string;
  readonly count: number;
}

/** The statistics of the series of numbers, and a warning for each whose text spelt none here and there. */
export interface StreamedStatistics {
  readonly series: SeriesStatistics[];
  readonly warnings: Warning[];
}

/** One dataset after another, as only an export needs them side by side. */
async function* windowsOf(
  data: Selected,
  signal: AbortSignal | undefined,
): AsyncGenerator<[SelectedTopic[], Range<Timestamp>], void> {
  for (const topics of topicsByDataset(data.runtime.datasets, data).values()) {
    if (topics.length === 0) continue;
    for await (const window of fetchInWindows(data.runtime, topics, data.range, { signal })) yield [topics, window];
  }
}

/** As `SelectedData.describe`. */
export async function streamSummary(
  data: Selected,
  showsObjects: (topic: string) => boolean,
  signal: AbortSignal | undefined,
): Promise<DatasetSummary[]> {
  const tallies = new Map(data.runtime.datasets.map((dataset) => [dataset, new DatasetTally(data.runtime, dataset)]));
  for await (const [topics, window] of windowsOf(data, signal))
    tallies.get(topics[0]!.source.dataset)!.add(topics, window);
  return Array.from(tallies.values(), (tally) => tally.summarise(showsObjects));
}

/** By Chan's rule, with every term scaled so that none overflows. */
function merged(a: Statistics | undefined, b: Statistics | undefined): Statistics | undefined {
  if (!a || !b) return a ?? b;
  const count = a.count + b.count;
  const [shareA, shareB] = [a.count / count, b.count / count];
  const halfStep = b.mean / 2 - a.mean / 2;
  const mean = a.mean + halfStep * shareB + halfStep * shareB;
  const between = halfStep * (2 * Math.sqrt(shareA * shareB));
  const stddev = Math.hypot(a.stddev * Math.sqrt(shareA), b.stddev * Math.sqrt(shareB), between);
  const [min, max] = [b.min < a.min ? b.min : a.min, b.max > a.max ? b.max : a.max];
  return { count, min, max, mean, stddev, rms: Math.hypot(mean, stddev) };
}

/** As `statistics` and `textWarnings`. `named` are the series that were asked for by name, whose text is in memory. */
export async function streamStatistics(
  data: Selected,
  named: readonly SeriesInfo[],
  signal: AbortSignal | undefined,
): Promise<StreamedStatistics> {
  const { runtime } = data;
  const totals = new Map(
    data.series.map((info) => [info, { statistics: merged(undefined, undefined), texts: 0, others: 0, numeric: 0 }]),
  );
  for await (const [topics, window] of windowsOf(data, signal)) {
    for (const info of topics.flatMap(({ series }) => series)) {
      const [total, range, numbers] = [totals.get(info)!, storedRange(info, window), runtime.numbersOf(info)];
      total.statistics = merged(total.statistics, numbers?.statistics(range));
      if (info.field.type !== "string") continue;
      const [texts, spelt = { start: 0, end: 0 }] = [runtime.seriesOf(info).spanOf(range), numbers?.spanOf(range)];
      total.texts += texts.end - texts.start;
      total.others += texts.end - texts.start - (spelt.end - spelt.start);
      if (runtime.isNumeric(info)) total.numeric += texts.end - texts.start;
    }
  }
  const shown = [...totals].filter(
    ([info, { texts, numeric }]) => info.field.type !== "string" || named.includes(info) || 2 * numeric > texts,
  );
  return {
    series: shown.map(([{ name }, { statistics }]) => ({ series: name, count: 0, ...statistics })),
    warnings: shown.flatMap(([info, { others }]) => notNumbers(info, others)),
  };
}
