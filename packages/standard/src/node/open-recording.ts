import { stat } from "node:fs/promises";
import { type ByteSource, type FolderSource, PjError } from "@pj/base";
import { httpSource } from "../http-source.js";
import { explainPathError, fileSource, folderSource } from "./file-source.js";

/** Whether an input is an `http(s)://` URL. */
export function isHttp(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** Opens an `http(s)://` URL, a file, or a folder that holds one recording. */
export async function openRecording(input: string): Promise<ByteSource | FolderSource> {
  if (isHttp(input)) {
    if (URL.canParse(input)) return httpSource(input);
    throw new PjError("bad-url", "the URL cannot be read; write it as https://HOST/PATH");
  }
  const found = await stat(input).catch((thrown: unknown) => Promise.reject(explainPathError(input, thrown)));
  return found.isDirectory() ? folderSource(input) : fileSource(input);
}
