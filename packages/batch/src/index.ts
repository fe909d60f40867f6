export { listArchived, searchArchive, searchArchives, type WithScripts } from "./search-archives.js";
