// The elements of @pj/charts as components. A `ref` gives the element, which exports pictures.
import type {
  ChartEvents,
  HistogramPlotElement,
  ImagePlotElement,
  PlotElement,
  PlotSeries,
  SeriesPickerElement,
  SpectrogramPlotElement,
  SpectrumPlotElement,
  TimeNote,
  XyPlotElement,
} from "@pj/charts";
import type { Axis, Pair } from "@pj/client";
import type { ForwardRefExoticComponent, RefAttributes } from "react";
import { elementComponent, type ElementProps } from "./element-component.js";

/** What the plots of series take. What the user changes in a plot stays, until the prop's content changes. */
export interface SeriesPlotProps extends ElementProps {
  /** What to plot. As text, it is paths with commas between them. */
  readonly series?: string | readonly PlotSeries[] | undefined;
  /** Lets the user remove series, and drop others on the plot. */
  readonly editable?: boolean | undefined;
  /** Its title. */
  readonly heading?: string | undefined;
  /** The left axis: its ends, whether it is logarithmic, and its unit. */
  readonly left?: Axis | undefined;
  /** The user has hidden, removed or dropped a series, moved it to the other axis, or zoomed an axis of values. */
  readonly onChange?: ((event: ChartEvents["pj-change"]) => void) | undefined;
  /** The plot has drawn. */
  readonly onDraw?: ((event: ChartEvents["pj-draw"]) => void) | undefined;
}

/** What the plots against time take. */
export interface TimedPlotProps extends SeriesPlotProps {
  /** Notes and failures to show on the time axis. */
  readonly notes?: readonly TimeNote[] | undefined;
  /** The user has panned or zoomed. */
  readonly onRange?: ((event: ChartEvents["pj-range"]) => void) | undefined;
  /** The user has moved, pinned or released a cursor. */
  readonly onCursor?: ((event: ChartEvents["pj-cursor"]) => void) | undefined;
}

/** The props of `Plot`. */
export interface PlotProps extends TimedPlotProps {
  /** The right axis, which is there while a series is on it. */
  readonly right?: Axis | undefined;
}

/** The props of `SpectrogramPlot`. */
export interface SpectrogramPlotProps extends TimedPlotProps {
  /** The samples in each segment. */
  readonly segment?: number | undefined;
}

/** The props of `HistogramPlot`. */
export interface HistogramPlotProps extends SeriesPlotProps {
  /** Default: 50. */
  readonly bins?: number | undefined;
  readonly bottom?: Axis | undefined;
}

/** The props of `XyPlot`. */
export interface XyPlotProps extends SeriesPlotProps {
  /** What to plot. Without it, each two of `series` are a pair. */
  readonly pairs?: readonly Pair[] | undefined;
  /** Makes a unit as long on one axis as on the other. */
  readonly equalScales?: boolean | undefined;
  readonly bottom?: Axis | undefined;
  /** Shades the curves by `"time"`, or by a third series. */
  readonly colorBy?: XyPlotElement["colorBy"];
}

/** The props of `SpectrumPlot`. */
export interface SpectrumPlotProps extends SeriesPlotProps {
  /** Shows amplitudes in decibels. */
  readonly decibels?: boolean | undefined;
  /** The samples in each segment. */
  readonly segment?: number | undefined;
  readonly bottom?: Axis | undefined;
}

/** The props of `ImagePlot`. */
export interface ImagePlotProps extends ElementProps {
  /** An image topic: `[dataset:]topic`, or its exact names. */
  readonly topic?: ImagePlotElement["topic"];
  /** Its title. */
  readonly heading?: string | undefined;
  /** The user has stepped to another image. */
  readonly onCursor?: ((event: ChartEvents["pj-cursor"]) => void) | undefined;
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

const SHARED = ["series", "editable", "heading", "left"] as const;

/** Series against time. */
export const Plot: ForwardRefExoticComponent<PlotProps & RefAttributes<PlotElement>> = elementComponent<
  "pj-plot",
  PlotProps
>("Plot", "pj-plot", [...SHARED, "right", "notes"]);

/** Series against each other. */
export const XyPlot: ForwardRefExoticComponent<XyPlotProps & RefAttributes<XyPlotElement>> = elementComponent<
  "pj-xy-plot",
  XyPlotProps
>("XyPlot", "pj-xy-plot", [...SHARED, "pairs", "colorBy", "equalScales", "bottom"]);

/** The amplitude spectrum of what is in view. */
export const SpectrumPlot: ForwardRefExoticComponent<SpectrumPlotProps & RefAttributes<SpectrumPlotElement>> =
  elementComponent<"pj-spectrum-plot", SpectrumPlotProps>("SpectrumPlot", "pj-spectrum-plot", [
    ...SHARED,
    "decibels",
    "segment",
    "bottom",
  ]);

/** How the spectrum of a series changes with time. */
export const SpectrogramPlot: ForwardRefExoticComponent<SpectrogramPlotProps & RefAttributes<SpectrogramPlotElement>> =
  elementComponent<"pj-spectrogram-plot", SpectrogramPlotProps>("SpectrogramPlot", "pj-spectrogram-plot", [
    ...SHARED,
    "segment",
    "notes",
  ]);

/** How the values in view are spread. */
export const HistogramPlot: ForwardRefExoticComponent<HistogramPlotProps & RefAttributes<HistogramPlotElement>> =
  elementComponent<"pj-histogram-plot", HistogramPlotProps>("HistogramPlot", "pj-histogram-plot", [
    ...SHARED,
    "bins",
    "bottom",
  ]);

/** The image at the cursor. */
export const ImagePlot: ForwardRefExoticComponent<ImagePlotProps & RefAttributes<ImagePlotElement>> = elementComponent<
  "pj-image-plot",
  ImagePlotProps
>("ImagePlot", "pj-image-plot", ["topic", "heading"]);

/** A searchable list of every series, with their values at the cursor. */
export const SeriesPicker: ForwardRefExoticComponent<SeriesPickerProps & RefAttributes<SeriesPickerElement>> =
  elementComponent<"pj-series-picker", SeriesPickerProps>("SeriesPicker", "pj-series-picker", ["htmlFor", "plotted"]);
