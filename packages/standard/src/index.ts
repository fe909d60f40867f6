export type { Archive, ArchivedRecording, Match, SearchResult } from "@pj/archive";
export { openArchive, searchArchive } from "./archives.js";
export { createRuntime } from "./create-runtime.js";
export { demoFlight } from "./demo/demo-flight.js";
export { httpSource } from "./http-source.js";
export { checkDateOptions, parseIsoTime } from "./iso-time.js";
export { open } from "./open.js";
export type { Input } from "./to-recording.js";
