// The series that the tab on show draws, by their exact names, and the colours of new ones.
import { seriesKey, seriesRef } from "@pj/charts";
import { LIGHT_THEME } from "@pj/charts/draw";
import type { Curve, CurveStyle, Plot, SeriesPath, SeriesRef } from "@pj/client";
import { MOST_CURVES, seriesIn, seriesOf } from "@pj/client/layout";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { catalog, client } from "../state/connection.js";
import { notify } from "../state/notices.js";
import { allCards, cards } from "./board.js";

/** A curve by its exact names. */
export type ExactCurve = CurveStyle & SeriesRef;

const PALETTE_SIZE = LIGHT_THEME.series.length;

/** What the paths in a layout that was written by hand stand for. */
const meanings = signal<ReadonlyMap<string, readonly SeriesRef[]>>(new Map());
const pathsAsText = computed(() =>
  JSON.stringify([...new Set(allCards.value.flatMap(seriesIn).filter((series) => typeof series === "string"))]),
);

effect(() => {
  const [asked, paths] = [client.value, JSON.parse(pathsAsText.value) as string[]];
  if (!asked || paths.length === 0 || catalog.value.datasets.length === 0) return undefined;
  let isWanted = true;
  // The plot says why a path names nothing.
  const meaningOf = async (path: string): Promise<[string, SeriesRef[]]> => [
    path,
    await asked.resolve(path).catch(() => []),
  ];
  void Promise.all(paths.map(meaningOf)).then((found) => isWanted && (meanings.value = new Map(found)));
  return () => (isWanted = false);
});

/** The series that a path or a reference stands for. */
export function refsOf(series: SeriesPath): readonly SeriesRef[] {
  return typeof series === "string" ? (meanings.value.get(series) ?? []).map(seriesRef) : [seriesRef(series)];
}

/** Whether a curve's series holds numbers and not text, as far as is known. */
export function isNumeric(curve: Curve): boolean {
  return refsOf(seriesOf(curve)).every(({ dataset, topic, field }) => {
    const listed = catalog.value.datasets
      .find(({ name }) => name === dataset)
      ?.topics.find(({ name }) => name === topic);
    return listed?.types[listed.fields.indexOf(field)] !== "string";
  });
}

/** The curves of any plot. */
export function curvesOf(plot: Plot): ExactCurve[] {
  const exact = (series: SeriesPath, { color, hidden }: CurveStyle, place: number): ExactCurve[] =>
    refsOf(series).map((ref) => ({ ...ref, color: color ?? place, hidden }));
  if (plot.kind === "image") return [];
  if (plot.kind === "xy")
    return plot.pairs.flatMap((pair, i) => [pair.x, pair.y].flatMap((each) => exact(each, pair, i)));
  return plot.series.flatMap((curve, i) => exact(seriesOf(curve), curve, i));
}

/** Every series that is drawn, once, by its key. */
export const plotted: ReadonlySignal<ReadonlyMap<string, ExactCurve>> = computed(() => {
  const shown = new Map<string, ExactCurve>();
  for (const curve of cards.value.flatMap(curvesOf))
    if (!curve.hidden && !shown.has(seriesKey(curve))) shown.set(seriesKey(curve), curve);
  return shown;
});

/** Some curves and, after them, the series that they lack, each in the colour that is least in use. */
export function withSeries(curves: readonly Curve[], refs: readonly SeriesRef[]): Curve[] {
  const all = [...curves];
  const elsewhere = [...plotted.peek().values()];
  for (const ref of refs) {
    if (all.flatMap((curve) => refsOf(seriesOf(curve))).some((other) => seriesKey(other) === seriesKey(ref))) continue;
    if (all.length === MOST_CURVES) {
      notify(`A plot takes ${MOST_CURVES} series; the rest were left out.`);
      break;
    }
    const uses = (among: readonly Curve[], color: number): number =>
      among.filter((curve, place) => (curve.color ?? place) === color).length;
    const costs = Array.from({ length: PALETTE_SIZE }, (_, color) => uses(all, color) * 1e4 + uses(elsewhere, color));
    all.push({ ...seriesRef(ref), color: costs.indexOf(Math.min(...costs)) });
  }
  return all;
}
