// `@pj/derived/internal/parts`: what the runtime, the analyses and the search of archives share with this package.

export { matchSeries, type NamedSeries } from "./paths/match.js";
export { listNames, nearestNames, partsOf } from "./paths/nearest.js";
export { looseParts, quaternionOf, withBrackets, withOurInstance } from "./paths/plotjuggler.js";
export { quatToAngles } from "./transforms/quat-to-rpy.js";

export { planWithConstants } from "./definitions.js";
export { JOINS } from "./expression/joins.js";
export { parseExpression, type Tree } from "./expression/parse.js";

export { conditionOf, isMetadata, pathsIn, SPAN_PATH, spanFeed } from "./conditions/condition.js";
export { dependenciesOf, mayLackRows } from "./conditions/dependencies.js";
export { findRuns, type Run } from "./conditions/runs.js";
export { type Feed, ScratchEngine } from "./conditions/scratch-engine.js";
export { isBounded, OUT_OF_RANGE, type SearchedSeries, whyUnjudged } from "./conditions/unjudged.js";
export { countBefore, fillIntervals, isSameTimes, mergeTimes } from "./times.js";

export { type EvenRun, type EvenRuns, evenRuns } from "./spectrum/even-runs.js";
export { Periodogram } from "./spectrum/periodogram.js";
export type { SampleSource } from "./spectrum/sample-source.js";
