// `@pj/inputs`: from paths, URLs and files to a selection of their series, with the plugins of a given runtime.
export { describeInputs, type DescribeOptions } from "./describe-inputs.js";
export { findArchive } from "./find/find-archive.js";
export { findDbc, type FindDbcOptions } from "./find/find-dbc.js";
export { findInputs, type FindInputsOptions, type FoundInputs } from "./find/find-inputs.js";
export { type FindOptions, findRecordings, type FoundRecording, type Input } from "./find/find-recordings.js";
export { openArchive, type PassedOver, type RecordingFinder } from "./find/find-recordings.js";
export { pickRecordings } from "./find/pick-recordings.js";
export { captureLive, type CaptureOptions, type LiveCapture } from "./live-capture.js";
export { type Arrangement, arrangeRuns } from "./load/arrange-runs.js";
export { loadNeeded, type LoadRequest } from "./load/load-needed.js";
export type { Loaded, LoadRecordingsOptions } from "./load/load-recordings.js";
export { measureStarts, type Starts } from "./load/measure-starts.js";
export { type OpenOptions, selectInputs, type WatchedCapture } from "./select-inputs.js";
