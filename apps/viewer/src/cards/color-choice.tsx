// The choice of what colours an XY plot's curves.
import { seriesKey, seriesRef } from "@pj/charts";
import { showSeries } from "@pj/charts/format";
import type { SeriesPath, XyPlot } from "@pj/client";
import type { VNode } from "preact";
import { hasSeveralRuns } from "../state/connection.js";
import type { Card } from "../work/panes.js";
import { editPlot } from "../work/plots.js";
import { isNumeric, plotted } from "../work/plotted.js";

const keyOf = (series: SeriesPath): string => (typeof series === "string" ? series : seriesKey(series));

/** It offers time, and the series that are plotted. */
export function ColorChoice({ card }: { card: Card<XyPlot> }): VNode {
  const { colorBy } = card;
  const offered = ["time", ...[...plotted.value.values()].filter(isNumeric).map(seriesRef), colorBy ?? "time"];
  const choices = new Map(offered.map((series) => [keyOf(series), series]));
  return (
    <select
      class="color-choice"
      slot="footer"
      aria-label="Colour by"
      value={keyOf(colorBy ?? "")}
      onChange={({ currentTarget: { value } }) => editPlot(card, { colorBy: choices.get(value) })}
    >
      <option value="">No colour map</option>
      {[...choices].map(([key, series]) => (
        <option key={key} value={key}>
          {series === "time"
            ? "Colour by time, in s"
            : typeof series === "string"
              ? series
              : showSeries(series, hasSeveralRuns.value)}
        </option>
      ))}
    </select>
  );
}
