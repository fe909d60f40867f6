// <pj-xy-plot>: series against each other, joined by time, over the range of a timeline.
import type { Timestamp } from "@pj/base";
import type { Axis, Pair, SeriesPath, SeriesRef } from "@pj/client";
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations } from "lit";
import { inkCss } from "../canvas/css-theme.js";
import { type Figure, fitted, roomAbovePx } from "../draw/figure.js";
import type { LegendEntry } from "../draw/picture.js";
import { placesOn } from "../draw/scale.js";
import { pairLabel, xyFigure } from "../draw/xy-figure.js";
import { listOf, pairedSeries, type PlotCurve, type PlotSeries, seriesRef, styled } from "../elements/plot-series.js";
import { type PlotParts, SeriesPlot } from "../elements/series-plot.js";
import { showSeries } from "../format/values.js";
import type { Span } from "../timeline.js";

const PACING = { settleMs: 60, atLeastEveryMs: 100 };

const pathOf = (series: ReturnType<typeof styled>): SeriesPath => ("field" in series ? seriesRef(series) : series.path);

/** Each two series as a pair, with the looks of the first. */
function pairsOf(series: readonly PlotSeries[]): Pair[] {
  return series.map(styled).flatMap((y, i) => {
    if (i % 2 === 0) return [];
    const x = styled(series[i - 1]!);
    return { x: pathOf(x), y: pathOf(y), ...(x.color !== undefined && { color: x.color }) };
  });
}

/** A curve for each pair of series. A dot shows where the cursor is on it. No edit changes who is paired with whom. */
export class XyPlotElement extends SeriesPlot {
  static override properties: PropertyDeclarations = {
    pairs: { type: Array },
    colorBy: { attribute: "color-by" },
    equalScales: { attribute: "equal-scales", type: Boolean },
    bottom: { type: Object },
  };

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
    `,
  ];

  /** What to plot. Without it, each two of `series` are a pair. */
  declare pairs: readonly Pair[] | undefined;
  /** Shades the curves by `"time"`, in seconds from the start of the view, or by a third series. */
  declare colorBy: SeriesPath | undefined;
  /** Makes a unit as long on one axis as on the other. */
  declare equalScales: boolean | undefined;
  /** The horizontal axis. By default it holds what is in view. */
  declare bottom: Axis | undefined;

  readonly #xy = this.query(
    (client, request: { series: SeriesRef[]; range: Span; colorBy: SeriesPath | undefined }, signal) =>
      client.call("xy", request, { signal }),
  );
  readonly #values = this.query((client, request: { series: SeriesRef[]; times: Timestamp[] }, signal) =>
    client.call("valuesAt", request, { signal }),
  );
  #figure = xyFigure([]);
  /** A series that was dropped on an empty plot, and waits for its y. */
  #waitingX: SeriesRef | undefined;

  /** Of several series, the first is the x of the others. One alone is a y for the x of the last pair. */
  override addSeries(series: readonly SeriesRef[]): void {
    const knownX = series.length > 1 ? undefined : (this.#pairs.at(-1)?.x ?? this.#waitingX);
    const [x, ...ys] = [...(knownX ? [knownX] : []), ...series.map(seriesRef)];
    this.#waitingX = ys.length === 0 ? series[0] : undefined;
    if (ys.length > 0) this.change({ pairs: [...this.#pairs, ...ys.map((y) => ({ x: x!, y }))] });
    else this.requestUpdate();
  }

  /** Takes the whole pair of a curve off the plot, as if the user had. */
  override removeCurve({ place }: PlotCurve): void {
    this.change({ pairs: this.#pairs.toSpliced(place >> 1, 1) });
  }

  /** @internal */
  protected override listed(): readonly PlotSeries[] {
    return pairedSeries(this.#pairs);
  }

  /** @internal */
  protected override toggleCurve({ place, hidden }: PlotCurve): void {
    const pairs = this.#pairs;
    this.change({ pairs: pairs.with(place >> 1, { ...pairs[place >> 1]!, hidden: hidden ? undefined : true }) });
  }

  /** @internal */
  protected askForCurves(): boolean {
    const shown = this.#shown();
    const series = shown.flatMap(({ x, y }) => [x.ref!, y.ref!]);
    const [{ range, cursor, isMoving }, { left, bottom, equalScales }] = [this.timeline, this];
    const colorBy = this.colorBy instanceof Object ? seriesRef(this.colorBy) : this.colorBy || undefined;
    this.#xy.ask(this.source(), series.length > 0 ? { series, range, colorBy } : undefined, PACING);
    this.#values.ask(this.source(), series.length > 0 ? { series, times: [cursor] } : undefined);

    const { request, answer, isStale } = this.#xy;
    if (this.canvas.redrawFor([answer, this.curves, left, bottom, equalScales])) {
      // The answer may be to pairs that have changed since.
      const curves = (answer ?? []).flatMap((line, i) => {
        const asked = JSON.stringify(request!.series.slice(2 * i, 2 * i + 2));
        const pair = shown.find(({ x, y }) => JSON.stringify([x.ref, y.ref]) === asked);
        return line && pair ? { ...pair.y, line } : [];
      });
      this.#figure = xyFigure(curves, { left, bottom, equalScales, colorBy: request?.colorBy });
    }
    return isStale && !(isMoving && answer);
  }

  /** @internal */
  protected figure(): Figure {
    return this.#figure;
  }

  /** @internal */
  protected override pictureLegend(): LegendEntry[] {
    return this.#shown().map(({ x, y, label }) => ({ ...y, label: label ?? pairLabel(x.label, y.label) }));
  }

  /** @internal */
  protected parts(): PlotParts {
    const isBlank = this.#xy.answer?.every((curve) => !curve?.x.length);
    const wanted = this.#waitingX
      ? `${showSeries(this.#waitingX, false)} is x; add a series for y`
      : "This needs two series, first x and then y";
    const isAmbiguous = this.curves.length > 2 * this.#pairs.length;
    return {
      entry: (curve) => ({ symbol: html`<b .style=${`color:${inkCss(curve)}`}>${curve.place % 2 ? "y" : "x"}</b>` }),
      overlay: this.#cursorDots(),
      hint: isAmbiguous
        ? "A path names several series; name one for x and one for y"
        : this.curves.length === 0
          ? wanted
          : isBlank
            ? "No numeric samples in view"
            : undefined,
      footer: this.#figure,
    };
  }

  get #pairs(): readonly Pair[] {
    return this.pairs || pairsOf(listOf(this.series));
  }

  /** The pairs that are not hidden, and of which each path names one series. */
  #shown(): { x: PlotCurve; y: PlotCurve; label: string | undefined }[] {
    return this.#pairs.flatMap(({ hidden, label }, i) => {
      const [x, y, third] = this.curves.filter(({ place }) => place >> 1 === i);
      return x?.ref && y?.ref && !third && !hidden ? { x, y, label } : [];
    });
  }

  #cursorDots(): unknown[] {
    const [readings = []] = this.#values.answer ?? [];
    const { width = 0, height: whole = 0 } = this.canvas.area ?? {};
    const height = whole - roomAbovePx(this.#figure);
    const { x, y } = fitted(this.#figure, { width, height });
    return readings.map((reading, i) => {
      const [left, bottom] = [placesOn(x)(Number(reading?.value)), placesOn(y!)(Number(readings[i + 1]?.value))];
      const isInside = i % 2 === 0 && [left, bottom].every((share) => share >= 0 && share <= 1);
      return isInside
        ? html`<i class="cursor-dot" .style=${`left:${100 * left}%;bottom:${height * bottom}px`}></i>`
        : nothing;
    });
  }
}
