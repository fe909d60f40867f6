// How a series' spectrum changes over time.
import { PjError, type Timestamp } from "@pj/base";
import { type EvenRun, Periodogram } from "@pj/derived/internal/parts";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import { checkCount } from "../numbers.js";
import { planSegments, type SegmentPlan, segmentsIn, type SpectrumOptions } from "./segments.js";

/** As for a spectrum, and how wide the picture is. */
export interface SpectrogramOptions extends SpectrumOptions {
  /** If there are more segments than this, neighbours are averaged. Default: 1,000. */
  readonly columns?: number | undefined;
}

/** Spectra side by side, in time order. No column covers a gap, unless the gap is narrower than a column. */
export interface Spectrogram {
  readonly series: string;
  /** That of the series, if it has one. */
  readonly unit: string | undefined;
  readonly rateHz: number;
  readonly segment: number;
  /** As for a spectrum. */
  readonly skipped: number;
  /** In Hz, evenly from 0 to half the rate. */
  readonly frequencies: Float64Array;
  /** The display time that `starts` and `ends` count from. */
  readonly origin: Timestamp;
  /** The seconds at which each column begins and ends. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** Column by column: that of a frequency is at `column * frequencies.length + bin`. In unit squared per Hz. */
  readonly density: Float64Array;
}

interface Column {
  readonly start: number;
  end: number;
  readonly segments: { readonly run: EvenRun; readonly first: number }[];
}

const MOST_COLUMNS = 2 ** 14;
/** 64 MiB. */
const MOST_CELLS = 2 ** 23;

/** About as many columns as frequencies. */
const wantedSegment = (sampleCount: number): number => Math.min(1024, Math.max(16, 2 * Math.sqrt(sampleCount)));

/** Each segment stands for its middle half, and those at the ends of a run for their outer quarter too. */
function planColumns(plan: SegmentPlan, most: number): Column[] {
  const { runs, segment, hop } = plan;
  const isCrowded = runs.reduce((sum, run) => sum + segmentsIn(run, plan), 0) > most;
  const [from, to] = [runs[0]!.from, runs.at(-1)!.to];
  const columns: Column[] = [];
  let lastSlot = -1;
  for (const run of runs) {
    const count = segmentsIn(run, plan);
    const timeAt = (row: number): number => run.from + ((run.to - run.from) * row) / (run.length - 1);
    const edge = (i: number): number => timeAt(i * hop + (i === 0 ? 0 : (segment - 1 - hop) / 2));
    for (let i = 0; i < count; i++) {
      const [start, end] = [edge(i), i === count - 1 ? timeAt(i * hop + segment - 1) : edge(i + 1)];
      const slot = isCrowded ? Math.floor((((start + end) / 2 - from) / (to - from)) * most) : lastSlot + 1;
      if (slot !== lastSlot) columns.push({ start, end, segments: [] });
      columns.at(-1)!.end = end;
      columns.at(-1)!.segments.push({ run, first: i * hop });
      lastSlot = slot;
    }
  }
  return columns;
}

/** The spectrum of each segment in a range, with the segments and scale of `spectrumOf`. */
export function spectrogramOf(
  runtime: Runtime,
  series: string | SeriesInfo,
  { columns: most = 1000, ...options }: SpectrogramOptions = {},
): Spectrogram {
  checkCount("columns", most, 1, MOST_COLUMNS);
  const plan = planSegments(runtime, series, options, wantedSegment);
  const { rateHz, segment, skipped, frequencies, origin } = plan;
  const columns = planColumns(plan, most);
  const bins = frequencies.length;
  if (columns.length * bins > MOST_CELLS) {
    const size = `${columns.length} columns of ${bins} frequencies are over ${MOST_CELLS.toLocaleString("en")} cells`;
    throw new PjError("limit", `${size}; pass a shorter \`segment\`, or a shorter range`);
  }
  const periodogram = new Periodogram(segment);
  const density = new Float64Array(columns.length * bins);
  for (const [index, { segments }] of columns.entries()) {
    const sums = density.subarray(index * bins, (index + 1) * bins);
    for (const { run, first } of segments) periodogram.add(sums, run.read(first, first + segment));
    for (let bin = 0; bin < bins; bin++) sums[bin]! /= segments.length * rateHz;
  }
  const starts = Float64Array.from(columns, ({ start }) => start);
  const ends = Float64Array.from(columns, ({ end }) => end);
  return { series: plan.series, unit: plan.unit, rateHz, segment, skipped, frequencies, origin, starts, ends, density };
}
