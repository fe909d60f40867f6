// `@pj/batch/node`: packs, searches, checks and summarises the recordings at some paths.
export type { BatchOptions, BatchPackOptions, BatchSearchOptions } from "./batch-options.js";
export { packRecordings, type PackResult } from "./pack-recordings.js";
export { searchRecordings } from "./search-recordings.js";
export { type BatchCheckOptions, checkRecordings } from "./check-recordings.js";
export {
  type RecordingStatistics,
  recordingStatistics,
  type RecordingStatisticsOptions,
} from "./recording-statistics.js";
