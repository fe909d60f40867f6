export type { BandTrace, Frame, LineTrace, Listing, LogLine, Match, Parameter, Preview } from "./answers.js";
export type { RangeStatistics, Reading, SearchResult, SpectrumCurve, Traces, XyCurve } from "./answers.js";
export type { AnswerOf, Method, RequestOf } from "./api.js";
export type { Curve, DerivedSpec, ImagePlot, Layout, Plot, SeriesRef, SpectrumPlot } from "./layout.js";
export { formatLayout, MOST_CURVES, parseLayout, type TimePlot, type TopicRef, type XyPlot } from "./layout.js";
export type { Catalog, CatalogDataset, CatalogTopic, DatasetStatus, LiveStatus, LoadStatus, Status } from "./status.js";
export { decodeMessage, encodeMessage } from "./wire.js";
