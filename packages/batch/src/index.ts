// `@pj/batch`: searches several archives as one.
export { listArchived, searchArchive, searchArchives, type WithScripts } from "./search-archives.js";
