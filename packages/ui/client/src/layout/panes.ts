// Walks and builds the tree of panes in a tab.
import type { SeriesPath } from "../protocol/names.js";
import type { Curve, Pane, Plot, Split, Tab } from "./layout.js";

/** The side column's share of the width, in a tab that nobody has arranged. */
const SIDE_SIZE = 0.5;

/** The plots of a pane or a tab, from the top left. */
export function plotsIn(pane: Pane): Plot[] {
  return "panes" in pane ? pane.panes.flatMap(plotsIn) : [pane];
}

/** A tab or split with each of its plots changed. */
export function mapPlots<S extends Split>(split: S, change: (plot: Plot) => Plot): S {
  return { ...split, panes: split.panes.map((pane) => ("panes" in pane ? mapPlots(pane, change) : change(pane))) };
}

/** The series that a curve names. */
export function seriesOf(curve: Curve): SeriesPath {
  return "field" in curve ? { dataset: curve.dataset, topic: curve.topic, field: curve.field } : curve.path;
}

/** A plot with every series that it names changed, and its looks kept. */
export function mapSeries<P extends Plot>(plot: P, change: (series: SeriesPath) => SeriesPath): P {
  if (plot.kind === "image") return plot;
  if (plot.kind === "xy") {
    const pairs = plot.pairs.map((pair) => ({ ...pair, x: change(pair.x), y: change(pair.y) }));
    return { ...plot, pairs, ...(plot.colorBy && plot.colorBy !== "time" && { colorBy: change(plot.colorBy) }) };
  }
  const series = plot.series.map((curve): Curve => {
    const {
      dataset: _d,
      topic: _t,
      field: _f,
      path: _p,
      ...style
    } = { dataset: 0, topic: 0, field: 0, path: 0, ...curve };
    const changed = change(seriesOf(curve));
    return { ...(typeof changed === "string" ? { path: changed } : changed), ...style };
  });
  return { ...plot, series };
}

/** Every series that a plot names. */
export function seriesIn(plot: Plot): SeriesPath[] {
  const named: SeriesPath[] = [];
  mapSeries(plot, (series) => (named.push(series), series));
  return named;
}

/** A tab with the plots against time in a column, and the others in a narrower one beside it. */
export function tabOf(plots: readonly Plot[], name = "Plots"): Tab {
  const isTimed = ({ kind }: Plot): boolean => kind === "time" || kind === "spectrogram";
  const [main, side] = [plots.filter(isTimed), plots.filter((plot) => !isTimed(plot))];
  if (main.length === 0 || side.length === 0) return { name, kind: "column", panes: plots };
  const columns: Split[] = [
    { kind: "column", panes: main },
    { kind: "column", panes: side, size: SIDE_SIZE },
  ];
  return { name, kind: "row", panes: columns };
}

/** Each pane's share of its split, from 0 to 1. */
export function sharesOf({ panes }: Split): number[] {
  const total = panes.reduce((sum, { size = 1 }) => sum + size, 0);
  return panes.map(({ size = 1 }) => size / total);
}
