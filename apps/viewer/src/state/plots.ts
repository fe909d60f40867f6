// The plots on the page, and the edits that can be made to them.
import { seriesKey, seriesRef } from "@pj/charts";
import { LIGHT_THEME } from "@pj/charts/draw";
import type { Curve, Plot, SeriesRef, TopicRef } from "@pj/client";
import { MOST_CURVES } from "@pj/client/layout";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { notify } from "./notices.js";

/** A plot on the page. Its id stays while it is edited. */
export type Card<P extends Plot = Plot> = P & { readonly id: number };

const PALETTE_SIZE = LIGHT_THEME.series.length;

let lastId = 0;

/** The plots, in order. */
export const cards: Signal<readonly Card[]> = signal([]);

const chosenId = signal<number>();

/** The time plot that a click in the tree adds to. */
export const activeCard: ReadonlySignal<Card | undefined> = computed(() => {
  const timePlots = cards.value.filter(({ kind }) => kind === "time");
  return timePlots.find(({ id }) => id === chosenId.value) ?? timePlots.at(-1);
});

/** The curves of any plot that have exact names. */
export function curvesOf(plot: Plot): readonly (Curve & SeriesRef)[] {
  if (plot.kind === "image") return [];
  if (plot.kind !== "xy") return plot.series.filter((curve) => "field" in curve);
  return plot.pairs.flatMap(({ x, y, ...style }) =>
    [x, y].flatMap((series) => (typeof series === "string" ? [] : { ...series, ...style })),
  );
}

/** Every series that is drawn, once, by its key. */
export const plotted: ReadonlySignal<ReadonlyMap<string, Curve & SeriesRef>> = computed(() => {
  const shown = new Map<string, Curve & SeriesRef>();
  for (const curve of cards.value.flatMap(curvesOf))
    if (!curve.hidden && !shown.has(seriesKey(curve))) shown.set(seriesKey(curve), curve);
  return shown;
});

/** Makes a plot the active one. */
export function activate(id: number): void {
  chosenId.value = id;
}

/** Replaces all plots. */
export function setPlots(plots: readonly Plot[]): void {
  cards.value = plots.map((plot) => ({ ...plot, id: ++lastId }));
}

/** Adds a plot at the end. */
export function addPlot(plot: Plot): void {
  if (cards.value.length >= MOST_CURVES) return notify(`There can be ${MOST_CURVES} plots; close one first.`);
  batch(() => {
    cards.value = [...cards.value, { ...plot, id: ++lastId }];
    if (plot.kind === "time") activate(lastId);
  });
}

/** Changes a plot. */
export function editPlot<P extends Plot>({ id }: Card<P>, change: Partial<P>): void {
  cards.value = cards.value.map((card) => (card.id === id ? { ...card, ...change } : card));
}

/** Closes a plot. */
export function removePlot({ id }: Card): void {
  cards.value = cards.value.filter((card) => card.id !== id);
}

/** Some curves and, after them, the series that they lack, each in the colour that is least in use. */
export function withSeries(curves: readonly Curve[], refs: readonly SeriesRef[]): Curve[] {
  const all = [...curves];
  const elsewhere = [...plotted.peek().values()];
  for (const ref of refs) {
    if (all.some((curve) => "field" in curve && seriesKey(curve) === seriesKey(ref))) continue;
    if (all.length === MOST_CURVES) {
      notify(`A plot takes ${MOST_CURVES} series; the rest were left out.`);
      break;
    }
    const uses = (among: readonly Curve[], color: number): number =>
      among.filter((curve) => curve.color === color).length;
    const costs = Array.from({ length: PALETTE_SIZE }, (_, color) => uses(all, color) * 1e4 + uses(elsewhere, color));
    all.push({ ...seriesRef(ref), color: costs.indexOf(Math.min(...costs)) });
  }
  return all;
}

/** Adds series to a plot, or to a new one. */
export function plotSeries(refs: readonly SeriesRef[], card?: Card): void {
  if (!card || !("series" in card)) addPlot({ kind: "time", series: withSeries([], refs) });
  else editPlot(card, { series: withSeries(card.series, refs) });
}

/** Adds a series to the active plot, or takes it off if it is there. */
export function toggleSeries(ref: SeriesRef): void {
  const card = activeCard.value;
  const others = card ? curvesOf(card).filter((curve) => seriesKey(curve) !== seriesKey(ref)) : [];
  if (card && others.length < curvesOf(card).length) editPlot(card, { series: others });
  else plotSeries([ref], card);
}

/** Shows a topic's images, or stops showing them. */
export function toggleImage({ dataset, topic }: TopicRef): void {
  const shown = cards.value.find((card) => card.kind === "image" && card.dataset === dataset && card.topic === topic);
  if (shown) removePlot(shown);
  else addPlot({ kind: "image", dataset, topic });
}
