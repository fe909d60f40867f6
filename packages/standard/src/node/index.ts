export { createRuntime } from "./create-runtime.js";
export { fileSource } from "./file-source.js";
export { findRecordings, type FoundRecording } from "./find-recordings.js";
export { openLog, openRecorder } from "./logs.js";
export { open } from "./open.js";
