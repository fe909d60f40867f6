import {
  type ColumnValues,
  createBits,
  createValueArray,
  type PrimitiveType,
  type SeriesArrays,
  setBit,
  type Table,
  type TableBatch,
  type Timestamp,
} from "@pj/base";
import type { SeriesInfo } from "../paths/series-info.js";
import type { SampleFeed } from "./selection.js";

/** Roughly the most cells in a batch, however many series there are. */
const BATCH_CELLS = 2 ** 21;

function isSame(a: BigInt64Array, b: BigInt64Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Each time as often as the list that has it most often. */
function union(a: BigInt64Array, b: BigInt64Array): BigInt64Array {
  const merged = new BigInt64Array(a.length + b.length);
  let count = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length; count++) {
    const fromA = j === b.length || (i < a.length && a[i]! <= b[j]!);
    merged[count] = fromA ? a[i++]! : b[j]!;
    if (merged[count] === b[j]) j++;
  }
  return merged.slice(0, count);
}

/** Puts each sample in the first free row that has its time. */
function spread(type: PrimitiveType, samples: SeriesArrays, rowTimes: BigInt64Array): ColumnValues {
  if (samples.times.length === rowTimes.length) return { values: samples.values };
  const values = createValueArray(type, rowTimes.length);
  const validity = createBits(rowTimes.length);
  for (let i = 0, row = 0; i < samples.times.length; row++) {
    if (rowTimes[row] !== samples.times[i]) continue;
    values[row] = samples.values[i++]!;
    setBit(validity, row);
  }
  return { values, validity };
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
    const distinct = parts.filter((part, i) => i === 0 || !isSame(part.times, parts[i - 1]!.times));
    const times = distinct.map((part) => part.times).reduce(union);
    yield { times, columns: parts.map((part, i) => spread(series[i]!.field.type, part, times)) };
  }
}

/** Series side by side: null where one has no sample at a time, and the k-th samples at one time in one row. */
export function tableOf(series: readonly SeriesInfo[], feeds: readonly SampleFeed[]): Table {
  return {
    fields: series.map(({ name, field }) => ({ path: name, type: field.type })),
    batches: () => batchesOf(series, feeds),
  };
}
