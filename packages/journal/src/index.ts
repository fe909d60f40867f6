export type { Clock, Crc32, Folder, JournalPorts, ReadableFolder, StoredFile, WritableFile } from "./ports.js";
export { openJournal } from "./read/journal-reader.js";
export { Recorder } from "./recorder.js";
export { openJournalWriter } from "./write/open-writer.js";
export type { JournalOptions } from "./write/settings.js";
