import type { Catalog, Plot, SeriesRef, TopicRef } from "@pj/viewer-backend/protocol";
import { curvesOf, keyOf, withSeries } from "./plots.js";

function isIn({ datasets }: Catalog, ref: TopicRef | SeriesRef): boolean {
  const dataset = datasets.find(({ name }) => name === ref.dataset);
  if (!("field" in ref)) return dataset?.imageTopics.includes(ref.topic) === true;
  return dataset?.topics.find(({ name }) => name === ref.topic)?.fields.includes(ref.field) === true;
}

/**
 * Moves plots from datasets that are not loaded to loaded ones that they do not use yet and that have some of their
 * series, so that a layout made on one flight opens on the next. Gives `undefined` if there is nothing to move.
 */
export function rebind<P extends Plot>(plots: readonly P[], catalog: Catalog): P[] | undefined {
  const refs = plots.flatMap<TopicRef>((plot) => (plot.kind === "image" ? [plot] : curvesOf(plot)));
  const used = new Set(refs.map(({ dataset }) => dataset));
  const loaded = catalog.datasets.map(({ name }) => name);
  const moves = new Map<string, string>();
  for (const missing of [...used].filter((name) => !loaded.includes(name))) {
    const suits = (dataset: string): boolean =>
      refs.some((ref) => ref.dataset === missing && isIn(catalog, { ...ref, dataset }));
    const heir = loaded.find((name) => !used.has(name) && suits(name));
    if (heir === undefined) continue;
    moves.set(missing, heir);
    used.add(heir);
  }
  return moves.size === 0 ? undefined : movePlots(plots, moves);
}

/** Gives plots other datasets, by the names of those that they have. */
export function movePlots<P extends Plot>(plots: readonly P[], moves: ReadonlyMap<string, string>): P[] {
  const moved = <R extends TopicRef>(ref: R): R => ({ ...ref, dataset: moves.get(ref.dataset) ?? ref.dataset });
  return plots.map((plot) => {
    if (plot.kind === "image") return { ...plot, dataset: moves.get(plot.dataset) ?? plot.dataset };
    const colorBy = plot.kind === "xy" && typeof plot.colorBy === "object" ? { colorBy: moved(plot.colorBy) } : {};
    return { ...plot, ...colorBy, series: plot.series.map(moved) };
  });
}

/** Adds to each plot the series of a run that have the names of those already there. */
export function overlay<P extends Plot>(plots: readonly P[], dataset: string, catalog: Catalog): P[] {
  return plots.map((plot) => {
    if (plot.kind === "image") return plot;
    const twins = plot.series.map((curve) => ({ ...curve, dataset }));
    const found = twins.filter((twin) => isIn(catalog, twin));
    if (plot.kind !== "xy") return { ...plot, series: withSeries(plot.series, found) };
    // Half of a pair would shift all later pairs.
    const pair = twins.slice(0, 2);
    const isNew = (twin: SeriesRef): boolean =>
      found.some((ref) => ref === twin) && !plot.series.some((curve) => keyOf(curve) === keyOf(twin));
    return plot.series.length % 2 === 0 && pair.every(isNew)
      ? { ...plot, series: withSeries(plot.series, pair) }
      : plot;
  });
}

/** Takes a run's series off all plots. A plot that had no others keeps them, for the next run to take over. */
export function withoutRun<P extends Plot>(plots: readonly P[], dataset: string): P[] {
  return plots.map((plot) => {
    const others = curvesOf(plot).filter((curve) => curve.dataset !== dataset);
    return others.length > 0 ? { ...plot, series: others } : plot;
  });
}
