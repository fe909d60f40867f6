// Describes the selected part of each dataset: its topics and fields, with their counts, rates, spans and extremes.
import {
  ALL_TIME,
  type FieldSpec,
  type ObjectMetadata,
  overlap,
  type Range,
  type Timestamp,
  unwrap,
  type Value,
  type Warning,
} from "@pj/base";
import type { Dataset } from "../dataset.js";
import type { SelectedTopic } from "../export/selected-topics.js";
import type { SeriesInfo } from "../paths/series-info.js";
import type { Runtime } from "../runtime.js";
import { storedRange } from "../time/display-time.js";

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

/** A topic's rows so far, in stored time. */
interface TopicTally {
  shown: RowSpan | undefined;
  /** Those within the dataset's usual range. One outlier would make the rate that of centuries. */
  usual: RowSpan | undefined;
  fields: FieldSummary[];
}

/** The mean rate of some rows, if they span any time. */
export function meanRateHz(rowCount: number, times: Range<Timestamp> | undefined): number | undefined {
  return times && times.max > times.min ? ((rowCount - 1) * 1e9) / Number(times.max - times.min) : undefined;
}

const followedBy = (a: RowSpan | undefined, b: RowSpan | undefined): RowSpan | undefined =>
  a && b ? { rows: a.rows + b.rows, min: a.min, max: b.max } : (a ?? b);

function addField(runtime: Runtime, info: SeriesInfo, stored: Range<Timestamp>, before?: FieldSummary): FieldSummary {
  const view = runtime.seriesOf(info);
  const { start, end } = view.spanOf(stored);
  let { min, max } = before ?? {};
  const bounds = "bounds" in view ? view.bounds(stored)?.value : undefined;
  if (bounds && !(min! <= bounds.min)) min = bounds.min;
  if (bounds && !(max! >= bounds.max)) max = bounds.max;
  return {
    path: info.field.path,
    type: info.field.type,
    ...(info.unit && { unit: info.unit }),
    count: (before?.count ?? 0) + end - start,
    ...(min !== undefined && max !== undefined && { min, max }),
  };
}

/** Adds up the summary of one dataset from windows of time, which must follow each other. */
export class DatasetTally {
  readonly #runtime: Runtime;
  readonly #dataset: Dataset;
  readonly #usualRange: Range<Timestamp>;
  readonly #topics = new Map<SelectedTopic, TopicTally>();

  constructor(runtime: Runtime, dataset: Dataset) {
    this.#runtime = runtime;
    this.#dataset = dataset;
    this.#usualRange = dataset.usualRange ?? ALL_TIME;
  }

  /** Takes some topics' rows in a range of display times, which are in memory. */
  add(topics: readonly SelectedTopic[], window: Range<Timestamp> | undefined): this {
    const [runtime, dataset, usual] = [this.#runtime, this.#dataset, this.#usualRange];
    const stored = storedRange({ dataset }, window);
    const storedUsual = overlap(stored, usual);
    for (const topic of topics) {
      const before = this.#topics.get(topic);
      this.#topics.set(topic, {
        shown: followedBy(before?.shown, this.#spanOf(topic, stored)),
        usual: followedBy(before?.usual, this.#spanOf(topic, storedUsual)),
        fields: topic.series.map((info, i) => addField(runtime, info, stored, before?.fields[i])),
      });
    }
    return this;
  }

  /** All that has been added, and the topics of objects that `showsObjects` picks. */
  summarise(showsObjects: (topic: string) => boolean): DatasetSummary {
    const { name, storedBytes, metadata, warnings, objectTopics, displayOffsetNs } = this.#dataset;
    return {
      name,
      storedBytes,
      metadata: Object.fromEntries(metadata),
      warnings,
      topics: Array.from(this.#topics, ([{ source }, { shown, usual = shown, fields }]) => ({
        name: source.topic,
        rowCount: shown?.rows ?? 0,
        timeRange: shown && { min: shown.min - displayOffsetNs, max: shown.max - displayOffsetNs },
        rateHz: usual && meanRateHz(usual.rows, usual),
        fields,
      })),
      objectTopics: objectTopics
        .filter((topic) => showsObjects(topic.name))
        .map((topic) => ({ name: topic.name, entries: topic.entryCount, metadata: topic.metadata })),
    };
  }

  /** How many rows of a topic lie in a range of stored times, and the times of the first and last. */
  #spanOf({ metadata: { id } }: SelectedTopic, range: Range<Timestamp>): RowSpan | undefined {
    const { reader } = this.#runtime;
    const cursor = unwrap(reader.rangeQuery(id, range));
    const [first] = cursor;
    return first && { rows: cursor.rowCount, min: first.time, max: unwrap(reader.latestAt(id, range.max))!.time };
  }
}
