import type { SpectrumCurve, SpectrumPlot } from "@pj/viewer-backend/protocol";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { showCount, showNumber } from "../format/values.js";
import { Chart, type Surface } from "../plot/chart.js";
import { seriesColor } from "../plot/colors.js";
import { type Extent, extentOf, padded, stretched } from "../plot/extent.js";
import { clipLine, type Line } from "../plot/line-path.js";
import { paintLines } from "../plot/paint-lines.js";
import { placeOf, wheelFactor } from "../plot/time-gestures.js";
import { Button } from "../shell/controls.js";
import { type Card, editPlot, keyOf, refOf } from "../state/plots.js";
import { visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { CardFrame } from "./card-frame.js";
import { Legend } from "./legend.js";

/** Decibels are shown down to this far below the peak. */
const DEPTH_DB = 100;
/** The pointer picks the strongest bin within this share of the axis. */
const REACH = 0.015;

function lineOf({ frequenciesHz: x, amplitudes }: SpectrumCurve, decibels: boolean): Line {
  if (!decibels) return { x, y: amplitudes };
  const floor = 20 * Math.log10(extentOf([amplitudes])?.[1] ?? 1) - DEPTH_DB;
  return { x, y: amplitudes.map((amplitude) => Math.max(floor, 20 * Math.log10(amplitude))) };
}

function describePeak({ x, y }: Line, [from, to]: Extent, unit: string): string {
  let peak: number | undefined;
  for (let i = 0; i < x.length; i++) if (x[i]! >= from && x[i]! <= to && y[i]! > (y[peak ?? -1] ?? -Infinity)) peak = i;
  return peak === undefined ? "" : `peak ${showNumber(y[peak]!, 3)}${unit} at ${showNumber(x[peak]!, 4)} Hz`;
}

/** The amplitude spectra of series over the visible range. */
export function SpectrumCard({ card }: { card: Card<SpectrumPlot> }): VNode {
  const decibels = card.decibels === true;
  const shown = card.series.filter(({ hidden }) => !hidden);
  const { request, answer, failure, isStale } = useQuery(
    "spectra",
    { series: shown.map(refOf), range: visibleRange.value },
    { settleMs: 150, atLeastEveryMs: 700 },
  );
  const [zoomed, setZoomed] = useState<Extent | undefined>(undefined);
  const [pointer, setPointer] = useState<number | undefined>(undefined);

  const highestHz = Math.max(0, ...(answer ?? []).map((curve) => curve?.frequenciesHz.at(-1) ?? 0)) || 1;
  const x = zoomed ?? [0, highestHz];
  const lines = useMemo(
    () =>
      (answer ?? []).flatMap((curve, i) =>
        curve ? [{ key: keyOf(request!.series[i]!), line: clipLine(lineOf(curve, decibels), x, false) }] : [],
      ),
    [answer, decibels, zoomed],
  );
  const hertzAt = (share: number): number => x[0] + share * (x[1] - x[0]);
  const searched: Extent = pointer === undefined ? x : [hertzAt(pointer - REACH), hertzAt(pointer + REACH)];
  const notes = new Map(lines.map(({ key, line }) => [key, describePeak(line, searched, decibels ? " dB" : "")]));
  const cut = answer?.find((curve) => curve && curve.usedCount < curve.sampleCount);

  const colorOf = (key: string): string => seriesColor(card.series.find((curve) => keyOf(curve) === key)?.color ?? 0);
  const paint = (surface: Surface): void =>
    paintLines(
      surface,
      lines.map(({ key, line }) => ({ line, color: colorOf(key) })),
    );
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const [from, to] = stretched(x, wheelFactor(event), placeOf(event).x);
    setZoomed(from <= 0 && to >= highestHz ? undefined : [Math.max(0, from), Math.min(highestHz, to)]);
  };
  return (
    <CardFrame
      card={card}
      label="Spectrum"
      isStale={isStale}
      message={
        failure ??
        (answer && lines.length === 0 ? "A spectrum needs a numeric series with four samples in view" : undefined)
      }
      legend={<Legend card={card} notes={notes} />}
      actions={
        <Button
          label="dB"
          hint="Show decibels"
          look="quiet"
          isPressed={decibels}
          onClick={() => editPlot(card, { decibels: !decibels })}
        />
      }
    >
      <Chart x={x} y={padded(extentOf(lines.map(({ line }) => line.y)))} paint={paint} inputs={[lines]}>
        <div
          class="gestures"
          onWheel={onWheel}
          onDblClick={() => setZoomed(undefined)}
          onPointerMove={(event) => setPointer(placeOf(event).x)}
          onPointerLeave={() => setPointer(undefined)}
        >
          {pointer !== undefined && <div class="cursor-line" style={{ left: `${100 * pointer}%` }} />}
        </div>
      </Chart>
      <footer class="caption">
        {decibels ? "Amplitude in dB" : "Amplitude"} by frequency in Hz
        {cut && `, of the middle ${showCount(cut.usedCount)} of ${showCount(cut.sampleCount)} samples`}
      </footer>
    </CardFrame>
  );
}
