// Reads a selection row by row, each row with its own topic.
import { type FieldSpec, isValid, type Table, type Timestamp, unwrap, type Value } from "@pj/base";
import type { DataReader, RowCursor } from "@pj/datastore";
import TinyQueue from "tinyqueue";
import type { Dataset } from "../dataset.js";
import { storedRange } from "../time/display-time.js";
import { type RowSource, type SelectedTopic, selectedTopics } from "./selected-topics.js";
import { feedsOf, type RowSelection, type Selection } from "./selection.js";
import { tableOf } from "./table.js";

/** One row of one topic, in display time. */
export interface TopicRow {
  readonly source: RowSource;
  readonly time: Timestamp;
  readonly values: readonly (Value | null)[];
}

/** A row that may leave out its nulls. `places` then gives the index of each value among its source's fields. */
export interface SparseRow<Source = RowSource> extends Omit<TopicRow, "source"> {
  readonly source: Source;
  readonly places?: readonly number[];
}

/** Up to here, asking a row for every field is cheaper than asking which it has. */
const FEW_FIELDS = 64;

function* storedRows(cursor: RowCursor, { source, isWhole }: SelectedTopic): Generator<SparseRow, void> {
  const { fields, dataset } = source;
  const offsetNs = dataset.displayOffsetNs;
  const placeOf = new Map(fields.map(({ id }, place) => [id, place]));
  // A series that is selected twice has two places.
  const isWide = fields.length > FEW_FIELDS && placeOf.size === fields.length;
  for (const row of cursor) {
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

/** The rows of a table whose columns are the fields of a source, but for those with no value. */
export function* rowsOfTable<Source extends { readonly fields: readonly FieldSpec[] }>(
  source: Source,
  table: Pick<Table, "batches">,
): Generator<SparseRow<Source>, void> {
  for (const { times, columns } of table.batches()) {
    for (const [row, time] of times.entries()) {
      const values = columns.map((column, i) => {
        if (!isValid(column.validity, row)) return null;
        return source.fields[i]!.type === "bool" ? column.values[row] === 1 : column.values[row]!;
      });
      if (values.some((value) => value !== null)) yield { source, time, values };
    }
  }
}

/** Of rows with equal times, those of the earlier topic come first. */
export function* inTimeOrder(topics: readonly Iterator<SparseRow, void>[]): Generator<SparseRow, void> {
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

/** A snapshot of the rows that a selection has of one of its topics. */
export function rowsOfTopic(reader: DataReader, topic: SelectedTopic, selection: Selection): Iterator<SparseRow, void> {
  const { metadata, source, series } = topic;
  if (selection.buckets === undefined)
    return storedRows(unwrap(reader.rangeQuery(metadata.id, storedRange(source, selection.range))), topic);
  const datasets = new Set(selection.series.map(({ dataset }) => dataset));
  return rowsOfTable(source, tableOf(series, feedsOf(reader, { ...selection, series }, datasets)));
}

/** The rows of a selection's topics, merged in time order. */
export function rowsOf(reader: DataReader, datasets: readonly Dataset[], selection: RowSelection): Iterable<SparseRow> {
  return inTimeOrder(selectedTopics(datasets, selection).map((topic) => rowsOfTopic(reader, topic, selection)));
}
