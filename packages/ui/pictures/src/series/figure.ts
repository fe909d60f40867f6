// Chooses the time and the points of a plot, for the terminal or a picture.
import {
  MAX_TIMESTAMP,
  maxBigInt,
  MIN_TIMESTAMP,
  minBigInt,
  overlap,
  PjError,
  printable,
  type Range,
  type Timestamp,
} from "@pj/base";
import { clipLine, type Extent, extentOf, type Line } from "@pj/charts/draw";
import type { LineTrace, SeriesRef } from "@pj/client";
import { type SelectedData, type Series, type SeriesInfo, storedRange } from "@pj/runtime";

/** One series, ready to draw. */
export interface Curve {
  /** Its name, as a legend shows it. */
  readonly label: string;
  readonly ref: SeriesRef;
  /** Its points, in seconds from the figure's start, with a neighbour beyond each end. */
  readonly trace: LineTrace;
  /** The same, cut to the figure's time. */
  readonly line: Line;
  readonly isStepped: boolean;
  /** The least and greatest value that shows; nothing if none does. */
  readonly values: Extent | undefined;
}

/** What a plot shows, whatever it is drawn on. */
export interface Figure {
  readonly time: Range<Timestamp>;
  readonly curves: readonly Curve[];
}

const MOST_CURVES = 12;

/** The ends that the selection gives, and otherwise those of the samples, without outliers. */
function chooseTime(data: SelectedData, plotted: readonly { info: SeriesInfo; series: Series }[]): Range<Timestamp> {
  const ends = plotted.flatMap(({ info, series }) => {
    const { usualRange, displayOffsetNs } = info.dataset;
    const wanted = storedRange(info, data.range);
    const usual = usualRange && overlap(usualRange, wanted);
    const time = (series.bounds(usual) ?? series.bounds(wanted))?.time;
    return time ? [time.min - displayOffsetNs, time.max - displayOffsetNs] : [];
  });
  if (ends.length === 0) {
    const message =
      data.rangeWarnings()[0]?.message ?? "there is no sample to plot; `describe` lists each topic's rows";
    throw new PjError("no-samples", message);
  }
  const { min = MIN_TIMESTAMP, max = MAX_TIMESTAMP } = data.range ?? {};
  const first = min > MIN_TIMESTAMP ? min : ends.reduce(minBigInt);
  const last = max < MAX_TIMESTAMP ? max : ends.reduce(maxBigInt);
  return first < last ? { min: first, max: last } : { min: first - 500_000_000n, max: last + 500_000_000n };
}

function curveOf(info: SeriesInfo, series: Series, time: Range<Timestamp>, buckets: number): Curve {
  const stored = storedRange(info, time);
  const { times, doubles } = series.decimate(stored, buckets);
  const { type } = info.field;
  const seconds = Float64Array.from(times, (at) => Number(at - stored.min) / 1e9);
  const isStepped = !type.startsWith("float");
  const line = clipLine({ x: seconds, y: doubles }, [0, Number(time.max - time.min) / 1e9], isStepped);
  const trace: LineTrace = { kind: "line", type, seconds, values: doubles.slice(), isComplete: false, unit: info.unit };
  const ref = { dataset: info.dataset.name, topic: info.topic, field: info.field.path };
  const values = extentOf([line.y]);
  return {
    label: `${printable(info.name)}${values ? "" : " (no finite sample)"}`,
    ref,
    trace,
    line,
    isStepped,
    values,
  };
}

/** Decimates a selection's numeric series for a plot that is `buckets` dots wide. */
export function figureOf(data: SelectedData, buckets: number): Figure {
  const chosen = data.numericSeries("cannot be plotted");
  if (chosen.length > MOST_CURVES) {
    const sizes = chosen.map((info) => data.runtime.seriesOf(info).size);
    const example = chosen[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))]!.name;
    const advice = `pick at most ${MOST_CURVES} with \`series\`, as in \`series: "${example}"\`; \`describe\` lists them`;
    throw new PjError("too-many-series", `there are ${chosen.length} series to plot; ${advice}`);
  }
  const plotted = chosen.map((info) => ({ info, series: data.runtime.numbersOf(info)! }));
  const time = chooseTime(data, plotted);
  return { time, curves: plotted.map(({ info, series }) => curveOf(info, series, time, buckets)) };
}
