// <pj-spectrogram-plot>: how the spectrum of a series changes, over the range of a timeline.
import type { PjError } from "@pj/base";
import type { SeriesRef } from "@pj/client";
import { html, nothing, type PropertyDeclarations } from "lit";
import type { Figure } from "../draw/figure.js";
import type { TimeNote } from "../draw/paint-notes.js";
import type { LegendEntry } from "../draw/picture.js";
import { zoomed } from "../draw/scale.js";
import { spectrogramFigure } from "../draw/spectrogram-figure.js";
import { withEnds } from "../elements/events.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import type { Span } from "../timeline.js";
import { timeGestures } from "./time-gestures.js";

const PACING = { settleMs: 150, atLeastEveryMs: 700 };
const COLUMNS = 600;

/** It draws the first of its series that is not hidden, and shares the time axis of `<pj-plot>`. */
export class SpectrogramPlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = { segment: { type: Number }, notes: { attribute: false } };

  /** The samples in each segment. Default: a power of two that fits the runs between gaps. */
  declare segment: number | undefined;
  /** Notes and failures to show on the time axis. */
  declare notes: readonly TimeNote[] | undefined;

  // A view too narrow for a segment is no fault, and gets a hint.
  readonly #spectrogram = this.query(
    (client, request: { series: SeriesRef; range: Span; segment: number | undefined }, signal) =>
      client.call("spectrogram", { ...request, columns: COLUMNS }, { signal }).catch((error: PjError) => {
        if (error.code === "too-few-samples" || error.code === "unknown-series") return null;
        throw error;
      }),
  );
  #figure: Figure | undefined;

  readonly #renderGestures = timeGestures(this, {
    series: () => this.shownSeries.slice(0, 1),
    zoomValues: (factor, share) => this.change({ left: withEnds(this.left, zoomed(this.figure().y!, factor, share)) }),
    fitValues: () => this.left && this.change({ left: withEnds(this.left, undefined) }),
  });

  /** @internal */
  protected askForCurves(): boolean {
    const [[series], { range, isMoving }] = [this.shownSeries, this.timeline];
    this.#spectrogram.ask(this.source(), series && { series, range, segment: this.segment || undefined }, PACING);
    const { answer, isStale } = this.#spectrogram;
    // While the view moves by itself, it is drawn only as often as its data comes.
    if (this.canvas.redrawFor([answer, isMoving || range, this.left, this.notes])) this.#figure = undefined;
    this.canvas.alignWith(this.timeline, false);
    return isStale && !(isMoving && answer !== undefined);
  }

  /** @internal */
  protected figure(): Figure {
    return (this.#figure ??= spectrogramFigure(this.#spectrogram.answer ?? undefined, this.timeline.range, this));
  }

  /** @internal */
  protected override pictureLegend(): LegendEntry[] {
    return super.pictureLegend().slice(0, 1);
  }

  /** @internal */
  protected parts(): PlotParts {
    const drawn = this.curves.find(({ ref, hidden }) => ref && !hidden);
    const isBlank = !drawn || this.#spectrogram.answer === null;
    return {
      entry: (curve) => ({
        symbol: html``,
        detail: curve === drawn || curve.hidden ? nothing : html`<span class="note">not drawn</span>`,
      }),
      overlay: this.#renderGestures(),
      hint: isBlank ? `A spectrogram needs a numeric series with ${this.segment || 4} samples in view` : undefined,
      footer: { ramp: this.figure().ramp },
    };
  }
}
