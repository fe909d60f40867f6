export { conditionOf, isMetadata, overlap, pathsIn, SPAN_PATH, spanFeed } from "./condition.js";
export { dependenciesOf, mayLackRows } from "./dependencies.js";
export { findRuns, type Run } from "./runs.js";
export { type Feed, ScratchEngine } from "./scratch-engine.js";
export { isBounded, OUT_OF_RANGE, type SearchedSeries, whyUnjudged } from "./unjudged.js";
export { fillIntervals } from "../times.js";
