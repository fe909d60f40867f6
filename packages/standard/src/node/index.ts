export type { BatchOptions, BatchPackOptions, BatchSearchOptions, PackResult } from "@pj/batch/node";
export { packRecordings } from "@pj/batch/node";
export { type FilePieces, fileSource, writeWholeFile } from "@pj/files";
export type { FoundRecording, PassedOver } from "@pj/inputs";
export { checkOutput, listRecordings } from "@pj/inputs/node";
export { openLog, openRecorder } from "@pj/recorder";
export { createRuntime } from "./create-runtime.js";
export { open, select } from "./open.js";
export { searchRecordings } from "./search-recordings.js";
