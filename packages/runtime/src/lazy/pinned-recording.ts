// Holds on to the files of a recording, so that every pass reads the same ones.
import type { ByteSource } from "@pj/base";
import type { Recording } from "../load/recording.js";

/** A recording whose files are opened only once. */
export interface PinnedRecording {
  readonly recording: Recording;
  /** Rejects if a file that has been read is no longer as it was. */
  checkUnchanged(): Promise<void>;
}

/** Opens a recording, if that has yet to be done. */
export async function pin(given: Recording): Promise<PinnedRecording> {
  if (!("write" in given || "files" in given || "read" in given)) return pin(await given.open());
  const opened = new Map<string, ByteSource>("read" in given ? [[given.name, given]] : []);
  const checkUnchanged = async (): Promise<void> => {
    for (const source of opened.values()) await source.checkUnchanged?.();
  };
  if (!("files" in given)) return { recording: given, checkUnchanged };
  const open = async (file: string): Promise<ByteSource> => {
    if (!opened.has(file)) opened.set(file, await given.open(file));
    return opened.get(file)!;
  };
  return { recording: { name: given.name, files: given.files, open }, checkUnchanged };
}
