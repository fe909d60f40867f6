// The XY, spectrum and image plots beside the stack of time plots, each with its controls.
import { type ImagePlotElement, seriesKey, seriesRef, type SpectrumPlotElement, type XyPlotElement } from "@pj/charts";
import { showSeries } from "@pj/charts/format";
import type { ImagePlot, SpectrumPlot, XyPlot } from "@pj/client";
import { ArrowLeftRight } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { type Card, editPlot, plotted } from "../state/plots.js";
import { CardActions, cardProps, seriesProps } from "./card-actions.js";

function ColorChoice({ card }: { card: Card<XyPlot> }): VNode {
  const { colorBy } = card;
  const choices = new Map([...plotted.value].map(([key, curve]) => [key, seriesRef(curve)]));
  if (typeof colorBy === "object") choices.set(seriesKey(colorBy), colorBy);
  return (
    <select
      class="color-choice"
      slot="footer"
      aria-label="Colour by"
      value={typeof colorBy === "object" ? seriesKey(colorBy) : (colorBy ?? "")}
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
  );
}

/** Series against each other, with a choice of what colours them. */
export function XyCard({ card }: { card: Card<XyPlot> }): VNode {
  const plot = useRef<XyPlotElement>(null);
  const { pairs, colorBy } = card;
  const swap = (): void => editPlot(card, { pairs: pairs.map((pair) => ({ ...pair, x: pair.y, y: pair.x })) });
  const series = useMemo(
    () =>
      pairs.flatMap(({ x, y, color, hidden }) =>
        hidden ? [] : [x, y].map((each) => ({ ...(typeof each === "string" ? { path: each } : each), color })),
      ),
    [pairs],
  );
  return (
    <pj-xy-plot ref={plot} {...cardProps("XY plot")} series={series} colorBy={colorBy}>
      <CardActions card={card} plot={plot}>
        <Button label="Swap x and y" icon={ArrowLeftRight} look="icon" onClick={swap} />
      </CardActions>
      <ColorChoice card={card} />
    </pj-xy-plot>
  );
}

/** Spectra, as amplitudes or in decibels. */
export function SpectrumCard({ card }: { card: Card<SpectrumPlot> }): VNode {
  const plot = useRef<SpectrumPlotElement>(null);
  const decibels = card.decibels === true;
  return (
    <pj-spectrum-plot ref={plot} {...cardProps("Spectrum")} {...seriesProps(card)} decibels={decibels}>
      <CardActions card={card} plot={plot}>
        <Button
          label="dB"
          hint="Show decibels"
          look="quiet"
          isPressed={decibels}
          onClick={() => editPlot(card, { decibels: !decibels })}
        />
      </CardActions>
    </pj-spectrum-plot>
  );
}

/** A topic's image at the cursor. */
export function ImageCard({ card }: { card: Card<ImagePlot> }): VNode {
  const plot = useRef<ImagePlotElement>(null);
  return (
    <pj-image-plot ref={plot} {...cardProps("Image")} topic={card}>
      <CardActions card={card} plot={plot} />
    </pj-image-plot>
  );
}
