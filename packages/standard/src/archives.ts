import type { Archive, SearchOptions, SearchResult } from "@pj/archive";
import { looksLikeArchive } from "@pj/archive/internal/detect";
import { PjError, unwrap } from "@pj/base";
import { type Input, toRecording } from "./to-recording.js";

/** Opens an archive from a URL, a dropped file or bytes. Gives nothing for any other input, and throws for a bad one. */
export async function openArchive(input: Input): Promise<Archive | undefined> {
  const source = await toRecording(input);
  if ("write" in source || !(await looksLikeArchive(source))) return undefined;
  const opened = await (await import("@pj/archive")).openArchive(source);
  if (opened.ok) return opened.value;
  throw new PjError(opened.error.code, `${source.name}: ${opened.error.message}`);
}

/** Finds the intervals in which a condition holds, on this thread. Throws if it names what no recording has. */
export async function searchArchive(archive: Archive, options: SearchOptions): Promise<SearchResult> {
  return unwrap(await (await import("@pj/archive")).searchArchive(archive, options));
}
