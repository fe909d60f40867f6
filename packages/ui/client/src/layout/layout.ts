// What a layout holds: tabs of plots, with the derived series, offsets, range and notes that go with them.
import type { DerivedSpec, SeriesPath, SeriesRef, TopicRef } from "../protocol/names.js";

/** The most series in one plot, the most plots in one tab, and the most tabs. */
export const MOST_CURVES = 64;

/** How deep splits can be nested. */
export const MOST_LEVELS = 16;

/** How a curve looks. */
export interface CurveStyle {
  /** A place in the theme's palette, or a CSS colour. Default: the curve's place in its plot. */
  readonly color?: number | string | undefined;
  readonly hidden?: boolean | undefined;
  /** Its name in the legend. Default: its path. */
  readonly label?: string | undefined;
  /** The axis of a time plot that it is read on. Default: the left one. */
  readonly axis?: "left" | "right" | undefined;
  /** Default: a line for floats, and steps for integers and bools. */
  readonly style?: "line" | "steps" | "dots" | undefined;
}

/** A series in a plot, by its exact names or by a path. */
export type Curve = CurveStyle & (SeriesRef | { readonly path: string });

/** One series against another. */
export interface Pair extends Omit<CurveStyle, "axis"> {
  readonly x: SeriesPath;
  readonly y: SeriesPath;
}

/** An axis of values. An end that is left out follows the data in view. */
export interface Axis {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  readonly log?: boolean | undefined;
  /** Its label. Default: the unit that its series share. */
  readonly unit?: string | undefined;
}

interface Sized {
  /** Its share of the split that holds it, relative to its neighbours' sizes. Default: 1. */
  readonly size?: number | undefined;
}

interface Titled extends Sized {
  readonly title?: string | undefined;
}

/** Series against time. */
export interface TimePlot extends Titled {
  readonly kind: "time";
  readonly series: readonly Curve[];
  readonly left?: Axis | undefined;
  readonly right?: Axis | undefined;
}

/** Series against each other. */
export interface XyPlot extends Titled {
  readonly kind: "xy";
  readonly pairs: readonly Pair[];
  /** `"time"`, or a third series. */
  readonly colorBy?: SeriesPath | undefined;
  /** Makes a unit as long on one axis as on the other. */
  readonly equalScales?: boolean | undefined;
  readonly left?: Axis | undefined;
  readonly bottom?: Axis | undefined;
}

/** The spectra of series over the range in view. */
export interface SpectrumPlot extends Titled {
  readonly kind: "spectrum";
  readonly series: readonly Curve[];
  readonly decibels?: boolean | undefined;
  /** Samples in each segment. Default: a power of two that fits the runs between gaps. */
  readonly segment?: number | undefined;
  readonly left?: Axis | undefined;
  readonly bottom?: Axis | undefined;
}

/** How the spectrum of one series changes with time. */
export interface SpectrogramPlot extends Titled {
  readonly kind: "spectrogram";
  /** The first that is not hidden is drawn. */
  readonly series: readonly Curve[];
  readonly segment?: number | undefined;
  readonly left?: Axis | undefined;
}

/** How the values of series are spread, over the range in view. */
export interface HistogramPlot extends Titled {
  readonly kind: "histogram";
  readonly series: readonly Curve[];
  readonly bins?: number | undefined;
  readonly left?: Axis | undefined;
  readonly bottom?: Axis | undefined;
}

/** A topic's image at the cursor. */
export interface ImagePlot extends Titled, TopicRef {
  readonly kind: "image";
}

/** Any plot. */
export type Plot = TimePlot | XyPlot | SpectrumPlot | SpectrogramPlot | HistogramPlot | ImagePlot;

/** Panes side by side, in a `row`, or one above the other, in a `column`. */
export interface Split extends Sized {
  readonly kind: "row" | "column";
  readonly panes: readonly Pane[];
}

/** A part of a tab. */
export type Pane = Plot | Split;

/** A page of plots. */
export interface Tab extends Split {
  readonly name: string;
}

/** Text at a time, or over a span, of the time axis. */
export interface Note {
  readonly from: string;
  readonly to?: string | undefined;
  readonly text: string;
}

/** What the viewer shows. Times are display times, as decimal strings of nanoseconds. */
export interface Layout {
  readonly tabs: readonly Tab[];
  readonly derived: readonly DerivedSpec[];
  readonly offsets: readonly { readonly dataset: string; readonly offsetNs: string }[];
  readonly range?: { readonly min: string; readonly max: string } | undefined;
  readonly notes?: readonly Note[] | undefined;
}
