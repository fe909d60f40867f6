export { type EvenRun, type EvenRuns, evenRuns } from "./even-runs.js";
export { Periodogram } from "./periodogram.js";
export type { SampleSource } from "./sample-source.js";
