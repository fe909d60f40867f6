// The edits that can be made to plots.
import { seriesKey } from "@pj/charts";
import type { Plot, SeriesRef, Tab, TimePlot, TopicRef } from "@pj/client";
import { MOST_CURVES, plotsIn, withoutSeries } from "@pj/client/layout";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { notify } from "../state/notices.js";
import { cardOf, cards, chosenTab, mapCards, shownTab, tabs, withShownTab } from "./board.js";
import { edit } from "./history.js";
import { type Card, type Side, tidied, withCard, withoutCard } from "./panes.js";
import { curvesOf, refsOf, withSeries } from "./plotted.js";

/** Where a plot goes: at a side of another or, with none, of the tab. */
export interface Place {
  readonly side: Side;
  readonly besideId?: number | undefined;
}

/** The side column's size, beside 1 for the rest. */
const SIDE_SIZE = 0.5;

const chosenId = signal<number>();

const isTimed = ({ kind }: Plot): boolean => kind === "time" || kind === "spectrogram";

/** The time plot that a click in the tree adds to. */
export const activeCard: ReadonlySignal<Card<TimePlot> | undefined> = computed(() => {
  const timePlots = cards.value.filter((card) => card.kind === "time");
  return timePlots.find(({ id }) => id === chosenId.value) ?? timePlots.at(-1);
});

/** Makes a plot the active one. */
export function activate(id: number): void {
  chosenId.value = id;
}

/** Plots against time go below each other, and the others into a narrower column beside them. */
function withCardAnywhere(tab: Tab, card: Card): Tab {
  const all = plotsIn(tab) as Card[];
  const like = all.findLast((other) => isTimed(other) === isTimed(card));
  if (like || all.length === 0) return withCard(tab, card, "bottom", like?.id);
  const rest = { kind: tab.kind, panes: tab.panes, size: isTimed(card) ? SIDE_SIZE : undefined };
  const panes = isTimed(card) ? [{ ...card, size: undefined }, rest] : [rest, { ...card, size: SIDE_SIZE }];
  return tidied({ ...tab, kind: "row", panes });
}

/** A tab with some more plots, as far as it has room. The last against time becomes the active one. */
export function withPlots(tab: Tab, plots: readonly Plot[], place?: Place): Tab {
  const room = MOST_CURVES - plotsIn(tab).length;
  if (plots.length > room) notify(`A tab holds ${MOST_CURVES} plots; close one, or use another tab.`);
  return plots.slice(0, room).reduce((grown, plot) => {
    const card = cardOf(plot);
    if (card.kind === "time") activate(card.id);
    return place ? withCard(grown, card, place.side, place.besideId) : withCardAnywhere(grown, card);
  }, tab);
}

/** Adds a plot to the tab on show. */
export function addPlot(plot: Plot, place?: Place): void {
  edit("add plot", { tabs: withShownTab(withPlots(shownTab.value, [plot], place)) });
}

/** A time plot of some series. */
export function plotOf(refs: readonly SeriesRef[]): TimePlot {
  return { kind: "time", series: withSeries([], refs) };
}

/** Changes a plot. With `isGradual`, changes that follow each other closely are undone together. */
export function editPlot<P extends Plot>({ id }: Card<P>, change: Partial<P>, isGradual = false): void {
  const changed = mapCards((card) => (card.id === id ? { ...card, ...change } : card));
  edit("change plot", { tabs: changed }, isGradual ? `${id} ${Object.keys(change).join()}` : undefined);
}

/** Closes a plot. */
export function removePlot({ id }: Card): void {
  edit("close plot", { tabs: tabs.value.map((tab) => withoutCard(tab, id)) });
}

/** Moves a plot within its tab. */
export function movePlotTo(card: Card, { side, besideId }: Place): void {
  if (besideId === card.id || cards.value.length === 1) return;
  edit("move plot", { tabs: withShownTab(withCard(withoutCard(shownTab.value, card.id), card, side, besideId)) });
}

/** Lets two plots change places. */
export function swapPlots(a: Card, b: Card): void {
  const swapped = mapCards((card) => ({ ...(card.id === a.id ? b : card.id === b.id ? a : card), size: card.size }));
  if (a.id !== b.id) edit("move plot", { tabs: swapped });
}

/** Moves a plot to another tab, and shows that. */
export function movePlotToTab(card: Card, place: number): void {
  const without = tabs.value.map((tab) => withoutCard(tab, card.id));
  if (plotsIn(without[place]!).length === MOST_CURVES) return notify(`That tab has ${MOST_CURVES} plots already.`);
  edit("move plot", { tabs: without.with(place, withCardAnywhere(without[place]!, card)) });
  chosenTab.value = place;
}

/** Adds a series to the active plot, or takes it off if it is there. */
export function toggleSeries(ref: SeriesRef): void {
  const card = activeCard.value;
  const isIt = (other: SeriesRef): boolean => seriesKey(other) === seriesKey(ref);
  if (!card) addPlot(plotOf([ref]));
  else if (curvesOf(card).some(isIt))
    editPlot(
      card,
      withoutSeries(card, (series) => refsOf(series).some(isIt)),
    );
  else editPlot(card, { series: withSeries(card.series, [ref]) });
}

/** Shows a topic's images, or stops showing them. */
export function toggleImage({ dataset, topic }: TopicRef): void {
  const shown = cards.value.find((card) => card.kind === "image" && card.dataset === dataset && card.topic === topic);
  if (shown) removePlot(shown);
  else addPlot({ kind: "image", dataset, topic });
}
