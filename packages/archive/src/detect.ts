// Recognises an archive cheaply, as is done for every input.
import type { ByteSource, FolderSource } from "@pj/base";
import { MANIFEST_PATH } from "./format/manifest.js";

/** Whether a folder with these files is an unpacked archive. */
export function isArchiveFolder(files: readonly string[]): boolean {
  return files.includes(MANIFEST_PATH);
}

/** Whether a source is a ZIP or an unpacked archive. This module loads none of the code that reads one. */
export async function looksLikeArchive(source: ByteSource | FolderSource): Promise<boolean> {
  if ("files" in source) return isArchiveFolder(source.files);
  return String.fromCharCode(...(await source.read(0, 4))) === "PK\x03\x04";
}
