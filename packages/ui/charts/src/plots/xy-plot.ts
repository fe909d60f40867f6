// <pj-xy-plot>: series against each other, joined by time, over the range of a timeline.
import type { Timestamp } from "@pj/base";
import type { SeriesPath, SeriesRef } from "@pj/client";
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations } from "lit";
import { colorCss } from "../canvas/css-theme.js";
import { gradientOf } from "../draw/color-ramp.js";
import { shareAlong } from "../draw/extent.js";
import type { Figure } from "../draw/figure.js";
import type { LegendEntry } from "../draw/picture.js";
import { xyFigure } from "../draw/xy-figure.js";
import { type PlotCurve, seriesRef } from "../elements/plot-series.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import { showNumber, showSeries } from "../format/values.js";
import type { Span } from "../timeline.js";

const PACING = { settleMs: 60, atLeastEveryMs: 100 };

/** Each two series are one curve's x and y. A dot shows where the cursor is on it. */
export class XyPlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = { colorBy: { attribute: "color-by" } };

  static override styles: CSSResultGroup = [
    SeriesPlot.styles,
    css`
      .cursor-dot {
        position: absolute;
        width: 11px;
        height: 11px;
        border: 2px solid var(--_background);
        border-radius: 50%;
        background: currentColor;
        translate: -50% 50%;
      }
      footer {
        justify-content: flex-start;
      }
      .ramp {
        flex: 1;
        min-width: 30px;
        height: 6px;
        border-radius: 3px;
      }
    `,
  ];

  /** Shades the curves by `"time"`, in seconds from the start of the view, or by a third series. */
  declare colorBy: SeriesPath | undefined;

  readonly #xy = this.query(
    (client, request: { series: SeriesRef[]; range: Span; colorBy: SeriesPath | undefined }, signal) =>
      client.call("xy", request, { signal }),
  );
  readonly #values = this.query((client, request: { series: SeriesRef[]; times: Timestamp[] }, signal) =>
    client.call("valuesAt", request, { signal }),
  );
  #drawn = { figure: xyFigure([]), gradient: "", answer: this.#xy.answer, curves: this.curves };

  /** @internal */
  protected askForCurves(): boolean {
    const series = this.#pairs().flatMap(([x, y]) => [x.ref!, y.ref!]);
    const { range, cursor, isMoving } = this.timeline;
    const colorBy = this.colorBy instanceof Object ? seriesRef(this.colorBy) : this.colorBy || undefined;
    this.#xy.ask(this.source(), series.length > 0 ? { series, range, colorBy } : undefined, PACING);
    this.#values.ask(this.source(), series.length > 0 ? { series, times: [cursor] } : undefined);

    const { answer, isStale } = this.#xy;
    if (answer !== this.#drawn.answer || this.curves !== this.#drawn.curves) {
      const pairs = this.#pairs();
      const curves = (answer ?? []).flatMap((line, i) => (line ? [{ line, color: pairs[i]?.[0].color ?? 0 }] : []));
      const figure = xyFigure(curves);
      const lines = curves.map(({ line }) => line);
      this.#drawn = {
        figure,
        gradient: figure.shades ? gradientOf(lines, figure.shades) : "",
        answer,
        curves: this.curves,
      };
      this.canvas.redraw();
    }
    return isStale && !(isMoving && answer);
  }

  /** @internal */
  protected figure(): Figure {
    const { figure } = this.#drawn;
    if (!figure.shades || !this.colorBy) return figure;
    const name = typeof this.colorBy === "string" ? this.colorBy : showSeries(this.colorBy, false);
    return {
      ...figure,
      caption: `Coloured by ${name}, from ${figure.shades.map((end) => showNumber(end, 4)).join(" to ")}`,
    };
  }

  /** @internal */
  protected override pictureLegend(): LegendEntry[] {
    return this.#pairs().map(([x, y]) => ({ label: `${y.label} against ${x.label}`, color: x.color }));
  }

  /** @internal */
  protected parts(): PlotParts {
    const { figure, gradient } = this.#drawn;
    const [low, high] = figure.shades?.map((end) => html`<span class="shade">${showNumber(end, 4)}</span>`) ?? [];
    const ramp = figure.shades ? html`<i class="ramp" .style=${`background:${gradient}`}></i>` : nothing;
    const isBlank = this.#xy.answer?.every((curve) => !curve?.x.length);
    return {
      entry: (_curve, i) => ({
        symbol: html`<b .style=${`color:${colorCss(this.curves[i - (i % 2)]!.color)}`}>${i % 2 === 0 ? "x" : "y"}</b>`,
      }),
      isAlwaysShown: true,
      overlay: this.#cursorDots(),
      hint:
        this.curves.length < 2
          ? "This needs two series, first x and then y"
          : isBlank
            ? "No numeric samples in view"
            : undefined,
      footer: html`<footer part="footer"><slot name="footer"></slot>${low}${ramp}${high}</footer>`,
    };
  }

  /** The pairs of which both series exist. */
  #pairs(): (readonly [PlotCurve, PlotCurve])[] {
    return this.curves.flatMap((x, i) => {
      const y = this.curves[i + 1];
      return i % 2 === 0 && x.ref && y?.ref ? [[x, y] as const] : [];
    });
  }

  #cursorDots(): unknown[] {
    const [readings = []] = this.#values.answer ?? [];
    const { x, y } = this.#drawn.figure;
    return readings.map((reading, i) => {
      const [left, bottom] = [shareAlong(x, Number(reading?.value)), shareAlong(y, Number(readings[i + 1]?.value))];
      const isInside = i % 2 === 0 && [left, bottom].every((share) => share >= 0 && share <= 1);
      return isInside
        ? html`<i class="cursor-dot" .style=${`left:${100 * left}%;bottom:${100 * bottom}%`}></i>`
        : nothing;
    });
  }
}
