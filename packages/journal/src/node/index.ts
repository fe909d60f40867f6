// `@pj/journal/node`: a journal in a folder on disk.
import type { Log, LogWriter, Result } from "@pj/base";
import { openReader } from "../read/journal-reader.js";
import { openWriter } from "../write/open-writer.js";
import type { JournalOptions } from "../write/settings.js";
import { nodePorts } from "./node-folder.js";

/** Opens the journal in a folder for reading, also beside its writer or after a crash. */
export function openJournal(path: string): Promise<Result<Log>> {
  return openReader(nodePorts(path));
}

/** Opens the journal in a folder for writing: makes it if need be, locks it, and recovers from a crash. */
export function openJournalWriter(path: string, options: JournalOptions = {}): Promise<Result<LogWriter>> {
  return openWriter(nodePorts(path), options);
}
