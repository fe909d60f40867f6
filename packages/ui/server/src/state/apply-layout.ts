// Takes in a layout: computes its derived series, sets its offsets, and fits its plots to the datasets that there are.
import { tableTopicOf } from "@pj/base";
import type { Catalog, DerivedSpec, Layout, Plot, SeriesPath, Status } from "@pj/client";
import { findMoves, mapPlots, movePlot, plotsIn, refsIn, seriesIn } from "@pj/client/layout";
import { type Runtime, splitPath } from "@pj/runtime";
import type { DerivedSeries } from "../derived/derived-series.js";
import { withPaths } from "../derived/rewrite.js";
import { inEachRun } from "./in-each-run.js";
import type { SeriesPaths } from "./series-paths.js";

/** What a layout reads and changes of a server. */
interface LayoutTarget {
  readonly derived: DerivedSeries;
  readonly paths: SeriesPaths;
  catalog(): Catalog;
  status(): Status;
}

/** A path that names a dataset which has moved, such as `run1.csv:run1/x`, in terms of the one that took its place. */
function movedPath(path: string, moves: ReadonlyMap<string, string>): string {
  for (const [name, heir] of moves) {
    const { rest } = splitPath([{ name }], path);
    const prefix = rest === path ? "" : `${heir}:`;
    const table = `${tableTopicOf(name)}/`;
    const isInTable = rest.startsWith(table);
    if (prefix || isInTable) return prefix + (isInTable ? `${tableTopicOf(heir)}/${rest.slice(table.length)}` : rest);
  }
  return path;
}

/** Definitions and offsets that the layout does not name stay as they are. */
export async function applyLayout(runtime: Runtime, state: LayoutTarget, layout: Layout): Promise<Layout> {
  const define = (added: readonly DerivedSpec[]): Promise<void> =>
    state.derived.update((specs) => [
      ...specs.filter(({ name }) => !added.some((spec) => spec.name === name)),
      ...added,
    ]);
  const plots = layout.tabs.flatMap(plotsIn);
  for (const { dataset } of plots.flatMap(refsIn)) state.derived.tables.expect(dataset);
  // A plot of nothing but derived series can be placed only once those are there.
  await define(layout.derived);
  const catalog = state.catalog();
  const moves = findMoves(plots, catalog);
  const derived = layout.derived.map((spec) => withPaths(spec, (path) => movedPath(path, moves)));
  if (moves.size > 0) await define(derived);

  for (const { dataset: name, offsetNs } of layout.offsets) {
    const dataset = runtime.datasets.find((known) => known.name === name);
    if (dataset) runtime.setDisplayOffset(dataset, BigInt(offsetNs));
  }
  const [data, { range }] = [state.status().range, layout];
  const meetsData = data && range && BigInt(range.min) <= data.max && BigInt(range.max) >= data.min;
  const names = runtime.datasets.map(({ name }) => name);
  const isListed = (path: string): boolean => state.paths.isListed(path);
  const isUnlisted = (series: SeriesPath): series is string =>
    typeof series === "string" && !names.some((name) => isListed(`${name}:${series}`));
  // Some series are listed only once their topics have been read.
  if (names.length > 1) await runtime.fetch(plots.flatMap(seriesIn).filter(isUnlisted));
  const fit = (plot: Plot): Plot => inEachRun(movePlot(plot, moves, catalog), names, isListed);
  const tabs = layout.tabs.map((tab) => mapPlots(tab, fit));
  return { ...layout, tabs, derived, range: meetsData ? range : undefined };
}
