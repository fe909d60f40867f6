// Statistics with percentiles and a histogram, of a whole range or by the value of another series.
import { is64BitInteger, PjError, type Range, type Timestamp, type Value } from "@pj/base";
import type { Runtime, SeriesInfo, SeriesStatistics, Statistics } from "@pj/runtime";
import { checkCount, numbersIn } from "../numbers.js";
import { groupingSeries, groupSamples } from "./groups.js";
import { type Histogram, histogramOf } from "./histogram.js";
import { finiteIn, momentsOf, type NumberArray, toDoubles } from "./moments.js";
import { percentilesOf } from "./percentiles.js";

/** What to work out beside the count, min, max, mean, stddev and rms. */
export interface StatisticsOptions {
  /** In display time. Default: all. */
  readonly range?: Range<Timestamp> | undefined;
  /** Each from 0 to 100. */
  readonly percentiles?: readonly number[] | undefined;
  /** The number of bins, up to 10,000. */
  readonly histogram?: number | undefined;
  /** A series of any type, with up to 10,000 values. Each gets an entry. */
  readonly by?: string | SeriesInfo | undefined;
}

/** The statistics of a series' finite samples, or of a group of them. With no sample there is only the count. */
export interface Summary extends SeriesStatistics {
  readonly by?: Value;
  /** Each under its number, as in `percentiles["99.9"]`. */
  readonly percentiles?: Readonly<Record<string, number>>;
  readonly histogram?: Histogram;
}

const MOST_BINS = 10_000;

/** Throws for options that suit no data, so that a caller can find that out before it loads any. */
export function checkStatisticsOptions({ percentiles = [], histogram }: StatisticsOptions): void {
  if (histogram !== undefined) checkCount("histogram", histogram, 1, MOST_BINS);
  const wrong = percentiles.find((percent) => !(percent >= 0 && percent <= 100));
  if (wrong !== undefined)
    throw new PjError("bad-argument", `\`percentiles\` has ${wrong}; each must be from 0 to 100`);
}

function distributionOf(
  finite: NumberArray,
  { min, max }: Statistics,
  { percentiles, histogram }: StatisticsOptions,
): Pick<Summary, "percentiles" | "histogram"> {
  const doubles = toDoubles(finite);
  return {
    ...(percentiles && { percentiles: percentilesOf(doubles, percentiles) }),
    ...(histogram && { histogram: histogramOf(doubles, Number(min), Number(max), histogram) }),
  };
}

/** One entry or, with `by`, one for each value that it has in the range, in order of first appearance. */
export function statisticsOf(runtime: Runtime, path: string | SeriesInfo, options: StatisticsOptions = {}): Summary[] {
  checkStatisticsOptions(options);
  const { range, by, percentiles, histogram } = options;
  const numbers = numbersIn(runtime, path, range);
  const { info, series, span } = numbers;
  const read = (): NumberArray =>
    is64BitInteger(series.field.type) ? (series.readValues(span) as NumberArray) : series.readDoubles(span);
  if (by === undefined) {
    const plain = runtime.statistics(info, range);
    const needsValues = plain && (percentiles ?? histogram) !== undefined;
    const more = needsValues && distributionOf(finiteIn(read(), [0, span.end - span.start]), plain, options);
    return [{ series: info.name, count: 0, ...plain, ...more }];
  }
  const groups = groupSamples(runtime, numbers, groupingSeries(runtime, by, info), range);
  const values = read();
  return Array.from(groups, ([value, stretches]) => {
    const finite = finiteIn(values, stretches);
    const plain = momentsOf(finite);
    return { series: info.name, by: value, count: 0, ...plain, ...(plain && distributionOf(finite, plain, options)) };
  });
}
