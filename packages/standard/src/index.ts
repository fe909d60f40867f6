// `@pj/standard`: `open`, `select` and a runtime with every plugin that runs anywhere.
export type { Archive, ArchivedRecording, FailedRecording, FieldDescription, Match } from "@pj/archive";
export type { SearchOptions, SearchResult, TopicDescription } from "@pj/archive";
export { listArchived, searchArchive, searchArchives, type WithScripts } from "@pj/batch";
export { calmFlight, demoFlight } from "@pj/demo";
export { httpSource } from "@pj/http";
export { findArchive, type Input, openArchive, type OpenOptions } from "@pj/inputs";
export { createRuntime } from "./create-runtime.js";
export { open, select } from "./open.js";
