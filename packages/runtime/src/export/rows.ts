import { type Field, getBit, type Timestamp, type TopicId, unwrap, type Value } from "@pj/base";
import type { DataReader } from "@pj/datastore";
import TinyQueue from "tinyqueue";
import type { Dataset } from "../dataset.js";
import type { SeriesInfo } from "../paths/series-info.js";
import { storedRange } from "../time/display-time.js";
import { feedsOf, type SampleFeed, type Selection } from "./selection.js";
import { tableOf } from "./table.js";

/** A {@link Selection} of rows. */
export interface RowSelection extends Selection {
  /** Topics whose every row is wanted, even one in which none of the series has a value. */
  readonly wholeTopics?: readonly TopicId[] | undefined;
}

/** The topic that a row comes from, and the fields that its values belong to. All its rows share this object. */
export interface RowSource {
  readonly dataset: Dataset;
  readonly topic: string;
  readonly fields: readonly Field[];
}

/** One row of one topic, in display time. */
export interface TopicRow {
  readonly source: RowSource;
  readonly time: Timestamp;
  readonly values: readonly (Value | null)[];
}

function* storedRows(
  reader: DataReader,
  topic: TopicId,
  source: RowSource,
  { range }: Selection,
  isWhole: boolean,
): Generator<TopicRow, void> {
  const offsetNs = source.dataset.displayOffsetNs;
  for (const row of unwrap(reader.rangeQuery(topic, storedRange(source, range)))) {
    const values = source.fields.map((field) => row.get(field));
    if (isWhole || values.some((value) => value !== null)) yield { source, time: row.time - offsetNs, values };
  }
}

function* keptRows(
  source: RowSource,
  series: readonly SeriesInfo[],
  feeds: readonly SampleFeed[],
): Generator<TopicRow, void> {
  for (const { times, columns } of tableOf(series, feeds).batches()) {
    for (const [row, time] of times.entries()) {
      const values = columns.map((column, i) => {
        if (column.validity && !getBit(column.validity, row)) return null;
        return source.fields[i]!.type === "bool" ? column.values[row] === 1 : column.values[row]!;
      });
      yield { source, time, values };
    }
  }
}

/** Of rows with equal times, those of the earlier topic come first. */
function* inTimeOrder(topics: readonly Iterator<TopicRow, void>[]): Generator<TopicRow, void> {
  const heads = new TinyQueue<{ row: TopicRow; topic: number }>([], (a, b) =>
    a.row.time === b.row.time ? a.topic - b.topic : a.row.time < b.row.time ? -1 : 1,
  );
  const advance = (topic: number): void => {
    const next = topics[topic]!.next();
    if (!next.done) heads.push({ row: next.value, topic });
  };
  for (const topic of topics.keys()) advance(topic);
  for (let head = heads.pop(); head; head = heads.pop()) {
    yield head.row;
    advance(head.topic);
  }
}

/** The rows of a selection's topics, merged in time order. */
export function rowsOf(reader: DataReader, datasets: readonly Dataset[], selection: RowSelection): Iterable<TopicRow> {
  const whole = new Set(selection.wholeTopics);
  const feeds = selection.buckets === undefined ? undefined : feedsOf(reader, selection);
  const placesByTopic = new Map<TopicId, number[]>();
  for (const [place, { field }] of selection.series.entries()) {
    if (!placesByTopic.get(field.topic)?.push(place)) placesByTopic.set(field.topic, [place]);
  }
  const topics = datasets.flatMap((dataset) =>
    dataset.topics.flatMap(({ id, name }) => {
      const places = placesByTopic.get(id) ?? [];
      if (places.length === 0 && !whole.has(id)) return [];
      const series = places.map((place) => selection.series[place]!);
      const source = { dataset, topic: name, fields: series.map(({ field }) => field) };
      if (!feeds) return [storedRows(reader, id, source, selection, whole.has(id))];
      return [
        keptRows(
          source,
          series,
          places.map((place) => feeds[place]!),
        ),
      ];
    }),
  );
  return inTimeOrder(topics);
}
