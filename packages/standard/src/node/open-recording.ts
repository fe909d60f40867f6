import { stat } from "node:fs/promises";
import type { ByteSource, FolderSource } from "@pj/base";
import { httpSource } from "../http-source.js";
import { explainPathError, fileSource, folderSource } from "./file-source.js";

/** Whether an input is an `http(s)://` URL. */
export function isHttp(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** Opens an `http(s)://` URL, a file, or a folder that holds one recording. */
export async function openRecording(input: string): Promise<ByteSource | FolderSource> {
  if (isHttp(input)) return httpSource(input);
  const found = await stat(input).catch((thrown: unknown) => Promise.reject(explainPathError(input, thrown)));
  return found.isDirectory() ? folderSource(input) : fileSource(input);
}
