// `@pj/pictures`: a layout as an image or a page, with no browser.
export { type LayoutPicture, plotLayout, type PlotLayoutOptions } from "./plot-layout.js";
export { encodePicture, PICTURE_FORMATS, type PageOptions, type PictureFormat } from "./formats.js";
