// <pj-histogram-plot>: how the values of series are spread, over the range of a timeline.
import type { Histogram, SeriesRef } from "@pj/client";
import { html, type PropertyDeclarations } from "lit";
import { type Extent, extentOf } from "../draw/extent.js";
import type { Figure } from "../draw/figure.js";
import { histogramFigure, USUAL_BINS } from "../draw/histogram-figure.js";
import type { PlotCurve } from "../elements/plot-series.js";
import type { PlotParts } from "../elements/series-plot.js";
import { showCount, showNumber } from "../format/values.js";
import type { Span } from "../timeline.js";
import { BottomAxisPlot } from "./bottom-axis-plot.js";

const PACING = { settleMs: 100, atLeastEveryMs: 500 };

function describeBin({ edges, counts }: Histogram, value: number | undefined): string {
  const bin = value === undefined ? -1 : edges.findLastIndex((edge) => edge <= value);
  const count = counts[bin];
  if (count === undefined)
    return showCount(
      counts.reduce((sum, each) => sum + each, 0),
      "sample",
    );
  return `${showCount(count)} from ${showNumber(edges[bin]!, 4)} to ${showNumber(edges[bin + 1]!, 4)}`;
}

/** The legend counts each series' samples: all in view, or those of the bin under the pointer. */
export class HistogramPlotElement extends BottomAxisPlot {
  static override properties: PropertyDeclarations = { bins: { type: Number } };

  /** How many bins lie between the least and the greatest value of each series. Default: 50. */
  declare bins: number | undefined;

  readonly #summaries = this.query((client, request: { series: SeriesRef[]; range: Span; histogram: number }, signal) =>
    client.call("summaries", request, { signal }),
  );
  #drawn: readonly (Histogram & { readonly curve: PlotCurve })[] = [];
  #figure = histogramFigure([]);

  /** @internal */
  protected askForCurves(): boolean {
    const [series, { range, isMoving }, { left, bottom }] = [this.shownSeries, this.timeline, this];
    const wanted = { series, range, histogram: this.bins || USUAL_BINS };
    this.#summaries.ask(this.source(), series.length > 0 ? wanted : undefined, PACING);
    const { request, answer, isStale } = this.#summaries;
    if (this.canvas.redrawFor([answer, this.curves, left, bottom])) {
      const histograms = (answer ?? []).flatMap((summaries, i) => {
        const [curve, { histogram, unit } = {}] = [this.curveOf(request!.series[i]!), summaries?.[0]];
        return histogram && curve ? { ...curve, ...histogram, unit, curve } : [];
      });
      this.#drawn = histograms;
      this.#figure = histogramFigure(histograms, { left, bottom });
    }
    return isStale && !(isMoving && answer);
  }

  /** @internal */
  protected figure(): Figure {
    return this.#figure;
  }

  /** @internal */
  protected limits(): Extent {
    const edges = this.#drawn.map((histogram) => histogram.edges);
    return extentOf(edges, this.bottom?.log ? 0 : -Infinity) ?? [0, 1];
  }

  /** @internal */
  protected parts(): PlotParts {
    const value = this.pointer === undefined ? undefined : this.valueAt(this.pointer);
    const isBlank = this.curves.length === 0 || (this.#summaries.answer && this.#drawn.length === 0);
    return {
      entry: (wanted) => {
        const histogram = this.#drawn.find(({ curve }) => curve === wanted);
        return { detail: html`<span class="note count">${histogram && describeBin(histogram, value)}</span>` };
      },
      overlay: this.renderGestures("Value"),
      hint: isBlank ? "A histogram needs a numeric series with samples in view" : undefined,
      footer: this.#figure,
    };
  }
}
