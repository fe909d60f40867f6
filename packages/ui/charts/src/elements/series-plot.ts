// What the plots of series share: the `series` property, the legend, the canvas, dropped series and export.
import { PjError } from "@pj/base";
import type { Axis, CurveStyle, SeriesRef } from "@pj/client";
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { canvasStyles, FigureCanvas } from "../canvas/figure-canvas.js";
import { copyPicture, pngOf } from "../canvas/png.js";
import { type Figure, roomAbovePx } from "../draw/figure.js";
import { type LabelPart, labelParts } from "../draw/label-parts.js";
import type { LegendEntry, Picture } from "../draw/picture.js";
import { svgOf } from "../draw/svg.js";
import type { Theme } from "../draw/theme.js";
import { ClientElement } from "./client-element.js";
import { emit, type PlotChange } from "./events.js";
import { type EntryContent, heading, legendEntry, legendStyles, renderFooter } from "./legend.js";
import {
  curvesOf,
  listOf,
  pathsOf,
  type PlotCurve,
  type PlotSeries,
  resolvePaths,
  seriesKey,
  styled,
} from "./plot-series.js";
import { carriesSeries, droppedSeries } from "./series-drag.js";
import { baseStyles, plotStyles } from "./styles.js";

/** How to export a plot. By default it has the size and the colours that it has in the page. */
export interface ExportOptions {
  readonly widthPx?: number | undefined;
  /** The height of the plotting area. The picture is taller, by its legend and labels. */
  readonly plotHeightPx?: number | undefined;
  readonly theme?: Theme | undefined;
}

/** The parts of a plot that its kind decides. */
export interface PlotParts {
  entry(curve: PlotCurve): EntryContent;
  /** All that `entry` reads, if that changes less often than the plot does. */
  readonly entryInputs?: readonly unknown[];
  /** Laid over the plotting area. */
  readonly overlay: unknown;
  /** Shown in place of data. */
  readonly hint: string | undefined;
  readonly footer?: Pick<Figure, "caption" | "ramp">;
}

/** The base of the plots of series. A new kind gives its requests, its figure and its parts. */
export abstract class SeriesPlot extends ClientElement {
  static override properties: PropertyDeclarations = {
    series: {},
    editable: { type: Boolean },
    heading: {},
    left: { type: Object },
  };
  static override styles: CSSResultGroup = [baseStyles, plotStyles, legendStyles, canvasStyles];

  /** What to plot. As text, it is paths with commas between them. */
  declare series: string | readonly PlotSeries[] | undefined;
  /** Lets the user remove series, and drop others on the plot. */
  declare editable: boolean | undefined;
  /** Its title. */
  declare heading: string | undefined;
  /** The left axis: its ends, whether it is logarithmic, and its unit. By default it holds what is in view. */
  declare left: Axis | undefined;

  /** @internal */
  protected readonly canvas: FigureCanvas = new FigureCanvas(this, () => this.figure());
  readonly #paths = this.query(resolvePaths);
  #curves: readonly PlotCurve[] = [];
  #labels: readonly LabelPart[][] = [];
  #curveKey = "";
  #resolutions: unknown;

