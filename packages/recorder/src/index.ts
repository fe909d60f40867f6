// `@pj/recorder`: from live sources to a journal, and back.
export { openLog, openRecorder } from "./open-log.js";
export { openTap, record, type RecordOptions, type RecordingTap } from "./record.js";
export { replay, type ReplayOptions } from "./replay.js";
