// `@pj/react`: the charts as components, and the client as hooks.

"use client";

export { HistogramPlot, ImagePlot, Plot, SeriesPicker, SpectrogramPlot, SpectrumPlot, XyPlot } from "./components.js";
export type { ImagePlotProps, PlotProps, SeriesPickerProps, SeriesPlotProps } from "./components.js";
export type {
  HistogramPlotProps,
  SpectrogramPlotProps,
  SpectrumPlotProps,
  TimedPlotProps,
  XyPlotProps,
} from "./components.js";
export type { ElementProps } from "./element-component.js";
export { ClientProvider, type ClientProviderProps } from "./provider.js";
export { type PointsOptions, type RangeOptions, usePoints, useStatistics, useValue } from "./series-hooks.js";
export type { ValueOptions } from "./series-hooks.js";
export { useClient, useConnection, useStatus, useTimeline } from "./session-hooks.js";
export type { ProviderConnection } from "./session.js";
export type { Answer } from "./watch-answer.js";
