import { CONTRACT_VERSION, type FolderSource, type PluginManifest, type Result, type SourceView } from "@pj/base";
import { IDENTITY_FILE } from "./folder/names.js";

/** Claims the folders of journals. */
export const manifest: PluginManifest = {
  name: "journal",
  contractVersion: CONTRACT_VERSION,
  folderMarker: IDENTITY_FILE,
};

/** Reads a journal as one dataset. */
export async function readFolder(folder: FolderSource, view: SourceView): Promise<Result> {
  const { readJournalFolder } = await import("./read/read-folder.js");
  return readJournalFolder(folder, view);
}
