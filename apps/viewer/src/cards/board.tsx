// The tab on show: its plots, or what to do while it has none.
import { effect } from "@preact/signals";
import { ChartLine } from "lucide-preact";
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalog, status } from "../state/connection.js";
import { cards, shownTab, withShownTab } from "../work/board.js";
import { edit } from "../work/history.js";
import { movePlotTo, swapPlots } from "../work/plots.js";
import { Dock } from "./dock.js";
import { useIsDragging, useNewPlotTarget } from "./new-plot-target.js";
import { PlotCard } from "./plot-card.js";
import { carriesPlot, droppedPlot } from "./plot-drag.js";

function startDock(element: HTMLElement): () => void {
  const dock: Dock = new Dock(element, {
    mount(id, holder) {
      render(<PlotCard id={id} />, holder);
      return () => render(null, holder);
    },
    accepts: carriesPlot,
    onDrop(event, side, besideId) {
      const [card, other] = [droppedPlot(event), cards.value.find(({ id }) => id === besideId)];
      if (card && side !== "center") movePlotTo(card, { side, besideId });
      else if (card && other) swapPlots(card, other);
    },
    onResize: () => edit("resize plots", { tabs: withShownTab(dock.measure(shownTab.value)) }),
  });
  const stop = effect(() => {
    const [tab, ids] = [shownTab.value, cards.value.map(({ id }) => id)];
    // Outside of the effect, so that rendering a plot does not become a part of it.
    if (ids.length > 0) queueMicrotask(() => element.isConnected && dock.show(tab, ids));
  });
  return () => {
    stop();
    dock.dispose();
  };
}

function Plots(): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => startDock(element.current!), []);
  return (
    <div class="dock">
      <div ref={element} />
    </div>
  );
}

function NoPlots(): VNode {
  const hasTopics = catalog.value.datasets.some(({ topics, imageTopics }) => topics.length + imageTopics.length > 0);
  const [title, advice] = hasTopics
    ? ["Choose a series to plot", "Click one in the list, or drag it here. Shift-click gives it a plot of its own."]
    : status.value?.searchable === undefined
      ? ["No data yet", "Topics appear in the list as soon as their first message arrives."]
      : ["Choose a recording", "Click one under Recordings, or find those in which a condition holds under Search."];
  return (
    <div class="no-plots" {...useNewPlotTarget()}>
      <ChartLine size={28} aria-hidden />
      <h2>{title}</h2>
      <p>{advice}</p>
    </div>
  );
}

/** While series are dragged, it has a place for a new plot too. */
export function Board(): VNode {
  const hasPlots = cards.value.length > 0;
  const isDragging = useIsDragging();
  const dropTarget = useNewPlotTarget();
  return (
    <div class="board">
      {hasPlots ? <Plots /> : <NoPlots />}
      {isDragging && hasPlots && (
        <div class="new-plot" {...dropTarget}>
          Drop here for a new plot
        </div>
      )}
    </div>
  );
}
