// Lays series on a grid of times, at each of which a series has its last sample.
import {
  type ColumnValues,
  createBits,
  createValueArray,
  type Range,
  setBit,
  type Table,
  type Timestamp,
} from "@pj/base";
import type { DataReader, Series, StringSeries } from "@pj/datastore";
import { type SeriesInfo, viewOf } from "../paths/series-info.js";
import { storedRange } from "../time/display-time.js";
import type { Grid } from "./grid.js";
import { fieldsOf } from "./table.js";

type Cell = number | bigint | string;

const BATCH_CELLS = 2 ** 20;
/** With more samples than this for each row, looking one up for each is quicker than reading them all. */
const MOST_READ_PER_ROW = 16;

/** One series within a window. */
interface WindowSeries {
  readonly view: Series | StringSeries;
  readonly offsetNs: bigint;
  /** The index of the window's first sample. Of those before it, any may be missing from memory. */
  readonly first: number;
  /** The last value before the window. */
  readonly carried: Cell | undefined;
}

function columnAt(times: BigInt64Array, { view, offsetNs, first, carried }: WindowSeries): ColumnValues {
  const endAt = (time: Timestamp): number => view.countBefore(time + offsetNs + 1n);
  const span = { start: Math.max(first, endAt(times[0]!) - 1), end: endAt(times.at(-1)!) };
  const isFew = span.end - span.start <= MOST_READ_PER_ROW * times.length;
  const read = isFew && { times: view.readTimes(span), values: view.readValues(span) };
  const [values, validity] = [createValueArray(view.field.type, times.length), createBits(times.length)];
  let [held, next, emptyCount] = [carried, 0, 0];
  for (let row = 0; row < times.length; row++) {
    if (read) {
      const time = times[row]! + offsetNs;
      while (next < read.times.length && read.times[next]! <= time) held = read.values[next++];
    } else {
      const end = endAt(times[row]!);
      if (end > first) held = view.sampleAt(end - 1)!.value;
    }
    if (held === undefined) emptyCount++;
    else {
      values[row] = held;
      setBit(validity, row);
    }
  }
  return emptyCount > 0 ? { values, validity } : { values };
}

/** Gives a snapshot of the table's rows in each window. The windows must follow each other, from the start of time. */
export function denseTables(
  reader: DataReader,
  series: readonly SeriesInfo[],
  grid: Grid,
): (window: Range<Timestamp>) => Table {
  const last: (Cell | undefined)[] = [];
  const mostRows = Math.ceil(BATCH_CELLS / (series.length + 1));
  return (window) => {
    const inWindow = series.map((info, i): WindowSeries => {
      const [view, carried] = [viewOf(reader, info.field), last[i]];
      const { start, end } = view.spanOf(storedRange(info, window));
      if (end > start) last[i] = view.sampleAt(end - 1)!.value;
      return { view, offsetNs: info.dataset.displayOffsetNs, first: start, carried };
    });
    return {
      fields: fieldsOf(series),
      *batches() {
        for (const times of grid.timesIn(window, mostRows))
          yield { times, columns: inWindow.map((one) => columnAt(times, one)) };
      },
    };
  };
}
