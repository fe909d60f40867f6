// Lays the plots out.
import { signal } from "@preact/signals";
import { ChartLine } from "lucide-preact";
import type { VNode } from "preact";
import { Splitter } from "../shell/splitter.js";
import { catalog } from "../state/connection.js";
import { type Card, cards } from "../state/plots.js";
import { useIsDragging, useNewPlotTarget } from "./new-plot-target.js";
import { ImageCard, SpectrumCard, XyCard } from "./side-cards.js";
import { TimeCard } from "./time-card.js";

const sideWidthPx = signal(Math.round(innerWidth * 0.27));

function cardOf(card: Card): VNode | undefined {
  switch (card.kind) {
    case "time":
      return <TimeCard key={card.id} card={card} />;
    case "xy":
      return <XyCard key={card.id} card={card} />;
    case "spectrum":
      return <SpectrumCard key={card.id} card={card} />;
    case "image":
      return <ImageCard key={card.id} card={card} />;
    default:
      return undefined;
  }
}

function NoPlots(): VNode {
  const hasTopics = catalog.value.datasets.some(({ topics, imageTopics }) => topics.length + imageTopics.length > 0);
  return (
    <div class="no-plots" {...useNewPlotTarget()}>
      <ChartLine size={28} aria-hidden />
      <h2>{hasTopics ? "Choose a series to plot" : "No data yet"}</h2>
      {hasTopics ? (
        <p>
          Click one in the list, or drag it here. <kbd>Shift</kbd>-click gives it a plot of its own, and <kbd>/</kbd>{" "}
          searches.
        </p>
      ) : (
        <p>Topics appear in the list as soon as their first message arrives.</p>
      )}
    </div>
  );
}

/** All plots: those against time in a stack, and the others beside it. */
export function Board(): VNode {
  const stacked = cards.value.filter(({ kind }) => kind === "time");
  const beside = cards.value.filter(({ kind }) => kind !== "time");
  const isDragging = useIsDragging();
  const dropTarget = useNewPlotTarget();
  return (
    <div class="board">
      <div class="stack">
        {stacked.length > 0 ? stacked.map(cardOf) : <NoPlots />}
        {isDragging && stacked.length > 0 && (
          <div class="new-plot" {...dropTarget}>
            Drop here for a new plot
          </div>
        )}
      </div>
      {beside.length > 0 && (
        <>
          <Splitter label="Width of the side plots" sizePx={sideWidthPx} pane="right" />
          <div class="stack side" style={{ width: `${sideWidthPx.value}px` }}>
            {beside.map(cardOf)}
          </div>
        </>
      )}
    </div>
  );
}
