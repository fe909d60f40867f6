// A time plot on the board, with the buttons that make other plots of its series.
import type { PlotElement } from "@pj/charts";
import type { Pair, TimePlot } from "@pj/client";
import { seriesOf } from "@pj/client/layout";
import { AudioLines, ChartSpline, UnfoldVertical } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { activate, activeCard, addPlot, type Card, cards, editPlot } from "../state/plots.js";
import { CardActions, cardProps, seriesProps } from "./card-actions.js";

const pairsOf = (curves: TimePlot["series"]): Pair[] =>
  curves.flatMap((y, i) => (i % 2 === 1 ? { x: seriesOf(curves[i - 1]!), y: seriesOf(y), color: y.color } : []));

/** The one that was last touched is the active plot, which the list adds to. */
export function TimeCard({ card }: { card: Card<TimePlot> }): VNode {
  const plot = useRef<PlotElement>(null);
  const [lineCount, setLineCount] = useState(0);
  const lines = (): TimePlot["series"] => plot.current!.lines.map(({ place }) => card.series[place]!);
  const isActive = activeCard.value?.id === card.id && cards.value.filter(({ kind }) => kind === "time").length > 1;
  return (
    <pj-plot
      ref={plot}
      {...cardProps("Time plot")}
      {...seriesProps(card)}
      class={isActive ? "card active" : "card"}
      left={card.left}
      onpj-draw={() => setLineCount(plot.current!.lines.length)}
      onPointerDown={() => activate(card.id)}
      onFocusIn={() => activate(card.id)}
    >
      <CardActions card={card} plot={plot}>
        {card.left && (
          <Button
            label="Fit values"
            icon={UnfoldVertical}
            look="quiet"
            onClick={() => editPlot(card, { left: undefined })}
          />
        )}
        {lineCount > 1 && (
          <Button
            label="Plot as XY"
            icon={ChartSpline}
            look="icon"
            onClick={() => addPlot({ kind: "xy", pairs: pairsOf(lines()) })}
          />
        )}
        {lineCount > 0 && (
          <Button
            label="Show spectrum"
            icon={AudioLines}
            look="icon"
            onClick={() => addPlot({ kind: "spectrum", series: lines() })}
          />
        )}
      </CardActions>
    </pj-plot>
  );
}
