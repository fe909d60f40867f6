// `@pj/journal`: the recorder, which writes live messages to any log.
export { Recorder } from "./recorder.js";
export type { JournalOptions } from "./write/settings.js";
