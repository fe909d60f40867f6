import { MAX_TIMESTAMP, MIN_TIMESTAMP, PjError, type Range, type Timestamp, unwrap } from "@pj/base";
import type { Series, SeriesInfo } from "@pj/runtime";
import { storedRange } from "@pj/runtime/internal/display-time";
import { emptyRange } from "../session/empty-results.js";
import type { Session } from "../session/session.js";

/** `x` runs from 0 to 1 over the time of the figure. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One series, ready to draw. */
export interface Curve {
  readonly name: string;
  /** Runs of joined points. A sample that is not finite leaves a gap between two. */
  readonly strokes: readonly (readonly Point[])[];
  /** Over what shows within the figure's time; nothing if that is nothing. */
  readonly values: Range<number> | undefined;
}

/** What a plot shows, whatever it is drawn on. */
export interface Figure {
  readonly time: Range<Timestamp>;
  readonly curves: readonly Curve[];
}

const MOST_CURVES = 12;

/** The range of values that holds some curves. */
export function valueRange(curves: readonly Curve[]): Range<number> {
  const ends = curves.flatMap(({ values }) => (values ? [values.min, values.max] : []));
  return ends.length > 0 ? { min: Math.min(...ends), max: Math.max(...ends) } : { min: 0, max: 0 };
}

/** The ends that the flags give, and otherwise those of the samples, without outliers. */
function chooseTime(session: Session, plotted: readonly { info: SeriesInfo; series: Series }[]): Range<Timestamp> {
  const ends = plotted.flatMap(({ info, series }) => {
    const { usualRange, displayOffsetNs } = info.dataset;
    const wanted = storedRange(info, session.range);
    const usual = usualRange && {
      min: usualRange.min > wanted.min ? usualRange.min : wanted.min,
      max: usualRange.max < wanted.max ? usualRange.max : wanted.max,
    };
    const time = (series.bounds(usual) ?? series.bounds(wanted))?.time;
    return time ? [time.min - displayOffsetNs, time.max - displayOffsetNs] : [];
  });
  if (ends.length === 0) {
    const message = emptyRange(session)[0]?.message ?? "there is no sample to plot; pj info lists each topic's rows";
    throw new PjError("no-samples", message);
  }
  const { min = MIN_TIMESTAMP, max = MAX_TIMESTAMP } = session.range ?? {};
  const first = min > MIN_TIMESTAMP ? min : ends.reduce((a, b) => (a < b ? a : b));
  const last = max < MAX_TIMESTAMP ? max : ends.reduce((a, b) => (a > b ? a : b));
  return first < last ? { min: first, max: last } : { min: first - 500_000_000n, max: last + 500_000_000n };
}

function curveOf(info: SeriesInfo, series: Series, time: Range<Timestamp>, buckets: number): Curve {
  const stored = storedRange(info, time);
  const { times, doubles } = series.decimate(stored, buckets);
  const isStepped = !info.field.type.startsWith("float");
  const strokes: Point[][] = [[]];
  for (const [i, y] of doubles.entries()) {
    const x = Number(times[i]! - stored.min) / Number(time.max - time.min);
    const stroke = strokes.at(-1)!;
    if (!Number.isFinite(y)) strokes.push([]);
    else stroke.push(...(isStepped && stroke.length > 0 ? [{ x, y: stroke.at(-1)!.y }] : []), { x, y });
  }
  const drawn = strokes.map(clipToTime).filter((stroke) => stroke.length > 0);
  const ys = drawn.flat().map(({ y }) => y);
  return {
    name: info.name,
    strokes: drawn,
    values: ys.length > 0 ? { min: Math.min(...ys), max: Math.max(...ys) } : undefined,
  };
}

/** Cuts a stroke where it leaves the figure's time, which it can do only at its ends. */
function clipToTime(stroke: readonly Point[]): Point[] {
  const clipped: Point[] = [];
  for (const [i, point] of stroke.entries()) {
    const before = stroke[i - 1] ?? point;
    for (const x of [0, 1].filter((edge) => before.x < edge && point.x > edge)) {
      const share = (x - before.x) / (point.x - before.x);
      clipped.push({ x, y: before.y * (1 - share) + point.y * share });
    }
    if (point.x >= 0 && point.x <= 1) clipped.push(point);
  }
  return clipped;
}

/** Decimates a session's numeric series for a plot that is `buckets` dots wide. */
export function figureOf(session: Session, buckets: number): Figure {
  const chosen = session.numericSeries("cannot be plotted");
  if (chosen.length > MOST_CURVES) {
    const sizes = chosen.map((info) => session.runtime.seriesOf(info).size);
    const example = chosen[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))]!.name;
    const advice = `pick at most ${MOST_CURVES} with --series, as in --series '${example}'; pj info lists them`;
    throw new PjError("too-many-series", `there are ${chosen.length} series to plot; ${advice}`);
  }
  const plotted = chosen.map((info) => ({ info, series: unwrap(session.runtime.reader.series(info.field)) }));
  const time = chooseTime(session, plotted);
  return { time, curves: plotted.map(({ info, series }) => curveOf(info, series, time, buckets)) };
}
