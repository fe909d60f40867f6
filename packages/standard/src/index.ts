export type { Archive, ArchivedRecording, FailedRecording, FieldDescription, Match } from "@pj/archive";
export type { SearchOptions, SearchResult, TopicDescription } from "@pj/archive";
export { openArchive, searchArchive } from "./archives.js";
export { createRuntime } from "./create-runtime.js";
export { demoFlight } from "./demo/demo-flight.js";
export { httpSource } from "./http-source.js";
export { type OpenOptions, open } from "./open.js";
export type { Input } from "./to-recording.js";
