// Groups the series of a selection by their topics.
import type { Field, TopicId } from "@pj/base";
import type { TopicMetadata } from "@pj/datastore";
import type { Dataset } from "../dataset.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { RowSelection } from "./selection.js";

/** The topic that a row comes from, and the fields that its values belong to. All its rows share this object. */
export interface RowSource {
  readonly dataset: Dataset;
  readonly topic: string;
  readonly fields: readonly Field[];
}

/** The selected part of one topic. */
export interface SelectedTopic {
  readonly metadata: TopicMetadata;
  readonly source: RowSource;
  readonly series: readonly SeriesInfo[];
  /** Whether a row in which none of the series has a value is wanted too. */
  readonly isWhole: boolean;
}

/** For every dataset, the topics that a selection touches, in their order. */
export function topicsByDataset(datasets: readonly Dataset[], selection: RowSelection): Map<Dataset, SelectedTopic[]> {
  const whole = new Set(selection.wholeTopics);
  const byTopic = new Map<TopicId, SeriesInfo[]>();
  for (const info of selection.series)
    if (!byTopic.get(info.field.topic)?.push(info)) byTopic.set(info.field.topic, [info]);
  const topicsOf = (dataset: Dataset): SelectedTopic[] =>
    dataset.topics.flatMap((metadata) => {
      const [series, isWhole] = [byTopic.get(metadata.id) ?? [], whole.has(metadata.id)];
      const source = { dataset, topic: metadata.name, fields: series.map(({ field }) => field) };
      return series.length > 0 || isWhole ? { metadata, source, series, isWhole } : [];
    });
  return new Map(datasets.map((dataset) => [dataset, topicsOf(dataset)]));
}

/** The same in one list. */
export function selectedTopics(datasets: readonly Dataset[], selection: RowSelection): SelectedTopic[] {
  return [...topicsByDataset(datasets, selection).values()].flat();
}
