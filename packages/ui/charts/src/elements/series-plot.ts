// What the plots of series share: the `series` property, the legend, the canvas, dropped series and export.
import { PjError } from "@pj/base";
import type { SeriesRef } from "@pj/client";
import { type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { canvasStyles, FigureCanvas } from "../canvas/figure-canvas.js";
import { pngOf } from "../canvas/png.js";
import type { Figure } from "../draw/figure.js";
import type { LegendEntry, Picture } from "../draw/picture.js";
import { svgOf } from "../draw/svg.js";
import type { Theme } from "../draw/theme.js";
import { ClientElement } from "./client-element.js";
import { emit, type PlotChange } from "./events.js";
import { type EntryContent, legendEntry, legendStyles } from "./legend.js";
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
  entry(curve: PlotCurve, place: number): EntryContent;
  /** Laid over the plotting area. */
  readonly overlay: unknown;
  /** Shown in place of data. */
  readonly hint: string | undefined;
  readonly footer?: TemplateResult;
  /** Set if single curves cannot be hidden. */
  readonly isAlwaysShown?: boolean;
}

/** The base of the time, XY and spectrum plots. A new kind gives its requests, its figure and its parts. */
export abstract class SeriesPlot extends ClientElement {
  static override properties: PropertyDeclarations = { series: {}, editable: { type: Boolean } };
  static override styles: CSSResultGroup = [baseStyles, plotStyles, legendStyles, canvasStyles];

  /** What to plot. As text, it is paths with commas between them. */
  declare series: string | readonly PlotSeries[] | undefined;
  /** Lets the user remove series, and drop others on the plot. */
  declare editable: boolean | undefined;

  /** @internal */
  protected readonly canvas: FigureCanvas = new FigureCanvas(this, () => this.figure());
  readonly #paths = this.query(resolvePaths);
  #curves: readonly PlotCurve[] = [];
  #curveInputs: readonly unknown[] = [];

  constructor() {
    super();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      this.addEventListener(type, (event) => this.#onDrag(event));
  }

  /** The series as they are drawn. */
  get curves(): readonly PlotCurve[] {
    return this.#curves;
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
    const series = listOf(this.series);
    const paths = pathsOf(series);
    this.#paths.ask(this.source("catalogVersion"), paths.length > 0 ? paths : undefined);
    const hasSeveralDatasets = (this.status?.datasets.length ?? 0) > 1;
    const inputs = [this.series, this.#paths.answer, hasSeveralDatasets];
    if (inputs.some((input, i) => input !== this.#curveInputs[i]))
      this.#curves = curvesOf(series, this.#paths.answer, hasSeveralDatasets);
    this.#curveInputs = inputs;
    return this.askForCurves() || this.#paths.isStale;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const parts = this.parts();
    const entries = this.#curves.map((curve, i) =>
      legendEntry(curve, parts.entry(curve, i), {
        toggle: parts.isAlwaysShown ? undefined : () => this.#toggle(curve),
        remove: this.editable ? () => this.removeCurve(curve) : undefined,
      }),
    );
    return html`<header part="header">
        <div class="legend" part="legend">${entries}</div>
        <slot name="actions"></slot>
      </header>
      <div class="body" part="body">${this.canvas.render(parts.overlay)}${this.renderMessage(parts.hint)}</div>
      ${parts.footer}`;
  }

  #toggle({ place, hidden }: PlotCurve): void {
    const series = listOf(this.series);
    this.change({ series: series.with(place, { ...styled(series[place]!), hidden: hidden ? undefined : true }) });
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
      widthPx: widthPx ?? (this.clientWidth || 800),
      plotHeightPx:
        plotHeightPx ?? Math.max(1, Math.round((this.canvas.area?.height || 300) - (figure.headroomPx ?? 0))),
      theme: theme ?? this.canvas.theme,
    };
  }
}
