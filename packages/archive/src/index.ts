// `@pj/archive`: opens, describes and searches an archive, wherever its bytes lie.
export { type Archive, type ArchivedRecording, openArchive } from "./archive.js";
export type { FieldDescription, RecordingDescription, TopicDescription } from "./read/describe.js";
export type { ObjectTopicDescription } from "./read/objects.js";
export type { FailedRecording, Match, SearchResult } from "./search/outcome.js";
export type { QueryOptions, TimeBound } from "./search/query.js";
export { searchArchive, type SearchOptions } from "./search/search-archive.js";
