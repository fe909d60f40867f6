export { type BatchOptions, packRecordings, type PackReport } from "./batch/pack-recordings.js";
export type { SearchOptions, SearchReport } from "./batch/search-options.js";
export { searchRecordings } from "./batch/search-recordings.js";
export { createRuntime } from "./create-runtime.js";
export { fileSource } from "./file-source.js";
export { findRecordings, type FoundRecording } from "./find-recordings.js";
export { openLog, openRecorder } from "./logs.js";
export { listRecordings, pickRecordings } from "./list-recordings.js";
export { open } from "./open.js";
