export type { BatchOptions, BatchPackOptions, BatchSearchOptions } from "./batch/batch-options.js";
export { packRecordings, type PackResult } from "./batch/pack-recordings.js";
export { searchRecordings } from "./batch/search-recordings.js";
export { createRuntime } from "./create-runtime.js";
export { fileSource } from "./file-source.js";
export type { FoundRecording } from "./find-recordings.js";
export { listRecordings } from "./list-recordings.js";
export { openLog, openRecorder } from "./logs.js";
export { open } from "./open.js";
