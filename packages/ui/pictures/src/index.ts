// `@pj/pictures`: series or a layout as an image, a page or text, with no browser.
export { encodePicture, PICTURE_FORMATS, type PageOptions, type PictureFormat } from "./formats.js";
export { type LayoutPicture, plotLayout, type PlotLayoutOptions } from "./plot-layout.js";
export { plotSeries, type PlotSeriesOptions } from "./series/plot-series.js";
export { plotText, type PlotTextOptions } from "./terminal/plot-text.js";
