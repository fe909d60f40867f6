export { Archive, type ArchivedRecording } from "./archive.js";
export type { LoadedRecording } from "./loaded-recording.js";
export type { FieldDescription, RecordingDescription, TopicDescription } from "./read/describe.js";
export { type Match, type Outcome, type SearchResult, summariseSearch } from "./search/outcome.js";
export { Query, type QueryOptions, type TimeBound } from "./search/query.js";
export { Scanner, type ScanReply, type ScanTask } from "./search/scan.js";
export { type Delegate, listArchivePaths, scanArchive, type ScanOptions } from "./search/search-archive.js";
export { searchLoaded } from "./search/search-loaded.js";
