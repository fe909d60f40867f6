// `@pj/client/layout`: layouts as plain data, with their edits and their files.
export { demoLayout } from "./demo-layout.js";
export { MOST_CURVES } from "./layout.js";
export { formatLayout, parseLayout } from "./layout-file.js";
export { findMoves, movePlot, refsIn, withoutSeries, withRun } from "./runs.js";
export { mapPlots, mapSeries, plotsIn, seriesIn, seriesOf, sharesOf } from "./panes.js";
