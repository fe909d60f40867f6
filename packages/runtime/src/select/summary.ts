// Describes the selected part of each dataset: its topics and fields, with their counts, rates, spans and extremes.
import {
  ALL_TIME,
  type FieldSpec,
  type ObjectMetadata,
  type Range,
  type Timestamp,
  unwrap,
  type Value,
  type Warning,
} from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { Dataset } from "../dataset.js";
import type { RowSelection } from "../export/rows.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { Runtime } from "../runtime.js";
import { storedRange } from "../time/display-time.js";

type Selected = RowSelection & { readonly runtime: Runtime };

/** A field within the range. `min` and `max` are over finite values, and absent for text. */
export interface FieldSummary extends FieldSpec {
  /** How many values are not null. */
  readonly count: number;
  readonly min?: number | bigint;
  readonly max?: number | bigint;
}

/** A topic within the range, in display time. */
export interface TopicSummary {
  readonly name: string;
  readonly rowCount: number;
  readonly timeRange: Range<Timestamp> | undefined;
  readonly rateHz: number | undefined;
  readonly fields: readonly FieldSummary[];
}

/** What a dataset holds. */
export interface DatasetSummary {
  readonly name: string;
  /** In memory or, if it was described without being loaded, in its archive. */
  readonly storedBytes: number;
  readonly isArchived?: boolean;
  readonly metadata: Record<string, Value>;
  readonly warnings: readonly Warning[];
  readonly topics: readonly TopicSummary[];
  readonly objectTopics: readonly {
    readonly name: string;
    readonly entries: number;
    readonly metadata: ObjectMetadata;
  }[];
}

interface RowSpan extends Range<Timestamp> {
  readonly rows: number;
}

/** The mean rate of some rows, if they span any time. */
export function meanRateHz(rowCount: number, times: Range<Timestamp> | undefined): number | undefined {
  return times && times.max > times.min ? ((rowCount - 1) * 1e9) / Number(times.max - times.min) : undefined;
}

function summariseField({ runtime, range }: Selected, info: SeriesInfo): FieldSummary {
  const view = runtime.seriesOf(info);
  const stored = storedRange(info, range);
  const { start, end } = view.spanOf(stored);
  return {
    path: info.field.path,
    type: info.field.type,
    ...(info.unit && { unit: info.unit }),
    count: end - start,
    ...("bounds" in view && view.bounds(stored)?.value),
  };
}

/** How many rows of a topic lie in a range of stored times, and the times of the first and last. */
function spanOf(
  { runtime: { reader } }: Selected,
  { id }: TopicMetadata,
  range: Range<Timestamp>,
): RowSpan | undefined {
  const cursor = unwrap(reader.rangeQuery(id, range));
  const [first] = cursor;
  return first && { rows: cursor.rowCount, min: first.time, max: unwrap(reader.latestAt(id, range.max))!.time };
}

function summariseTopic(
  selected: Selected,
  dataset: Dataset,
  usualRange: Range<Timestamp>,
  topic: TopicMetadata,
  series: readonly SeriesInfo[],
): TopicSummary {
  const { displayOffsetNs } = dataset;
  const shown = spanOf(selected, topic, storedRange({ dataset }, selected.range));
  // One outlier would make the rate that of centuries.
  const usual =
    shown &&
    spanOf(selected, topic, {
      min: shown.min > usualRange.min ? shown.min : usualRange.min,
      max: shown.max < usualRange.max ? shown.max : usualRange.max,
    });
  const rated = usual ?? shown;
  return {
    name: topic.name,
    rowCount: shown?.rows ?? 0,
    timeRange: shown && { min: shown.min - displayOffsetNs, max: shown.max - displayOffsetNs },
    rateHz: rated && meanRateHz(rated.rows, rated),
    fields: series.map((info) => summariseField(selected, info)),
  };
}

/** Describes the selected part of each dataset. */
export function summarise(selected: Selected, showsObjects: (topic: string) => boolean): DatasetSummary[] {
  const whole = new Set(selected.wholeTopics);
  const seriesByTopic = new Map<number, SeriesInfo[]>();
  for (const info of selected.series) {
    if (!seriesByTopic.get(info.field.topic)?.push(info)) seriesByTopic.set(info.field.topic, [info]);
  }
  // Asking for it visits every topic.
  const usualRanges = selected.runtime.datasets.map(({ usualRange = ALL_TIME }) => usualRange);
  return selected.runtime.datasets.map((dataset, i) => ({
    name: dataset.name,
    storedBytes: dataset.storedBytes,
    metadata: Object.fromEntries(dataset.metadata),
    warnings: dataset.warnings,
    topics: dataset.topics
      .filter(({ id }) => whole.has(id) || seriesByTopic.has(id))
      .map((topic) => summariseTopic(selected, dataset, usualRanges[i]!, topic, seriesByTopic.get(topic.id) ?? [])),
    objectTopics: dataset.objectTopics
      .filter(({ name }) => showsObjects(name))
      .map(({ name, entryCount, metadata }) => ({ name, entries: entryCount, metadata })),
  }));
}
