// The plugin that makes a journal's folder an input.
import {
  CONTRACT_VERSION,
  type FolderSource,
  type LoadOptions,
  type PluginManifest,
  type Result,
  type SourceView,
} from "@pj/base";
import { IDENTITY_FILE } from "./folder/names.js";

/** Claims the folders of journals. */
export const manifest: PluginManifest = {
  name: "journal",
  contractVersion: CONTRACT_VERSION,
  folderMarker: IDENTITY_FILE,
};

/** Reads a journal as its stream was read live. */
export async function readFolder(folder: FolderSource, view: SourceView, options: LoadOptions = {}): Promise<Result> {
  const { readJournalFolder } = await import("./read/read-folder.js");
  return readJournalFolder(folder, view, options);
}
