import { ALL_TIME, type Range, type Timestamp, unwrap, type Value, type Warning } from "@pj/base";
import type { Dataset, SeriesInfo, TopicMetadata } from "@pj/runtime";
import { storedRange } from "@pj/runtime/internal/display-time";
import type { FieldDescription, TopicDescription } from "@pj/standard";
import type { Session } from "../session/session.js";

/** A topic within the shown range, in display time, in the shape that an archive's catalog gives. */
export interface TopicSummary extends TopicDescription {
  readonly rateHz: number | undefined;
}

/** What `pj info` says about a dataset. */
export interface DatasetSummary {
  readonly name: string;
  /** In memory or, if it was described without being loaded, in its archive. */
  readonly storedBytes: number;
  readonly isArchived?: boolean;
  readonly metadata: Record<string, Value>;
  readonly warnings: readonly Warning[];
  readonly topics: readonly TopicSummary[];
  readonly objectTopics: readonly { readonly name: string; readonly entries: number; readonly metadata: object }[];
}

interface RowSpan extends Range<Timestamp> {
  readonly rows: number;
}

/** The mean rate of some rows, if they span any time. */
export function rateOf(rowCount: number, times: Range<Timestamp> | undefined): number | undefined {
  return times && times.max > times.min ? ((rowCount - 1) * 1e9) / Number(times.max - times.min) : undefined;
}

function summariseField({ runtime, range }: Session, info: SeriesInfo): FieldDescription {
  const view = runtime.seriesOf(info);
  const stored = storedRange(info, range);
  const { start, end } = view.spanOf(stored);
  return {
    path: info.field.path,
    type: info.field.type,
    count: end - start,
    ...("bounds" in view && view.bounds(stored)?.value),
  };
}

/** How many rows of a topic lie in a range of stored times, and the times of the first and last. */
function spanOf({ runtime: { reader } }: Session, { id }: TopicMetadata, range: Range<Timestamp>): RowSpan | undefined {
  const cursor = unwrap(reader.rangeQuery(id, range));
  const [first] = cursor;
  return first && { rows: cursor.rowCount, min: first.time, max: unwrap(reader.latestAt(id, range.max))!.time };
}

function summariseTopic(
  session: Session,
  dataset: Dataset,
  usualRange: Range<Timestamp>,
  topic: TopicMetadata,
  series: readonly SeriesInfo[],
): TopicSummary {
  const { displayOffsetNs } = dataset;
  const shown = spanOf(session, topic, storedRange({ dataset }, session.range));
  // One wild stamp would make the rate that of centuries.
  const usual =
    shown &&
    spanOf(session, topic, {
      min: shown.min > usualRange.min ? shown.min : usualRange.min,
      max: shown.max < usualRange.max ? shown.max : usualRange.max,
    });
  const rated = usual ?? shown;
  return {
    name: topic.name,
    rowCount: shown?.rows ?? 0,
    timeRange: shown && { min: shown.min - displayOffsetNs, max: shown.max - displayOffsetNs },
    rateHz: rated && rateOf(rated.rows, rated),
    fields: series.map((info) => summariseField(session, info)),
  };
}

/** Describes the shown part of each dataset. */
export function summarise(session: Session): DatasetSummary[] {
  const seriesByTopic = new Map<number, SeriesInfo[]>();
  for (const info of session.series) {
    if (!seriesByTopic.get(info.field.topic)?.push(info)) seriesByTopic.set(info.field.topic, [info]);
  }
  // Asking for it visits every topic.
  const usualRanges = session.runtime.datasets.map(({ usualRange = ALL_TIME }) => usualRange);
  return session.runtime.datasets.map((dataset, i) => ({
    name: dataset.name,
    storedBytes: dataset.storedBytes,
    metadata: Object.fromEntries(dataset.metadata),
    warnings: dataset.warnings,
    topics: dataset.topics
      .filter(({ id }) => session.wholeTopics.has(id) || seriesByTopic.has(id))
      .map((topic) => summariseTopic(session, dataset, usualRanges[i]!, topic, seriesByTopic.get(topic.id) ?? [])),
    objectTopics: dataset.objectTopics
      .filter(({ name }) => session.showsObjects(name))
      .map(({ name, entryCount, metadata }) => ({ name, entries: entryCount, metadata })),
  }));
}