  constructor() {
    super();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      this.addEventListener(type, (event) => this.#onDrag(event));
  }

  /** The series as they are drawn. */
  get curves(): readonly PlotCurve[] {
    return this.#curves;
  }

  /** The colours and the font that the page gives the plot. */
  get theme(): Theme {
    return this.canvas.theme;
  }

  /** Adds the series that the plot lacks, as if the user had dropped them. */
  addSeries(series: readonly SeriesRef[]): void {
    const present = new Set(this.#curves.map(({ ref }) => ref && seriesKey(ref)));
    this.change({ series: [...listOf(this.series), ...series.filter((ref) => !present.has(seriesKey(ref)))] });
  }

  /** Takes a curve's series off the plot, as if the user had. */
  removeCurve({ place }: PlotCurve): void {
    this.change({ series: listOf(this.series).toSpliced(place, 1) });
  }

  /** The plot as an SVG document, with its legend. It waits for the data. */
  async toSvg(options: ExportOptions = {}): Promise<string> {
    return svgOf(await this.#picture(options));
  }

  /** The same picture as a PNG file, at twice the size. */
  async toPng(options: ExportOptions = {}): Promise<Blob> {
    return pngOf(await this.#picture(options));
  }

  /** Puts the picture on the clipboard. Call it straight from a click. */
  copy(format: "png" | "svg" = "png", options: ExportOptions = {}): Promise<void> {
    return copyPicture(format, format === "png" ? this.toPng(options) : this.toSvg(options));
  }

  /** @internal The series that the legend lists. */
  protected listed(): readonly PlotSeries[] {
    return listOf(this.series);
  }

  /** @internal Changes the looks of a curve's series, as the user has asked. */
  protected restyle({ place }: PlotCurve, style: CurveStyle): void {
    const series = listOf(this.series);
    this.change({ series: series.with(place, { ...styled(series[place]!), ...style }) });
  }

  /** @internal */
  protected toggleCurve(curve: PlotCurve): void {
    this.restyle(curve, { hidden: curve.hidden ? undefined : true });
  }

  /** @internal As `ask`, once the curves are known. */
  protected abstract askForCurves(): boolean;

  /** @internal */
  protected abstract figure(): Figure;

  /** @internal */
  protected abstract parts(): PlotParts;

  /** @internal The legend of an exported picture. */
  protected pictureLegend(): LegendEntry[] {
    return this.#curves.filter(({ ref, hidden }) => ref && !hidden);
  }

  /** @internal The series that exist and are not hidden. */
  protected get shownSeries(): SeriesRef[] {
    return this.#curves.flatMap(({ ref, hidden }) => (ref && !hidden ? [ref] : []));
  }

  /** @internal The curve of a series that was asked for, unless it has been removed since. */
  protected curveOf(series: SeriesRef): PlotCurve | undefined {
    const { dataset, topic, field } = series;
    return this.#curves.find(({ ref }) => ref?.field === field && ref.topic === topic && ref.dataset === dataset);
  }

  /** @internal Takes a change that the user has made, and tells the page. */
  protected change(change: PlotChange): void {
    Object.assign(this, change);
    emit(this, "pj-change", change);
  }

  /** @internal */
  protected get isEmpty(): boolean {
    return !this.status?.datasets.length || this.#curves.every(({ ref }) => !ref);
  }

  /** @internal */
  protected override get ownError(): PjError | undefined {
    // An old answer may lack a series that has just arrived.
    const { isStale, answer } = this.#paths;
    const error = [...(answer?.values() ?? [])].find((found) => found instanceof PjError);
    return isStale && error?.message !== this.error?.message ? undefined : error;
  }

  /** @internal */
  protected ask(): boolean {
    const series = this.listed();
    const paths = pathsOf(series);
    this.#paths.ask(this.source("catalogVersion"), paths.length > 0 ? paths : undefined);
    const datasets = this.status?.datasets.map(({ name }) => name) ?? [];
    const key = JSON.stringify([series, datasets]);
    if (key !== this.#curveKey || this.#paths.answer !== this.#resolutions) {
      this.#curves = curvesOf(series, this.#paths.answer, datasets);
      this.#labels = labelParts(this.#curves.map(({ label }) => label));
    }
    this.#curveKey = key;
    this.#resolutions = this.#paths.answer;
    return this.askForCurves() || this.#paths.isStale;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const parts = this.parts();
    const entries = (): TemplateResult[] =>
      this.#curves.map((curve, i) =>
        legendEntry(curve, this.#labels[i]!, parts.entry(curve), {
          toggle: () => this.toggleCurve(curve),
          remove: this.editable ? () => this.removeCurve(curve) : undefined,
        }),
      );
    const inputs = [this.#curves, this.editable, this.error, ...(parts.entryInputs ?? [parts])];
    return html`<header part="header">
        ${heading(this.heading)}
        <div class="legend" part="legend">${guard(inputs, entries)}</div>
        <slot name="actions"></slot>
      </header>
      <div class="body" part="body">${this.canvas.render(parts.overlay)}${this.renderMessage(parts.hint)}</div>
      ${parts.footer ? renderFooter(parts.footer) : nothing}`;
  }

  #onDrag(event: DragEvent): void {
    if (!this.editable || !carriesSeries(event)) return;
    event.preventDefault();
    this.toggleAttribute("dropping", event.type === "dragover");
    if (event.type === "drop") this.addSeries(droppedSeries(event));
  }

  async #picture({ widthPx, plotHeightPx, theme }: ExportOptions): Promise<Picture> {
    await this.whenReady();
    if (this.error && this.isEmpty) throw this.error;
    const figure = this.figure();
    return {
      figure,
      legend: this.pictureLegend(),
      title: this.heading,
      widthPx: widthPx ?? (this.clientWidth || 800),
      plotHeightPx: plotHeightPx ?? Math.max(1, Math.round((this.canvas.area?.height || 300) - roomAbovePx(figure))),
      theme: theme ?? this.theme,
    };
  }
}
