// The drawing code of the charts, which needs no DOM.
export { drawLayout, type LayoutDrawing, type LayoutOptions } from "../layout/draw-layout.js";
export { drawTabs, type TabOptions, type TabsDrawing } from "../layout/draw-tabs.js";
export type { Ramp } from "./color-ramp.js";
export { type Extent, extentOf, padded, shareAlong } from "./extent.js";
export type { Figure, Surface, Tick } from "./figure.js";
export { type HistogramBars, histogramFigure } from "./histogram-figure.js";
export { clipLine, type Line } from "./line.js";
export { type Look, runsOf } from "./looks.js";
export type { TimeNote } from "./paint-notes.js";
export type { Box, Cells, Painter, Stroke, TextStyle } from "./painter.js";
export {
  type Drawing,
  type LegendEntry,
  type Panel,
  type Picture,
  type PictureOptions,
  stackPanels,
} from "./picture.js";
export type { Scale } from "./scale.js";
export { spectrogramFigure, type SpectrogramFigureOptions } from "./spectrogram-figure.js";
export { spectrumFigure, type SpectrumFigureOptions, type SpectrumLine } from "./spectrum-figure.js";
export { escapeMarkup, svgOf } from "./svg.js";
export { type Color, DARK_THEME, LIGHT_THEME, type Theme } from "./theme.js";
export { ticksOf } from "./ticks.js";
export { timeFigure, type TimeFigureOptions } from "./time-figure.js";
export { type NamedLook, timePanels } from "./time-panels.js";
export { xyFigure, type XyFigureOptions } from "./xy-figure.js";
