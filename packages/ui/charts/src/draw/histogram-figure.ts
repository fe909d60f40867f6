// Histograms, as bars that let those of other series show through.
import type { Axis } from "@pj/client";
import type { Figure } from "./figure.js";
import { inkOf, type Look } from "./looks.js";
import { paintLines } from "./paint-lines.js";
import { labelOfUnits, logRemark, scaleOf } from "./scale.js";

/** One histogram to draw. It has one edge more than it has counts. */
export interface HistogramBars extends Partial<Look> {
  readonly edges: ArrayLike<number>;
  readonly counts: ArrayLike<number>;
  /** That of the series. */
  readonly unit?: string | undefined;
}

/** How many bins a plot asks for by default. */
export const USUAL_BINS = 50;

/** A figure of histograms. */
export function histogramFigure(
  histograms: readonly HistogramBars[],
  { left, bottom }: { readonly left?: Axis | undefined; readonly bottom?: Axis | undefined } = {},
): Figure {
  const [allEdges, allCounts] = [histograms.map(({ edges }) => edges), histograms.map(({ counts }) => counts)];
  const x = scaleOf(allEdges, bottom, labelOfUnits(histograms.map(({ unit }) => unit)), 0.02);
  const y = scaleOf(allCounts, { ...left, min: left?.min ?? (left?.log ? 0.5 : 0) }, "samples");
  const widths = new Set(allEdges.map((edges) => (edges[1]! - edges[0]!).toPrecision(1)));
  const outlines = histograms.map(({ edges, counts, color, run }, i) => {
    const heights = Array.from(counts, (count) => Math.max(y.extent[0], count));
    const line = {
      x: Float64Array.from([edges[0]!, ...Array.from(edges)]),
      y: Float64Array.from([y.extent[0], ...heights, y.extent[0]]),
    };
    return { line, color: color ?? i, run, style: "steps" as const };
  });
  return {
    x,
    y,
    caption: x.label ? `value (${x.label})` : "value",
    remark: logRemark(x, allEdges) ?? (widths.size > 1 ? "The bins differ in width" : undefined),
    paint(surface) {
      const { painter, theme, height, toX, toY } = surface;
      painter.within(surface, () => {
        for (const { line, ...look } of outlines)
          for (let i = 1; i + 1 < line.x.length; i++) {
            const [from, to] = [Math.round(toX(line.x[i]!)), Math.round(toX(line.x[i + 1]!))];
            const top = Math.max(0, toY(line.y[i]!));
            const bar = { left: from, top, width: to - from, height: height - top };
            if (bar.width > 0 && bar.height > 0) painter.rectangle(bar, inkOf(theme, look), 0.25);
          }
      });
      paintLines(surface, outlines);
    },
  };
}
