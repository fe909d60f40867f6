// One series' samples as arrays: all of them, or as few as draw the same.
import { PjError, type Range, type SeriesArrays, type Timestamp } from "@pj/base";
import type { Decimation, RequestOf } from "@pj/client";
import { type Runtime, type SeriesInfo, storedRange } from "@pj/runtime";
import { usualRangeOf } from "./locate.js";

/** 64 MiB of times and doubles. */
const MOST_SAMPLES = 2 ** 22;

/** Every sample in a range, exactly. */
export function samples(runtime: Runtime, info: SeriesInfo, range: Range<Timestamp> | undefined): SeriesArrays {
  const [view, offsetNs] = [runtime.seriesOf(info), info.dataset.displayOffsetNs];
  const span = view.spanOf(storedRange(info, range));
  if (span.end - span.start > MOST_SAMPLES) {
    const what = `the range holds ${span.end - span.start} samples, and a call gives up to ${MOST_SAMPLES}`;
    throw new PjError("limit", `${what}; pass a shorter one, or use \`decimate\` or \`export\``);
  }
  // Copies, since an answer's arrays are given away.
  return { times: view.readTimes(span).map((time) => time - offsetNs), values: view.readValues(span).slice() };
}

/** The extremes of each bucket of a numeric series. */
export function decimate(runtime: Runtime, info: SeriesInfo, { range, buckets }: RequestOf<"decimate">): Decimation {
  const offsetNs = info.dataset.displayOffsetNs;
  const stored = storedRange(info, range ?? usualRangeOf([info]));
  const { times, doubles, indexes } = runtime.numbersOf(info)!.decimate(stored, buckets);
  return { times: times.map((time) => time - offsetNs), doubles: doubles.slice(), indexes: indexes.slice() };
}
