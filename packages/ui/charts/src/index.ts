// Importing this defines the elements.
import type { ChartEvents } from "./elements/events.js";
import { SeriesPickerElement } from "./picker/series-picker.js";
import { FigureElement } from "./plots/figure-element.js";
import { HistogramPlotElement } from "./plots/histogram-plot.js";
import { ImagePlotElement } from "./plots/image-plot.js";
import { SpectrogramPlotElement } from "./plots/spectrogram-plot.js";
import { SpectrumPlotElement } from "./plots/spectrum-plot.js";
import { PlotElement } from "./plots/time-plot.js";
import { XyPlotElement } from "./plots/xy-plot.js";

export { FigureElement, HistogramPlotElement, ImagePlotElement, PlotElement, SeriesPickerElement };
export { SpectrogramPlotElement, SpectrumPlotElement, XyPlotElement };
export { colorCss } from "./canvas/css-theme.js";
export { copyPicture, pngOf } from "./canvas/png.js";
export type { TimeNote } from "./draw/paint-notes.js";
export { elementOf } from "./elements/element-of.js";
export type { BottomAxisPlot } from "./plots/bottom-axis-plot.js";
export type { ClientElement } from "./elements/client-element.js";
export type { ChartEventDetails, ChartEvents, PlotChange } from "./elements/events.js";
export { type PlotCurve, type PlotSeries, seriesKey, seriesRef } from "./elements/plot-series.js";
export { carriesSeries, droppedSeries } from "./elements/series-drag.js";
export type { ExportOptions, SeriesPlot } from "./elements/series-plot.js";
export { matchingFields, wordsOf } from "./picker/rows.js";
export { type Pacing, Query, type QuerySource } from "./query.js";
export { shareOf, type Span, timeAt, Timeline, timelineOf } from "./timeline.js";

/** The elements, by tag. */
export interface ChartElements {
  "pj-plot": PlotElement;
  "pj-xy-plot": XyPlotElement;
  "pj-spectrum-plot": SpectrumPlotElement;
  "pj-spectrogram-plot": SpectrogramPlotElement;
  "pj-histogram-plot": HistogramPlotElement;
  "pj-image-plot": ImagePlotElement;
  "pj-series-picker": SeriesPickerElement;
  "pj-figure": FigureElement;
}

declare global {
  interface HTMLElementTagNameMap extends ChartElements {}
  interface GlobalEventHandlersEventMap extends ChartEvents {}
}

const ELEMENTS: { [Tag in keyof ChartElements]: new () => ChartElements[Tag] } = {
  "pj-plot": PlotElement,
  "pj-xy-plot": XyPlotElement,
  "pj-spectrum-plot": SpectrumPlotElement,
  "pj-spectrogram-plot": SpectrogramPlotElement,
  "pj-histogram-plot": HistogramPlotElement,
  "pj-image-plot": ImagePlotElement,
  "pj-series-picker": SeriesPickerElement,
  "pj-figure": FigureElement,
};

// A server has no page to define them in, and a page may load this twice.
if (typeof document !== "undefined")
  for (const [tag, element] of Object.entries(ELEMENTS))
    if (!customElements.get(tag)) customElements.define(tag, element);
