import type { TimePlot } from "@pj/viewer-backend/protocol";
import { AudioLines, ChartSpline, UnfoldVertical } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { stretched } from "../plot/extent.js";
import { OVERSCAN, overscan, serves } from "../plot/overscan.js";
import { LANE_PX } from "../plot/paint-bands.js";
import { TimeGestures } from "../plot/time-gestures.js";
import { TraceChart } from "../plot/trace-chart.js";
import { Button } from "../shell/controls.js";
import { addPlot, type Card, editPlot, keyOf, refOf } from "../state/plots.js";
import { visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { CardFrame } from "./card-frame.js";
import { Legend } from "./legend.js";

const MOST_BUCKETS = 8192;
const AXIS_PX = 38;

/** Series against time, over the range that all such plots share. */
export function TimeCard({ card }: { card: Card<TimePlot> }): VNode {
  const [widthPx, setWidthPx] = useState(0);
  const range = visibleRange.value;
  const shown = card.series.filter(({ hidden }) => !hidden);
  const buckets = Math.min(MOST_BUCKETS, Math.ceil(OVERSCAN * widthPx));
  const { request, answer, failure } = useQuery(
    "traces",
    buckets > 0 ? { series: shown.map(refOf), range: overscan(range), buckets } : undefined,
  );

  const drawn = (request?.series ?? []).map((ref, i) => ({
    key: keyOf(ref),
    curve: card.series.find((curve) => keyOf(curve) === keyOf(ref)),
    trace: answer?.traces[i],
  }));
  const numeric = drawn.flatMap(({ curve, trace }) => (curve && trace?.kind === "line" ? [curve] : []));
  const laneCount = drawn.filter(({ trace }) => trace?.kind === "bands").length;
  const missing = new Set(drawn.filter(({ trace }) => trace === null).map(({ key }) => key));
  const isAtHand =
    request?.buckets === buckets &&
    serves(request.range, range) &&
    drawn.map(({ key }) => key).join() === shown.map(keyOf).join();
  const fitY = (): void => editPlot(card, { yRange: undefined });

  return (
    <CardFrame
      card={card}
      label="Time plot"
      isStale={!isAtHand}
      message={failure ?? (card.series.length === 0 ? "Click a series in the list, or drag one here" : undefined)}
      bodyPx={laneCount > 0 && numeric.length === 0 ? laneCount * LANE_PX + AXIS_PX : undefined}
      legend={<Legend card={card} missing={missing} />}
      actions={
        <>
          {card.yRange && <Button label="Fit values" icon={UnfoldVertical} look="quiet" onClick={fitY} />}
          {numeric.length > 1 && (
            <Button
              label="Plot as XY"
              icon={ChartSpline}
              look="icon"
              onClick={() => addPlot({ kind: "xy", series: numeric.slice(0, numeric.length - (numeric.length % 2)) })}
            />
          )}
          {numeric.length > 0 && (
            <Button
              label="Show spectrum"
              icon={AudioLines}
              look="icon"
              onClick={() => addPlot({ kind: "spectrum", series: numeric })}
            />
          )}
        </>
      }
    >
      <TraceChart
        range={range}
        traces={answer}
        colors={drawn.map(({ curve }) => curve?.color ?? 0)}
        yRange={card.yRange}
        awaitsData={!isAtHand}
        onWidth={setWidthPx}
        overlay={(y) => (
          <TimeGestures
            onReset={fitY}
            onZoomY={(factor, share) => editPlot(card, { yRange: stretched(y, factor, share) })}
          />
        )}
      />
    </CardFrame>
  );
}
