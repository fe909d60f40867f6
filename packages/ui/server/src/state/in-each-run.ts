// A path in a layout that several runs have would name none of them. This overlays the runs instead.
import type { CurveStyle, Plot, SeriesPath } from "@pj/client";
import { MOST_CURVES, seriesOf } from "@pj/client/layout";

/** A plot in which each curve or pair that several datasets have stands once for each, in the same colour. */
export function inEachRun(plot: Plot, datasets: readonly string[], isListed: (path: string) => boolean): Plot {
  const spread = <T extends CurveStyle>(
    items: readonly T[],
    seriesIn: (item: T) => SeriesPath[],
    moved: (paths: string[]) => Partial<T>,
  ): T[] => {
    const all = items.flatMap((item, place) => {
      const paths = seriesIn(item);
      if (!paths.every((path) => typeof path === "string") || paths.every(isListed)) return [item];
      const copies = datasets.flatMap((name) => {
        const own = paths.map((path) => `${name}:${path}`);
        const label = item.label && `${name}:${item.label}`;
        return own.every(isListed) ? [{ ...item, ...moved(own), color: item.color ?? place, label }] : [];
      });
      return copies.length > 0 ? copies : [item];
    });
    // Unspread, each such path says that it names several series, and so nothing is dropped unseen.
    return all.length <= MOST_CURVES ? all : [...items];
  };
  if (plot.kind === "image" || datasets.length < 2) return plot;
  if (plot.kind === "xy")
    return {
      ...plot,
      pairs: spread(
        plot.pairs,
        ({ x, y }) => [x, y],
        ([x, y]) => ({ x: x!, y: y! }),
      ),
    };
  return {
    ...plot,
    series: spread(
      plot.series,
      (curve) => [seriesOf(curve)],
      ([path]) => ({ path: path! }),
    ),
  };
}
