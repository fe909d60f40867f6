import type { Traces } from "@pj/viewer-backend/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { timeTicks } from "../format/times.js";
import { fullRange, type Span } from "../state/timeline.js";
import { Chart, type Surface } from "./chart.js";
import { seriesColor } from "./colors.js";
import { type Extent, extentOf, padded } from "./extent.js";
import { clipLine } from "./line-path.js";
import { LANE_PX, paintBands } from "./paint-bands.js";
import { paintLines } from "./paint-lines.js";

interface TraceChartProps {
  readonly range: Span;
  /** They may be for an earlier range, and are then drawn where they belong in this one. */
  readonly traces: Traces | undefined;
  readonly colors: readonly number[];
  readonly yRange?: Extent | undefined;
  readonly awaitsData?: boolean;
  readonly onWidth?: (widthPx: number) => void;
  /** Gives what is laid over the plotting area. */
  readonly overlay?: (y: Extent) => ComponentChildren;
}

/** Series against time: numbers as lines, integers and bools as steps, and strings as lanes above them. */
export function TraceChart({ range, traces, colors, yRange, awaitsData, onWidth, overlay }: TraceChartProps): VNode {
  const secondsOf = (time: bigint): number => Number(time - range.min) / 1e9;
  const shift = secondsOf(traces?.origin ?? range.min);
  const x: Extent = [0, secondsOf(range.max)];
  const lines = useMemo(
    () =>
      (traces?.traces ?? []).flatMap((trace, index) => {
        if (trace?.kind !== "line") return [];
        const isStepped = !trace.type.startsWith("float");
        const line = clipLine({ x: trace.seconds, y: trace.values }, [-shift, x[1] - shift], isStepped);
        for (let i = 0; i < line.x.length; i++) line.x[i]! += shift;
        return [{ line, index, isStepped, marksSamples: trace.isComplete }];
      }),
    [traces, range],
  );
  const lanes = (traces?.traces ?? []).filter((trace) => trace?.kind === "bands");
  const fitted = useMemo(() => padded(extentOf(lines.map(({ line }) => line.y))), [lines]);
  const y = yRange && yRange[0] < yRange[1] ? yRange : fitted;

  const paint = (surface: Surface): void => {
    const end = secondsOf(fullRange.peek().max);
    for (const [i, trace] of lanes.entries()) paintBands(surface, trace, lanes.length - 1 - i, shift, end);
    paintLines(
      surface,
      lines.map((line) => ({ ...line, color: seriesColor(colors[line.index] ?? line.index) })),
    );
  };
  return (
    <Chart
      x={x}
      place={range.min}
      y={lines.length > 0 ? y : undefined}
      xTicks={(widthPx) => timeTicks(range, widthPx).map(({ time, label }) => ({ at: secondsOf(time), label }))}
      headroomPx={lanes.length * LANE_PX}
      paint={paint}
      inputs={[traces, colors.join()]}
      awaitsData={awaitsData}
      onWidth={onWidth}
    >
      {overlay?.(y)}
    </Chart>
  );
}
