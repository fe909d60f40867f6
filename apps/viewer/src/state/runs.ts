// Moves and copies the series of plots between runs.
import { seriesKey, seriesRef } from "@pj/charts";
import type { Catalog, Plot, SeriesRef, TopicRef } from "@pj/client";
import { mapSeries } from "@pj/client/layout";
import { curvesOf, withSeries } from "./plots.js";

function isIn({ datasets }: Catalog, ref: TopicRef | SeriesRef): boolean {
  const dataset = datasets.find(({ name }) => name === ref.dataset);
  if (!("field" in ref)) return dataset?.imageTopics.includes(ref.topic) === true;
  return dataset?.topics.find(({ name }) => name === ref.topic)?.fields.includes(ref.field) === true;
}

/** A reference to the same thing in another dataset. A table's one topic is named for its file, so any such topic fits. */
function twinIn<R extends TopicRef>({ datasets }: Catalog, dataset: string, ref: R): R {
  const stored = datasets.find(({ name }) => name === dataset)?.topics ?? [];
  const [only, second] = stored.filter(({ isDerived }) => !isDerived);
  const isTable = (name: string, topic: string): boolean => name.split("/").at(-1)!.startsWith(`${topic}.`);
  const swaps = only && !second && isTable(ref.dataset, ref.topic) && isTable(dataset, only.name);
  return { ...ref, dataset, topic: swaps ? only.name : ref.topic };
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
      refs.some((ref) => ref.dataset === missing && isIn(catalog, twinIn(catalog, dataset, ref)));
    const heir = [catalog.opened ?? [], loaded].flat().find((name) => !used.has(name) && suits(name));
    if (heir === undefined) continue;
    moves.set(missing, heir);
    used.add(heir);
  }
  return moves.size === 0 ? undefined : movePlots(plots, moves, catalog);
}

/** Gives plots other datasets, by the names of those that they have. */
export function movePlots<P extends Plot>(
  plots: readonly P[],
  moves: ReadonlyMap<string, string>,
  catalog: Catalog,
): P[] {
  const moved = <R extends TopicRef>(ref: R): R =>
    moves.has(ref.dataset) ? twinIn(catalog, moves.get(ref.dataset)!, ref) : ref;
  return plots.map((plot) => {
    if (plot.kind === "image") return { ...plot, dataset: moves.get(plot.dataset) ?? plot.dataset };
    return mapSeries(plot, (series) => (typeof series === "string" ? series : moved(series)));
  });
}

/** Adds to each plot the series of a run that have the names of those already there. */
export function overlay<P extends Plot>(plots: readonly P[], dataset: string, catalog: Catalog): P[] {
  return plots.map((plot) => {
    if (plot.kind === "image") return plot;
    const twins = curvesOf(plot).map((curve) => twinIn(catalog, dataset, curve));
    const found = twins.filter((twin) => isIn(catalog, twin));
    if (plot.kind !== "xy") return { ...plot, series: withSeries(plot.series, found) };
    const [x, y] = twins;
    const isNew = (twin: SeriesRef | undefined): twin is SeriesRef =>
      found.some((ref) => ref === twin) && !curvesOf(plot).some((curve) => seriesKey(curve) === seriesKey(twin!));
    return isNew(x) && isNew(y) ? { ...plot, pairs: [...plot.pairs, { x: seriesRef(x), y: seriesRef(y) }] } : plot;
  });
}

/** Takes a run's series off all plots. A plot that had no others keeps them, for the next run to take over. */
export function withoutRun<P extends Plot>(plots: readonly P[], dataset: string): P[] {
  return plots.map((plot) => {
    if (plot.kind === "xy") {
      const pairs = plot.pairs.filter(({ y }) => typeof y === "string" || y.dataset !== dataset);
      return pairs.length > 0 ? { ...plot, pairs } : plot;
    }
    const others = curvesOf(plot).filter((curve) => curve.dataset !== dataset);
    return others.length > 0 ? { ...plot, series: others } : plot;
  });
}
