// Reads a selection row by row, each row with its own topic.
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

/** A row that may leave out its nulls. `places` then gives the index of each value among its source's fields. */
export interface SparseRow extends TopicRow {
  readonly places?: readonly number[];
}

/** Up to here, asking a row for every field is cheaper than asking which it has. */
const FEW_FIELDS = 64;

function* storedRows(
  reader: DataReader,
  topic: TopicId,
  source: RowSource,
  { range }: Selection,
  isWhole: boolean,
): Generator<SparseRow, void> {
  const { fields, dataset } = source;
  const offsetNs = dataset.displayOffsetNs;
  const placeOf = new Map(fields.map(({ id }, place) => [id, place]));
  // A series that is selected twice has two places.
  const isWide = fields.length > FEW_FIELDS && placeOf.size === fields.length;
  for (const row of unwrap(reader.rangeQuery(topic, storedRange(source, range)))) {
    const time = row.time - offsetNs;
    if (isWide) {
      const places = row
        .fieldsWithValues()
        .map(({ id }) => placeOf.get(id))
        .filter((place) => place !== undefined)
        .sort((a, b) => a - b);
      if (isWhole || places.length > 0)
        yield { source, time, places, values: places.map((place) => row.get(fields[place]!)) };
    } else {
      const values = fields.map((field) => row.get(field));
      if (isWhole || values.some((value) => value !== null)) yield { source, time, values };
    }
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
function* inTimeOrder(topics: readonly Iterator<SparseRow, void>[]): Generator<SparseRow, void> {
  const heads = new TinyQueue<{ row: SparseRow; topic: number }>([], (a, b) =>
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

/** The same rows, each with a value or null for every field of its source. */
export function* withNulls(rows: Iterable<SparseRow>): Generator<TopicRow, void> {
  for (const { source, time, values, places } of rows) {
    const all = places && Array<Value | null>(source.fields.length).fill(null);
    if (all) for (const [i, place] of places.entries()) all[place] = values[i]!;
    yield { source, time, values: all ?? values };
  }
}

/** The rows of a selection's topics, merged in time order. */
export function rowsOf(reader: DataReader, datasets: readonly Dataset[], selection: RowSelection): Iterable<SparseRow> {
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
