import type { Curve, XyPlot } from "@pj/viewer-backend/protocol";
import { ArrowLeftRight } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { showNumber, showSeries } from "../format/values.js";
import { Chart, type Surface } from "../plot/chart.js";
import { seriesColor } from "../plot/colors.js";
import { type Extent, extentOf, padded } from "../plot/extent.js";
import { clipToArea, paintLines } from "../plot/paint-lines.js";
import { paintShaded, rampOf } from "../plot/paint-shaded.js";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { type Card, editPlot, keyOf, plotted, refOf } from "../state/plots.js";
import { cursor, visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { CardFrame } from "./card-frame.js";
import { Legend } from "./legend.js";

function CursorDots({ series, x, y }: { series: readonly Curve[]; x: Extent; y: Extent }): VNode {
  const { answer: [readings = []] = [] } = useQuery("values", { series: series.map(refOf), times: [cursor.value] });
  const percentOf = (i: number, [min, max]: Extent): number => (100 * (Number(readings[i]?.value) - min)) / (max - min);
  const dots = readings.map((_, i) => {
    const [left, bottom] = [percentOf(i, x), percentOf(i + 1, y)];
    const isInside = i % 2 === 0 && [left, bottom].every((percent) => percent >= 0 && percent <= 100);
    return isInside && <div key={i} class="cursor-dot" style={{ left: `${left}%`, bottom: `${bottom}%` }} />;
  });
  return <>{dots}</>;
}

function ColorChoice({
  card,
  shades,
  ramp,
}: {
  card: Card<XyPlot>;
  shades: Extent | undefined;
  ramp: string | undefined;
}): VNode {
  const { colorBy } = card;
  const choices = new Map([...plotted.value].map(([key, curve]) => [key, refOf(curve)]));
  if (typeof colorBy === "object") choices.set(keyOf(colorBy), colorBy);
  return (
    <footer class="color-choice">
      <select
        aria-label="Colour by"
        value={typeof colorBy === "object" ? keyOf(colorBy) : (colorBy ?? "")}
        onChange={({ currentTarget: { value } }) =>
          editPlot(card, { colorBy: value === "time" ? value : choices.get(value) })
        }
      >
        <option value="">No colour map</option>
        <option value="time">Colour by time, in s</option>
        {[...choices].map(([key, ref]) => (
          <option key={key} value={key}>
            {showSeries(ref, hasSeveralRuns.value)}
          </option>
        ))}
      </select>
      {shades && (
        <>
          <span>{showNumber(shades[0], 4)}</span>
          <i style={{ background: ramp }} />
          <span>{showNumber(shades[1], 4)}</span>
        </>
      )}
    </footer>
  );
}

/** Series against each other, joined by time, over the visible range. */
export function XyCard({ card }: { card: Card<XyPlot> }): VNode {
  const { series, colorBy } = card;
  const { answer, failure, isStale } = useQuery(
    "xy",
    { series: series.map(refOf), range: visibleRange.value, colorBy },
    { settleMs: 60, atLeastEveryMs: 100 },
  );
  const { x, y, shades, ramp } = useMemo(() => {
    const curves = (answer ?? []).filter((curve) => curve !== null);
    const extent = extentOf(curves.map((curve) => curve.shades ?? []));
    return {
      x: padded(extentOf(curves.map((curve) => curve.x))),
      y: padded(extentOf(curves.map((curve) => curve.y))),
      shades: extent,
      ramp: extent && rampOf(curves, extent),
    };
  }, [answer]);
  const paint = (surface: Surface): void => {
    const curves = (answer ?? []).flatMap((line, pair) =>
      line ? [{ line, color: seriesColor(series[2 * pair]?.color ?? 0), isUnordered: true }] : [],
    );
    if (!shades) return paintLines(surface, curves);
    clipToArea(surface);
    for (const { line, color } of curves) paintShaded(surface, line, shades, color);
  };
  const swap = (): void =>
    editPlot(card, { series: series.map((curve, i) => ({ ...(series[i ^ 1] ?? curve), color: curve.color })) });
  const isEmpty = answer?.every((curve) => !curve?.x.length);
  return (
    <CardFrame
      card={card}
      label="XY plot"
      isStale={isStale}
      message={
        failure ??
        (series.length < 2
          ? "Drag two series here, first x and then y"
          : isEmpty
            ? "No numeric samples in view"
            : undefined)
      }
      legend={<Legend card={card} />}
      actions={<Button label="Swap x and y" icon={ArrowLeftRight} look="icon" onClick={swap} />}
    >
      <Chart x={x} y={y} paint={paint} inputs={[answer, series]}>
        <CursorDots series={series} x={x} y={y} />
      </Chart>
      <ColorChoice card={card} shades={shades} ramp={ramp} />
    </CardFrame>
  );
}
