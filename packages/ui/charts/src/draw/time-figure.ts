// Series against time: numbers as lines, integers and bools as steps, and strings as lanes above them.
import { isDate, type Range, type Timestamp } from "@pj/base";
import type { Traces } from "@pj/client";
import { showTime } from "../format/times.js";
import { type Extent, extentOf, padded } from "./extent.js";
import type { Figure } from "./figure.js";
import { clipLine } from "./line.js";
import { LANE_PX, paintBands } from "./paint-bands.js";
import { paintLines } from "./paint-lines.js";
import type { Color } from "./theme.js";
import { timeTicks } from "./time-ticks.js";

/** How to show traces. */
export interface TimeFigureOptions {
  /** One for each trace. Default: the palette, in order. */
  readonly colors?: readonly Color[] | undefined;
  /** Default: what is in view, with some room. */
  readonly yRange?: Extent | undefined;
  /** Where the last state of a string series ends. Default: at the end of the range. */
  readonly dataEnd?: Timestamp | undefined;
  /** Set if it is drawn again many times a second, so that long lines are better quick than perfect. */
  readonly isMoving?: boolean | undefined;
}

/** Traces over a range. They may have been asked for another range, and are then drawn where they belong in this one. */
export function timeFigure(
  answer: Traces | undefined,
  range: Range<Timestamp>,
  { colors = [], yRange, dataEnd = range.max, isMoving }: TimeFigureOptions = {},
): Figure {
  const { origin = range.min, traces = [] } = answer ?? {};
  const secondsOf = (time: Timestamp): number => Number(time - range.min) / 1e9;
  const shift = secondsOf(origin);
  const x: Extent = [0, secondsOf(range.max)];
  const lines = traces.flatMap((trace, index) => {
    if (trace?.kind !== "line") return [];
    const isStepped = !trace.type.startsWith("float");
    const line = clipLine({ x: trace.seconds, y: trace.values }, [-shift, x[1] - shift], isStepped);
    for (let i = 0; i < line.x.length; i++) line.x[i]! += shift;
    return [{ line, color: colors[index] ?? index, isStepped, marksSamples: trace.isComplete }];
  });
  const lanes = traces.filter((trace) => trace?.kind === "bands");
  const y = yRange && yRange[0] < yRange[1] ? yRange : padded(extentOf(lines.map(({ line }) => line.y)));
  return {
    x,
    y: lines.length > 0 ? y : undefined,
    xTicks: (widthPx) => timeTicks(range, widthPx).map(({ time, label }) => ({ at: secondsOf(time), label })),
    caption: isDate(range.min) ? `time (UTC), from ${showTime(range.min, 0)}` : "time (s)",
    headroomPx: lanes.length * LANE_PX,
    paint(surface) {
      for (const [i, lane] of lanes.entries())
        paintBands(surface, lane, lanes.length - 1 - i, shift, secondsOf(dataEnd));
      paintLines(surface, lines, isMoving);
    },
  };
}
