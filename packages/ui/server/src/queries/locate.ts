import { MAX_TIMESTAMP, MIN_TIMESTAMP, type Range, type Timestamp, unwrap } from "@pj/base";
import type { Runtime, Series, SeriesInfo } from "@pj/runtime";
import type { SeriesRef } from "../protocol/layout.js";

/** Finds a series by its exact names. A layout may well name one that is not there. */
export function locate({ datasets, reader }: Runtime, ref: SeriesRef): SeriesInfo | undefined {
  const dataset = datasets.find(({ name }) => name === ref.dataset);
  const topic = dataset && reader.findTopic(dataset.id, ref.topic);
  const field = topic && reader.findField(topic.id, ref.field);
  return field && { name: `${ref.topic}/${ref.field}`, dataset, topic: ref.topic, field };
}

/** A snapshot of a series that exists and is not text, with what to add to a display time to get its stored time. */
export function locateNumeric(runtime: Runtime, ref: SeriesRef): { series: Series; offsetNs: bigint } | undefined {
  const info = locate(runtime, ref);
  if (!info || info.field.type === "string") return undefined;
  return { series: unwrap(runtime.reader.series(info.field)), offsetNs: info.dataset.displayOffsetNs };
}

/** The nearest stored time to a display time. */
export function toStored(time: Timestamp, offsetNs: bigint): Timestamp {
  const stored = time + offsetNs;
  return stored < MIN_TIMESTAMP ? MIN_TIMESTAMP : stored > MAX_TIMESTAMP ? MAX_TIMESTAMP : stored;
}

/** The stored times of a range of display times. */
export function toStoredRange({ min, max }: Range<Timestamp>, offsetNs: bigint): Range<Timestamp> {
  return { min: toStored(min, offsetNs), max: toStored(max, offsetNs) };
}
