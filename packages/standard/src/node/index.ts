// `@pj/standard/node`: the same calls with paths, threads and the transports that need Node.
export type { BatchOptions, BatchPackOptions, BatchSearchOptions, PackResult } from "@pj/batch/node";
export type { BatchCheckOptions, RecordingStatistics, RecordingStatisticsOptions } from "@pj/batch/node";
export { checkRecordings, packRecordings, recordingStatistics } from "@pj/batch/node";
export { type FilePieces, fileSource, writeWholeFile, writeWholeFolder, type FolderOptions } from "@pj/files";
export type { FoundRecording, PassedOver } from "@pj/inputs";
export { checkOutput, type FolderExportOptions, listRecordings } from "@pj/inputs/node";
export { openLog, openRecorder } from "@pj/recorder";
export { createRuntime } from "./create-runtime.js";
export { exportToFolder, open, select } from "./open.js";
export { searchRecordings } from "./search-recordings.js";
