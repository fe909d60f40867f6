// Reads what a series held at a display time.
import { ALL_TIME, minBigInt, type Range, type Sample, type Timestamp, type Value } from "@pj/base";
import type { DataReader } from "@pj/datastore";
import { type SeriesInfo, viewOf } from "../paths/series-info.js";
import { storedTime } from "../time/display-time.js";

/** The last sample at or before a time, of those within a range. */
export function valueAt(
  reader: DataReader,
  info: SeriesInfo,
  time: Timestamp,
  { min, max }: Range<Timestamp> = ALL_TIME,
): Sample<Value> | undefined {
  const sample = viewOf(reader, info.field).sampleAtOrBeforeTime(storedTime(info, minBigInt(time, max)));
  if (!sample) return undefined;
  const shown = sample.time - info.dataset.displayOffsetNs;
  if (shown < min || shown > time) return undefined;
  return { time: shown, value: info.field.type === "bool" ? sample.value === 1 : sample.value };
}
