// The steps of a search, which `@pj/batch` also runs on plain files and on threads.
export type { Candidate } from "./candidates.js";
export { CatalogView, type RecordingPlan } from "./catalog-view.js";
export { failureOf, type Outcome, summariseSearch } from "./outcome.js";
export { Query } from "./query.js";
export { Scanner, type ScanReply, type ScanTask } from "./scan.js";
export { type Delegate, listArchivePaths, listObjectTopics, scanArchive, type ScanOptions } from "./scan-archive.js";
export { searchLoaded } from "./search-loaded.js";
