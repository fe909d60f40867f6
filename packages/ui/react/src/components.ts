// The elements of @pj/charts as components. A `ref` gives the element, which exports pictures.
import type {
  ChartEvents,
  ImagePlotElement,
  PlotElement,
  PlotSeries,
  SeriesPickerElement,
  SpectrumPlotElement,
  XyPlotElement,
} from "@pj/charts";
import type { ForwardRefExoticComponent, RefAttributes } from "react";
import { elementComponent, type ElementProps } from "./element-component.js";

/** What the plots of series take. What the user changes in a plot stays, until the prop's content changes. */
export interface SeriesPlotProps extends ElementProps {
  /** What to plot. As text, it is paths with commas between them. */
  readonly series?: string | readonly PlotSeries[] | undefined;
  /** Lets the user remove series, and drop others on the plot. */
  readonly editable?: boolean | undefined;
  /** The user has hidden, removed or dropped a series, or zoomed the values. */
  readonly onChange?: ((event: ChartEvents["pj-change"]) => void) | undefined;
  /** The plot has drawn. */
  readonly onDraw?: ((event: ChartEvents["pj-draw"]) => void) | undefined;
}

/** The props of `Plot`. */
export interface PlotProps extends SeriesPlotProps {
  /** The ends of the vertical axis. Without them it fits what is in view. */
  readonly yRange?: PlotElement["yRange"];
  /** The user has panned or zoomed. */
  readonly onRange?: ((event: ChartEvents["pj-range"]) => void) | undefined;
  /** The user has moved, pinned or released a cursor. */
  readonly onCursor?: ((event: ChartEvents["pj-cursor"]) => void) | undefined;
}

/** The props of `XyPlot`. */
export interface XyPlotProps extends SeriesPlotProps {
  /** Shades the curves by `"time"`, or by a third series. */
  readonly colorBy?: XyPlotElement["colorBy"];
}

/** The props of `SpectrumPlot`. */
export interface SpectrumPlotProps extends SeriesPlotProps {
  /** Shows amplitudes in decibels. */
  readonly decibels?: boolean | undefined;
}

/** The props of `ImagePlot`. */
export interface ImagePlotProps extends ElementProps {
  /** An image topic: `[dataset:]topic`, or its exact names. */
  readonly topic?: ImagePlotElement["topic"];
}

/** The props of `SeriesPicker`. */
export interface SeriesPickerProps extends ElementProps {
  /** The id of a plot. A click then adds a series to it, or takes it off. */
  readonly htmlFor?: string | undefined;
  /** The series to mark with their colours. Default: those of the plot that `htmlFor` names. */
  readonly plotted?: SeriesPickerElement["plotted"];
  /** The user has picked a field or a topic. */
  readonly onPick?: ((event: ChartEvents["pj-pick"]) => void) | undefined;
  /** The user has picked an image topic. */
  readonly onPickImage?: ((event: ChartEvents["pj-pick-image"]) => void) | undefined;
}

/** Series against time. */
export const Plot: ForwardRefExoticComponent<PlotProps & RefAttributes<PlotElement>> = elementComponent<
  "pj-plot",
  PlotProps
>("Plot", "pj-plot", ["series", "editable", "yRange"]);

/** Each two series as a curve: x, and then y. */
export const XyPlot: ForwardRefExoticComponent<XyPlotProps & RefAttributes<XyPlotElement>> = elementComponent<
  "pj-xy-plot",
  XyPlotProps
>("XyPlot", "pj-xy-plot", ["series", "editable", "colorBy"]);

/** The amplitude spectrum of what is in view. */
export const SpectrumPlot: ForwardRefExoticComponent<SpectrumPlotProps & RefAttributes<SpectrumPlotElement>> =
  elementComponent<"pj-spectrum-plot", SpectrumPlotProps>("SpectrumPlot", "pj-spectrum-plot", [
    "series",
    "editable",
    "decibels",
  ]);

/** The image at the cursor. */
export const ImagePlot: ForwardRefExoticComponent<ImagePlotProps & RefAttributes<ImagePlotElement>> = elementComponent<
  "pj-image-plot",
  ImagePlotProps
>("ImagePlot", "pj-image-plot", ["topic"]);

/** A searchable list of every series, with their values at the cursor. */
export const SeriesPicker: ForwardRefExoticComponent<SeriesPickerProps & RefAttributes<SeriesPickerElement>> =
  elementComponent<"pj-series-picker", SeriesPickerProps>("SeriesPicker", "pj-series-picker", ["htmlFor", "plotted"]);
