// Plans the half-overlapping segments that a spectrum averages and a spectrogram lays side by side.
import { PjError, type Range, type Timestamp } from "@pj/base";
import { type EvenRun, type EvenRuns, evenRuns, type SampleSource } from "@pj/derived/internal/parts";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import { checkCount, type Numbers, numbersIn } from "../numbers.js";

/** Which samples a spectrum is of, and how fine it is. */
export interface SpectrumOptions {
  /** In display time. Default: all. */
  readonly range?: Range<Timestamp> | undefined;
  /** The samples in a segment, from 4 to 1,048,576. Default: a power of two that fits the runs between gaps. */
  readonly segment?: number | undefined;
}

/** The runs that hold a segment. Their seconds count from `origin`, a display time. */
export interface SegmentPlan extends EvenRuns {
  readonly series: string;
  readonly unit: string | undefined;
  readonly origin: Timestamp;
  readonly segment: number;
  /** How far each segment starts after the one before. */
  readonly hop: number;
  readonly frequencies: Float64Array;
}

const SHORTEST = 4;
const LONGEST = 2 ** 20;
/** A default segment is shortened until the runs that hold one have this share of the samples. */
const LEAST_SHARE = 0.75;

const samplesIn = (runs: readonly EvenRun[], shortest: number): number =>
  runs.reduce((sum, { length }) => sum + (length >= shortest ? length : 0), 0);

/** Each read lands in the array of the one before, if that is long enough. */
function sourceOf({ series, span }: Numbers, origin: Timestamp): SampleSource {
  const spanOf = (start: number, end: number): Numbers["span"] => ({
    start: span.start + start,
    end: span.start + end,
  });
  let seconds: Float64Array | undefined;
  let values: Float64Array | undefined;
  return {
    length: span.end - span.start,
    seconds: (start, end) => (seconds = series.readSeconds(origin, spanOf(start, end), seconds)),
    values: (start, end) => (values = series.readDoubles(spanOf(start, end), values)),
  };
}

function fittingSegment(runs: readonly EvenRun[], wanted: (sampleCount: number) => number): number {
  const total = samplesIn(runs, SHORTEST);
  let segment = 2 ** Math.floor(Math.log2(Math.max(SHORTEST, wanted(total))));
  while (segment > SHORTEST && samplesIn(runs, segment) < LEAST_SHARE * total) segment /= 2;
  return segment;
}

function tooFew(name: string, all: readonly EvenRun[], segment: number): PjError {
  const longest = all.reduce((most, { length }) => Math.max(most, length), 0);
  const has = `the longest run of "${name}" without a gap has ${longest} finite ${longest === 1 ? "sample" : "samples"}`;
  const message =
    longest < SHORTEST
      ? `a spectrum needs ${SHORTEST} samples, and ${has}; widen the range`
      : `\`segment\` is ${segment}, but ${has}; pass a shorter one, or leave it out`;
  return new PjError("too-few-samples", message);
}

/** Throws for options that suit no data, so that a caller can find that out before it loads any. */
export function checkSpectrumOptions({ segment }: SpectrumOptions): void {
  if (segment !== undefined) checkCount("segment", segment, SHORTEST, LONGEST);
}

/** `wanted` gives the default segment for a number of samples, if no gap is in the way. */
export function planSegments(
  runtime: Runtime,
  path: string | SeriesInfo,
  options: SpectrumOptions,
  wanted: (sampleCount: number) => number,
): SegmentPlan {
  checkSpectrumOptions(options);
  const numbers = numbersIn(runtime, path, options.range);
  const { info, series, span } = numbers;
  const first = series.sampleAt(span.start)?.time ?? 0n;
  const { rateHz, runs: all, skipped } = evenRuns(sourceOf(numbers, first));
  const segment = options.segment ?? fittingSegment(all, wanted);
  const runs = all.filter(({ length }) => length >= segment);
  if (runs.length === 0) throw tooFew(info.name, all, segment);
  return {
    series: info.name,
    unit: info.unit,
    origin: first - info.dataset.displayOffsetNs,
    rateHz,
    runs,
    skipped: skipped + samplesIn(all, 0) - samplesIn(runs, 0),
    segment,
    hop: Math.ceil(segment / 2),
    frequencies: new Float64Array((segment >> 1) + 1).map((_, bin) => (bin * rateHz) / segment),
  };
}

/** How many segments a run holds. */
export function segmentsIn({ length }: EvenRun, { segment, hop }: SegmentPlan): number {
  return Math.floor((length - segment) / hop) + 1;
}
