// Picks the samples of an export: all in a range, or those that draw the same.
import {
  ALL_TIME,
  createValueArray,
  type Range,
  type Sample,
  type SeriesArrays,
  type Timestamp,
  type TopicId,
  unwrap,
} from "@pj/base";
import type { DataReader, IndexSpan, Series } from "@pj/datastore";
import type { Dataset } from "../dataset.js";
import { type SeriesInfo, viewOf } from "../paths/series-info.js";
import { storedRange, usualDisplayRange } from "../time/display-time.js";

/** What to export. */
export interface Selection {
  readonly series: readonly SeriesInfo[];
  /** In display time. Default: all. */
  readonly range?: Range<Timestamp> | undefined;
  /** Keeps only the first, min, max and last samples of this many buckets; of a string, its changes. */
  readonly buckets?: number | undefined;
}

/** A {@link Selection} of rows. */
export interface RowSelection extends Selection {
  /** Topics whose every row is wanted, even one in which none of the series has a value. */
  readonly wholeTopics?: readonly TopicId[] | undefined;
}

/** How to export. By default, every sample is written at its own time. */
export interface ExportOptions extends Pick<Selection, "buckets"> {
  /** Writes a row at each multiple of 1/`rateHz`, in which each series has its last sample. */
  readonly rateHz?: number | undefined;
  /** Cancels the reading of rows that are still in their file. */
  readonly signal?: AbortSignal | undefined;
}

/** What to export, and how. */
export interface ExportSelection extends RowSelection, ExportOptions {
  /** Picks the topics that have objects and no rows, which only a file of messages can hold. Default: none. */
  readonly objectTopics?: ((name: string) => boolean) | undefined;
}

/** The chosen samples of one series, in display time, to be read from the front. */
export interface SampleFeed {
  readonly size: number;
  timeAt(index: number): Timestamp;
  /** The index after the last sample at or before a time, from `start` on. */
  endAfter(time: Timestamp, start: number): number;
  read(span: IndexSpan): SeriesArrays;
}

function feedOfAll(reader: DataReader, info: SeriesInfo, range: Range<Timestamp> | undefined): SampleFeed {
  const offsetNs = info.dataset.displayOffsetNs;
  const view = viewOf(reader, info.field);
  const { start: first, end: last } = view.spanOf(storedRange(info, range));
  return {
    size: last - first,
    timeAt: (index) => view.sampleAt(first + index)!.time - offsetNs,
    endAfter: (time, start) => Math.max(start, Math.min(last, view.countBefore(time + offsetNs + 1n)) - first),
    read({ start, end }) {
      const span = { start: first + start, end: first + end };
      const times = view.readTimes(span);
      return { times: offsetNs === 0n ? times : times.map((time) => time - offsetNs), values: view.readValues(span) };
    },
  };
}

function feedOfSome({ dataset, field }: SeriesInfo, samples: readonly Sample<number | bigint | string>[]): SampleFeed {
  const offsetNs = dataset.displayOffsetNs;
  const times = BigInt64Array.from(samples, ({ time }) => time - offsetNs);
  const values = createValueArray(field.type, samples.length);
  for (const [i, { value }] of samples.entries()) values[i] = value;
  return {
    size: samples.length,
    timeAt: (index) => times[index]!,
    endAfter(time, start) {
      while (start < times.length && times[start]! <= time) start++;
      return start;
    },
    read: ({ start, end }) => ({ times: times.slice(start, end), values: values.slice(start, end) }),
  };
}

/** Buckets the usual range, and gives whatever lies before and after it one bucket each. */
function decimated(series: Series, wanted: Range<Timestamp>, usual: Range<Timestamp>, buckets: number): Sample[] {
  const parts = [{ min: wanted.min, max: usual.min - 1n }, usual, { min: usual.max + 1n, max: wanted.max }];
  return parts.flatMap((part) => {
    const { start, end } = series.spanOf(part);
    const { indexes } = series.decimate(part, part === usual ? buckets : 1);
    return [...indexes].filter((index) => index >= start && index < end).map((index) => series.sampleAt(index)!);
  });
}

/** A feed for each series of a selection. Buckets with an open end span `datasets`, by default those of the series. */
export function feedsOf(
  reader: DataReader,
  { series, range, buckets }: Selection,
  datasets?: Iterable<Dataset>,
): SampleFeed[] {
  if (buckets === undefined) return series.map((info) => feedOfAll(reader, info, range));
  const usual = usualDisplayRange(datasets ?? new Set(series.map(({ dataset }) => dataset)));
  const wanted = range ?? ALL_TIME;
  // An open end would make the buckets centuries wide.
  const min = wanted.min > ALL_TIME.min ? wanted.min : (usual?.min ?? 0n);
  const max = wanted.max < ALL_TIME.max ? wanted.max : (usual?.max ?? 0n);
  const bucketed = min <= max ? { min, max } : wanted;
  return series.map((info) => {
    const stored = storedRange(info, range);
    if (info.field.type === "string") return feedOfSome(info, unwrap(reader.stringSeries(info.field)).changes(stored));
    return feedOfSome(info, decimated(unwrap(reader.series(info.field)), stored, storedRange(info, bucketed), buckets));
  });
}
