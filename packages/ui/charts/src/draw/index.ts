// The drawing code of the charts, which needs no DOM.
export { type Extent, extentOf, padded, shareAlong } from "./extent.js";
export type { Figure, Surface, Tick } from "./figure.js";
export { clipLine, type Line } from "./line.js";
export type { Box, Painter, Stroke, TextStyle } from "./painter.js";
export type { LegendEntry, Picture } from "./picture.js";
export { svgOf } from "./svg.js";
export { type Color, DARK_THEME, LIGHT_THEME, type Theme } from "./theme.js";
export { ticksOf } from "./ticks.js";
export { timeFigure, type TimeFigureOptions } from "./time-figure.js";
