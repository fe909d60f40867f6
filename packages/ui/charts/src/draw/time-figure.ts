// Series against time: numbers as lines, integers and bools as steps, and strings as lanes above them.
import { isDate, type Range, type Timestamp } from "@pj/base";
import type { Axis, Traces } from "@pj/client";
import { showTime } from "../format/times.js";
import type { Figure } from "./figure.js";
import { clipLine } from "./line.js";
import type { Look } from "./looks.js";
import { LANE_PX, paintBands } from "./paint-bands.js";
import { paintLines, type StyledLine } from "./paint-lines.js";
import { paintNotes, type TimeNote } from "./paint-notes.js";
import { labelOfUnits, logRemark, scaleOf } from "./scale.js";
import { timeTicks } from "./time-ticks.js";

/** How to show traces. */
export interface TimeFigureOptions {
  /** One for each trace. Default: the palette, in order. */
  readonly looks?: readonly (Look | undefined)[] | undefined;
  /** The vertical axes. By default they hold what is in view, with some room. */
  readonly left?: Axis | undefined;
  readonly right?: Axis | undefined;
  readonly notes?: readonly TimeNote[] | undefined;
  /** Where the last state of a string series ends. Default: at the end of the range. */
  readonly dataEnd?: Timestamp | undefined;
  /** Set if it is drawn again many times a second, so that long lines are better quick than perfect. */
  readonly isMoving?: boolean | undefined;
}

/** The horizontal axis of a figure over a range, in seconds from its start. */
export function timeAxisOf(range: Range<Timestamp>): Pick<Figure, "x" | "xTicks" | "caption"> {
  const secondsOf = (time: Timestamp): number => Number(time - range.min) / 1e9;
  return {
    x: { extent: [0, secondsOf(range.max)] },
    xTicks: (widthPx) => timeTicks(range, widthPx).map(({ time, label }) => ({ at: secondsOf(time), label })),
    caption: isDate(range.min) ? `time (UTC), from ${showTime(range.min, 0)}` : "time (s)",
  };
}

/** The axis of each line: the one that its look names, or else the right one if its unit is not that of the left. */
export function sidesOf(traces: Traces["traces"], looks: TimeFigureOptions["looks"] = []): Look["axis"][] {
  const units = traces.map((trace) => (trace?.kind === "line" ? trace.unit : undefined));
  const leftUnit = units.find((unit, i) => unit && looks[i]?.axis !== "right");
  return units.map((unit, i) =>
    traces[i]?.kind === "line" ? (looks[i]?.axis ?? (unit && unit !== leftUnit ? "right" : "left")) : undefined,
  );
}

/** Traces over a range. They may have been asked for another range, and are then drawn where they belong in this one. */
export function timeFigure(
  answer: Traces | undefined,
  range: Range<Timestamp>,
  options: TimeFigureOptions = {},
): Figure {
  const { looks = [], notes = [], dataEnd = range.max, isMoving } = options;
  const { origin = range.min, traces = [] } = answer ?? {};
  const secondsOf = (time: Timestamp): number => Number(time - range.min) / 1e9;
  const shift = secondsOf(origin);
  const sides = sidesOf(traces, looks);
  const lines = traces.flatMap((trace, index): (StyledLine & { unit: string | undefined })[] => {
    if (trace?.kind !== "line") return [];
    const style = looks[index]?.style ?? (trace.type.startsWith("float") ? "line" : "steps");
    const whole = { x: trace.seconds, y: trace.values };
    const line = clipLine(whole, [-shift, secondsOf(range.max) - shift], style === "steps");
    for (let i = 0; i < line.x.length; i++) line.x[i]! += shift;
    const look = { color: index, ...looks[index], style, axis: sides[index] };
    return [{ ...look, line, marksSamples: trace.isComplete, unit: trace.unit }];
  });
  const lanes = traces.filter((trace) => trace?.kind === "bands");
  const [left, right] = (["left", "right"] as const).map((side) => {
    const own = lines.filter(({ axis }) => axis === side);
    if (own.length === 0) return undefined;
    const values = own.map(({ line }) => line.y);
    const scale = scaleOf(values, options[side], labelOfUnits(own.map(({ unit }) => unit)));
    return { scale, remark: logRemark(scale, values) };
  });
  return {
    ...timeAxisOf(range),
    y: left?.scale,
    right: right?.scale,
    remark: left?.remark ?? right?.remark,
    headroomPx: lanes.length * LANE_PX,
    paint(surface) {
      for (const [i, lane] of lanes.entries()) paintBands(surface, lane, i, shift, secondsOf(dataEnd));
      paintNotes(surface, notes, range);
      paintLines(surface, lines, isMoving);
    },
  };
}
