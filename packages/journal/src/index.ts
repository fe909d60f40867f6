export { Recorder } from "./recorder.js";
export type { JournalOptions } from "./write/settings.js";
