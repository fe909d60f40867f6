// Moves and copies the series of plots between runs, so that a layout made on one recording serves the next.
import { tableTopicOf } from "@pj/base";
import type { SeriesPath, SeriesRef, TopicRef } from "../protocol/names.js";
import type { Catalog } from "../protocol/status.js";
import { MOST_CURVES, type Plot } from "./layout.js";
import { mapSeries, seriesIn, seriesOf } from "./panes.js";

const keyOf = (series: SeriesPath): string =>
  JSON.stringify(typeof series === "string" ? series : [series.dataset, series.topic, series.field]);

function isIn({ datasets }: Catalog, ref: TopicRef | SeriesRef): boolean {
  const dataset = datasets.find(({ name }) => name === ref.dataset);
  if (!("field" in ref)) return dataset?.imageTopics.includes(ref.topic) === true;
  return dataset?.topics.find(({ name }) => name === ref.topic)?.fields.includes(ref.field) === true;
}

/** A reference to the same thing in another dataset. One table's topic stands for another's. */
function twinIn<R extends TopicRef>({ datasets }: Catalog, dataset: string, ref: R): R {
  const topics = datasets.find(({ name }) => name === dataset)?.topics.map(({ name }) => name) ?? [];
  const table = tableTopicOf(dataset);
  const swaps = ref.topic === tableTopicOf(ref.dataset) && !topics.includes(ref.topic) && topics.includes(table);
  return { ...ref, dataset, topic: swaps ? table : ref.topic };
}

/** What a plot names exactly: its series, or its topic of images. */
export function refsIn(plot: Plot): (TopicRef | SeriesRef)[] {
  return plot.kind === "image" ? [plot] : seriesIn(plot).filter((series) => typeof series !== "string");
}

/** For each dataset that plots name and that is not loaded, a loaded one that they do not use and that has some of its series. */
export function findMoves(plots: readonly Plot[], catalog: Catalog): Map<string, string> {
  const refs = plots.flatMap(refsIn);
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
  return moves;
}

/** Gives a plot other datasets, by the names of those that it has. */
export function movePlot<P extends Plot>(plot: P, moves: ReadonlyMap<string, string>, catalog: Catalog): P {
  if (plot.kind === "image") return { ...plot, dataset: moves.get(plot.dataset) ?? plot.dataset };
  return mapSeries(plot, (series) =>
    typeof series === "string" || !moves.has(series.dataset)
      ? series
      : twinIn(catalog, moves.get(series.dataset)!, series),
  );
}

/** Adds to a plot the series of a run that have the names of those already there, each with the looks of its namesake. */
export function withRun<P extends Plot>(plot: P, dataset: string, catalog: Catalog): P {
  const twinOf = (series: SeriesPath): SeriesRef | undefined => {
    const twin = typeof series === "string" ? undefined : twinIn(catalog, dataset, series);
    return twin && isIn(catalog, twin) ? twin : undefined;
  };
  const joined = <T>(own: readonly T[], twins: readonly T[], key: (item: T) => string): T[] =>
    [...own, ...twins]
      .filter((item, i, all) => all.findIndex((other) => key(other) === key(item)) === i)
      .slice(0, MOST_CURVES);
  if (plot.kind === "image") return plot;
  if (plot.kind === "xy") {
    const twins = plot.pairs.flatMap(({ label: _label, ...pair }) => {
      const [x, y] = [twinOf(pair.x), twinOf(pair.y)];
      return x && y ? { ...pair, x, y } : [];
    });
    return { ...plot, pairs: joined(plot.pairs, twins, ({ x, y }) => keyOf(x) + keyOf(y)) };
  }
  const twins = plot.series.flatMap(({ label: _label, ...curve }) => {
    const twin = twinOf(seriesOf(curve));
    return twin ? { ...curve, ...twin } : [];
  });
  return { ...plot, series: joined(plot.series, twins, (curve) => keyOf(seriesOf(curve))) };
}

/** A plot without the curves that read a series. */
export function withoutSeries<P extends Plot>(plot: P, isGone: (series: SeriesPath) => boolean): P {
  if (plot.kind === "image") return plot;
  if (plot.kind !== "xy") return { ...plot, series: plot.series.filter((curve) => !isGone(seriesOf(curve))) };
  const pairs = plot.pairs.filter(({ x, y }) => !isGone(x) && !isGone(y));
  return { ...plot, pairs, ...(plot.colorBy && isGone(plot.colorBy) && { colorBy: undefined }) };
}
