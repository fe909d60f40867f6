// The parts of a check that `@pj/batch` needs in order to settle rules from the catalog of an archive.
export { checkDataset } from "./check-dataset.js";
export { Checker } from "./checker.js";
export { verdictOf } from "./judge-limits.js";
export type { PlannedRule } from "./rule-plan.js";
export type { Verdict } from "./rule.js";
export { seriesNamed, type Settled } from "./recording.js";
