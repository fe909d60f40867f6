// What every plot on the board has: its ties to the page's state, and the buttons in its corner.
import type { ChartEvents, PlotSeries } from "@pj/charts";
import type { Curve, SeriesRef } from "@pj/client";
import { ImageDown, X } from "lucide-preact";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { Button } from "../shell/controls.js";
import { client } from "../state/connection.js";
import { download, fileStem } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { type Card, editPlot, removePlot, withSeries } from "../state/plots.js";
import { timeline } from "../state/timeline.js";

const isCurve = (series: PlotSeries): series is Curve =>
  typeof series === "object" && ("color" in series || "path" in series);

/** The properties of any plot's element. */
export function cardProps(label: string): object {
  return { class: "card", role: "region", "aria-label": label, client: client.value, timeline };
}

/** Those of a plot of series. What the user changes there goes into the card, and dropped series get their colours. */
export function seriesProps(card: Card<Extract<Card, { series: unknown }>>): object {
  const onChange = ({ detail: { series, ...rest } }: ChartEvents["pj-change"]): void => {
    const dropped = series?.filter((each) => !isCurve(each)) as SeriesRef[];
    if (series) editPlot(card, { series: withSeries(series.filter(isCurve), dropped) });
    else editPlot(card, rest);
  };
  return { series: card.series, editable: true, "onpj-change": onChange };
}

interface CardActionsProps {
  readonly card: Card;
  readonly plot: RefObject<{ toPng(): Promise<Blob> } | null>;
  readonly children?: ComponentChildren;
}

/** A plot's own buttons, and then those that save and close it. */
export function CardActions({ card, plot, children }: CardActionsProps): VNode {
  const save = async (): Promise<void> => download(`${fileStem()}-${card.kind}.png`, [await plot.current!.toPng()]);
  return (
    <div class="card-actions" slot="actions">
      {children}
      <Button label="Save as PNG" icon={ImageDown} look="icon" onClick={() => attempt(save())} />
      <Button label="Close plot" icon={X} look="icon" onClick={() => removePlot(card)} />
    </div>
  );
}
