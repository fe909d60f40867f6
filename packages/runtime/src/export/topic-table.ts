// Reads one topic as a table. Unlike series that are laid side by side, rows that share a time keep their own nulls.
import { isValid, type Range, type Table, type TableBatch, type Timestamp, unwrap } from "@pj/base";
import type { DataReader, RowRun } from "@pj/datastore";
import { sliceColumn } from "../restarts/rows.js";
import { storedRange } from "../time/display-time.js";
import type { SelectedTopic } from "./selected-topics.js";

/** The stretches of a batch's rows in which some column has a value. */
function* filledStretches({ times, columns }: TableBatch): Generator<TableBatch, void> {
  const isFilled = (row: number): boolean => columns.some(({ validity }) => isValid(validity, row));
  for (let start = 0, end = 0; start < times.length; start = ++end) {
    while (end < times.length && isFilled(end)) end++;
    if (end > start)
      yield { times: times.subarray(start, end), columns: columns.map((column) => sliceColumn(column, start, end)) };
  }
}

/** A snapshot of a topic's rows in a range of display times, under the paths of its fields. */
export function tableOfTopic(reader: DataReader, topic: SelectedTopic, range: Range<Timestamp>): Table {
  const { fields, dataset } = topic.source;
  const offsetNs = dataset.displayOffsetNs;
  const runs: RowRun[] = [];
  unwrap(reader.rangeQuery(topic.metadata.id, storedRange({ dataset }, range))).forEachChunk((run) => runs.push(run));
  return {
    fields,
    *batches() {
      for (const run of runs) {
        const times = offsetNs === 0n ? run.times() : run.times().map((time) => time - offsetNs);
        const batch = { times, columns: fields.map((field) => run.column(field)) };
        if (topic.isWhole) yield batch;
        else yield* filledStretches(batch);
      }
    },
  };
}
