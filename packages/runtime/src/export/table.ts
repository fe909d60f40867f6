// Lays series side by side on shared times, a batch at a time.
import {
  type ColumnValues,
  createBits,
  createValueArray,
  type FieldSpec,
  type PrimitiveType,
  type SeriesArrays,
  setBit,
  type Table,
  type TableBatch,
  type Timestamp,
} from "@pj/base";
import { countBefore, isSameTimes, mergeTimes } from "@pj/derived/internal/parts";
import type { SeriesInfo } from "../paths/series-info.js";
import type { SampleFeed } from "./selection.js";

/** Roughly the most cells in a batch, however many series there are. */
const BATCH_CELLS = 2 ** 21;

/** Series that share few times make many more rows than each has samples. Their batch is cut to this many cells. */
const MOST_BATCH_CELLS = 2 ** 23;

/** By halves, so that no time is copied once for every list. */
function unionOfAll(lists: readonly BigInt64Array[]): BigInt64Array {
  const half = lists.length >> 1;
  return half === 0 ? lists[0]! : mergeTimes(unionOfAll(lists.slice(0, half)), unionOfAll(lists.slice(half)));
}

/** Puts each sample from `start` up to `end` in the first free row that has its time. */
function spread(
  type: PrimitiveType,
  samples: SeriesArrays,
  start: number,
  end: number,
  rowTimes: BigInt64Array,
): ColumnValues {
  if (end - start === rowTimes.length)
    return { values: end - start === samples.values.length ? samples.values : samples.values.slice(start, end) };
  const values = createValueArray(type, rowTimes.length);
  const validity = createBits(rowTimes.length);
  for (let i = start, row = i < end ? countBefore(rowTimes, samples.times[i]!) : 0; i < end; row++) {
    if (rowTimes[row] !== samples.times[i]) continue;
    values[row] = samples.values[i++]!;
    setBit(validity, row);
  }
  return { values, validity };
}

/** Joins some samples of each series. The columns of a batch that are all null share their arrays. */
function* joined(series: readonly SeriesInfo[], parts: readonly SeriesArrays[]): Generator<TableBatch, void> {
  const distinct = parts.filter((part, i) => i === 0 || !isSameTimes(part.times, parts[i - 1]!.times));
  const allTimes = unionOfAll(distinct.map((part) => part.times));
  const mostRows = Math.ceil(MOST_BATCH_CELLS / series.length);
  const starts = parts.map(() => 0);
  for (let row = 0, rowEnd = 0; row < allTimes.length; row = rowEnd) {
    rowEnd = Math.min(row + mostRows, allTimes.length);
    while (allTimes[rowEnd] === allTimes[rowEnd - 1]) rowEnd++;
    const [times, next] = [allTimes.subarray(row, rowEnd), allTimes[rowEnd]];
    const empty: Partial<Record<PrimitiveType, ColumnValues>> = {};
    const columns = parts.map((part, i) => {
      const { type } = series[i]!.field;
      const start = starts[i]!;
      const end = (starts[i] = next === undefined ? part.times.length : countBefore(part.times, next));
      return start < end ? spread(type, part, start, end, times) : (empty[type] ??= spread(type, part, 0, 0, times));
    });
    yield { times, columns };
  }
}

function* batchesOf(series: readonly SeriesInfo[], feeds: readonly SampleFeed[]): Generator<TableBatch, void> {
  const topicCount = new Set(series.map(({ field }) => field.topic)).size;
  const step = Math.max(64, Math.min(65_536, Math.floor(BATCH_CELLS / (series.length * topicCount))));
  const starts = feeds.map(() => 0);
  while (feeds.some(({ size }, i) => starts[i]! < size)) {
    // A batch ends at a time, never among samples that share one. With no such time, it takes all that is left.
    let until: Timestamp | undefined;
    for (const [i, feed] of feeds.entries()) {
      const time = starts[i]! + step < feed.size ? feed.timeAt(starts[i]! + step - 1) : undefined;
      if (until === undefined || (time !== undefined && time < until)) until = time;
    }
    const parts = feeds.map((feed, i) => {
      const start = starts[i]!;
      starts[i] = until === undefined ? feed.size : feed.endAfter(until, start);
      return feed.read({ start, end: starts[i] });
    });
    yield* joined(series, parts);
  }
}

/** The columns of some series. */
export function fieldsOf(series: readonly SeriesInfo[]): FieldSpec[] {
  return series.map(({ name, unit, field }) => ({ path: name, type: field.type, ...(unit && { unit }) }));
}

/** Series side by side: null where one has no sample at a time, and the k-th samples at one time in one row. */
export function tableOf(series: readonly SeriesInfo[], feeds: readonly SampleFeed[]): Table {
  return {
    fields: fieldsOf(series),
    batches: () => batchesOf(series, feeds),
  };
}
