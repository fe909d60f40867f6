// <pj-spectrum-plot>: the amplitude spectra of series over the range of a timeline.
import type { SeriesRef, SpectrumCurve } from "@pj/client";
import { html, type PropertyDeclarations } from "lit";
import { type Extent, extentOf, padded, stretched } from "../draw/extent.js";
import type { Figure } from "../draw/figure.js";
import { clipLine, type Line } from "../draw/line.js";
import { paintLines } from "../draw/paint-lines.js";
import type { PlotCurve } from "../elements/plot-series.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import { showNumber } from "../format/values.js";
import type { Span } from "../timeline.js";
import { cursorLine, Gestures } from "./gestures.js";

/** Decibels are shown down to this far below the peak. */
const DEPTH_DB = 100;
/** The pointer picks the strongest bin within this share of the axis. */
const REACH = 0.015;
const PACING = { settleMs: 150, atLeastEveryMs: 700 };

function lineOf({ frequencies: x, amplitudes }: SpectrumCurve, decibels: boolean): Line {
  if (!decibels) return { x, y: amplitudes };
  const floor = 20 * Math.log10(extentOf([amplitudes])?.[1] ?? 1) - DEPTH_DB;
  return { x, y: amplitudes.map((amplitude) => Math.max(floor, 20 * Math.log10(amplitude))) };
}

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
export class SpectrumPlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = { decibels: { type: Boolean } };

  /** Shows amplitudes in decibels. */
  declare decibels: boolean | undefined;

  readonly #spectra = this.query((client, request: { series: SeriesRef[]; range: Span }, signal) =>
    client.call("spectra", request, { signal }),
  );
  #zoomed: Extent | undefined;
  #pointer: number | undefined;
  #lines: readonly { readonly curve: PlotCurve; readonly line: Line }[] = [];
  #lineInputs: readonly unknown[] = [];

  readonly #gestures = new Gestures({
    pan: (share) => {
      const [from, to] = this.#axis;
      const shift = Math.max(-from, Math.min(this.#highestHz - to, share * (to - from)));
      this.#show([from + shift, to + shift]);
    },
    zoom: (factor, x = 0.5) => this.#show(stretched(this.#axis, factor, x)),
    select: (from, to) => this.#show([this.#hertzAt(from), this.#hertzAt(to)]),
    hover: (x) => (this.#pointer = x),
    reset: () => (this.#zoomed = undefined),
    run: (gesture) => {
      gesture();
      this.requestUpdate();
    },
  });

  /** @internal */
  protected askForCurves(): boolean {
    const [series, { range, isMoving }] = [this.shownSeries, this.timeline];
    this.#spectra.ask(this.source(), series.length > 0 ? { series, range } : undefined, PACING);
    const { request, answer, isStale } = this.#spectra;
    const inputs = [answer, this.curves, this.decibels, this.#zoomed];
    if (inputs.some((input, i) => input !== this.#lineInputs[i])) {
      this.#lines = (answer ?? []).flatMap((spectrum, i) => {
        const curve = this.curveOf(request!.series[i]!);
        if (!spectrum || !curve) return [];
        return [{ curve, line: clipLine(lineOf(spectrum, this.decibels === true), this.#axis, false) }];
      });
      this.canvas.redraw();
    }
    this.#lineInputs = inputs;
    return isStale && !(isMoving && answer);
  }

  /** @internal */
  protected figure(): Figure {
    const lines = this.#lines.map(({ curve, line }) => ({ line, color: curve.color }));
    return {
      x: this.#axis,
      y: padded(extentOf(lines.map(({ line }) => line.y))),
      caption: this.#caption(),
      paint: (surface) => paintLines(surface, lines),
    };
  }

  /** @internal */
  protected parts(): PlotParts {
    const pointer = this.#pointer;
    const searched: Extent =
      pointer === undefined ? this.#axis : [this.#hertzAt(pointer - REACH), this.#hertzAt(pointer + REACH)];
    const isBlank = this.#spectra.answer && this.#lines.length === 0;
    return {
      entry: (wanted) => {
        const line = this.#lines.find(({ curve }) => curve === wanted)?.line;
        return {
          detail: html`<span class="note">${line && describePeak(line, searched, this.decibels ? " dB" : "")}</span>`,
        };
      },
      overlay: this.#gestures.render("Frequency axis: the arrow keys pan, plus and minus zoom", cursorLine(pointer)),
      hint:
        isBlank || this.curves.length === 0 ? "A spectrum needs a numeric series with four samples in view" : undefined,
      footer: html`<footer part="footer"><slot name="footer"></slot>${this.#caption()}</footer>`,
    };
  }

  get #highestHz(): number {
    return Math.max(0, ...(this.#spectra.answer ?? []).map((curve) => curve?.frequencies.at(-1) ?? 0)) || 1;
  }

  get #axis(): Extent {
    return this.#zoomed ?? [0, this.#highestHz];
  }

  #hertzAt(share: number): number {
    const [from, to] = this.#axis;
    return from + share * (to - from);
  }

  #show([from, to]: Extent): void {
    const within: Extent = [Math.max(0, from), Math.min(this.#highestHz, to)];
    if (from <= 0 && to >= this.#highestHz) this.#zoomed = undefined;
    else if (within[0] < within[1]) this.#zoomed = within;
  }

  #caption(): string {
    return `${this.decibels ? "Amplitude in dB" : "Amplitude"} by frequency in Hz`;
  }
}
