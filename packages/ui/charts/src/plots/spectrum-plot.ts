// <pj-spectrum-plot>: the amplitude spectra of series over the range of a timeline.
import type { SeriesRef } from "@pj/client";
import { html, type PropertyDeclarations } from "lit";
import { type Extent, extentOf } from "../draw/extent.js";
import type { Figure } from "../draw/figure.js";
import type { Line } from "../draw/line.js";
import { spectrumFigure } from "../draw/spectrum-figure.js";
import type { PlotCurve } from "../elements/plot-series.js";
import type { PlotParts } from "../elements/series-plot.js";
import { showNumber } from "../format/values.js";
import type { Span } from "../timeline.js";
import { BottomAxisPlot } from "./bottom-axis-plot.js";

/** The pointer picks the strongest bin within this share of the axis. */
const REACH = 0.015;
const PACING = { settleMs: 150, atLeastEveryMs: 700 };

function describePeak({ x, y }: Line, [from, to]: Extent, unit: string): string {
  let [peak, highest] = [-1, -Infinity];
  for (let i = 0; i < x.length; i++) {
    if (x[i]! < from || x[i]! > to || !(y[i]! > highest)) continue;
    peak = i;
    highest = y[i]!;
  }
  return peak < 0 ? "" : `peak ${showNumber(highest, 3)}${unit} at ${showNumber(x[peak]!, 4)} Hz`;
}

/** The legend names each spectrum's peak: the highest in view, or the one under the pointer. */
export class SpectrumPlotElement extends BottomAxisPlot {
  static override properties: PropertyDeclarations = { decibels: { type: Boolean }, segment: { type: Number } };

  /** Shows amplitudes in decibels. */
  declare decibels: boolean | undefined;
  /** The samples in each segment. Default: a power of two that fits the runs between gaps. */
  declare segment: number | undefined;

  readonly #spectra = this.query(
    (client, request: { series: SeriesRef[]; range: Span; segment: number | undefined }, signal) =>
      client.call("spectra", request, { signal }),
  );
  #drawn: readonly { readonly curve: PlotCurve; readonly isConstant: boolean }[] = [];
  #figure = spectrumFigure([]);

  /** @internal */
  protected askForCurves(): boolean {
    const [series, { range, isMoving }, { decibels, left, bottom }] = [this.shownSeries, this.timeline, this];
    const wanted = { series, range, segment: this.segment || undefined };
    this.#spectra.ask(this.source(), series.length > 0 ? wanted : undefined, PACING);
    const { request, answer, isStale } = this.#spectra;
    if (this.canvas.redrawFor([answer, this.curves, decibels, left, bottom])) {
      const spectra = (answer ?? []).flatMap((spectrum, i) => {
        const curve = this.curveOf(request!.series[i]!);
        return spectrum && curve ? { ...curve, ...spectrum, values: spectrum.amplitudes, curve } : [];
      });
      this.#drawn = spectra.map(({ curve, values }) => ({ curve, isConstant: !extentOf([values], 0) }));
      this.#figure = spectrumFigure(spectra, { decibels, left, bottom });
    }
    return isStale && !(isMoving && answer);
  }

  /** @internal */
  protected figure(): Figure {
    return this.#figure;
  }

  /** @internal */
  protected limits(): Extent {
    const frequencies = (this.#spectra.answer ?? []).map((spectrum) => spectrum?.frequencies ?? []);
    return extentOf(frequencies, this.bottom?.log ? 0 : -1) ?? [0, 1];
  }

  /** @internal */
  protected parts(): PlotParts {
    const { pointer } = this;
    const searched: Extent =
      pointer === undefined ? this.#figure.x.extent : [this.valueAt(pointer - REACH), this.valueAt(pointer + REACH)];
    const isBlank = this.curves.length === 0 || (this.#spectra.answer && this.#drawn.length === 0);
    return {
      entry: (wanted) => {
        const place = this.#drawn.findIndex(({ curve }) => curve === wanted);
        const line = this.#figure.lines[place];
        const peak = line && describePeak(line, searched, this.decibels ? " dB" : "");
        return { detail: html`<span class="note">${this.#drawn[place]?.isConstant ? "constant" : peak}</span>` };
      },
      overlay: this.renderGestures("Frequency"),
      hint: isBlank ? `A spectrum needs a numeric series with ${this.segment || 4} samples in view` : undefined,
      footer: this.#figure,
    };
  }
}
