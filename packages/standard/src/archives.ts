import type { Archive, SearchOptions, SearchResult } from "@pj/archive";
import { PjError, unwrap } from "@pj/base";
import type { ScriptFile } from "@pj/runtime";
import { findArchive } from "./find-archive.js";
import { type Input, toRecording } from "./to-recording.js";
import { withScripts } from "./with-scripts.js";

/** Opens an archive from a URL, a dropped file or bytes, and loads none of its recordings. */
export async function openArchive(input: Input): Promise<Archive> {
  const source = await toRecording(input);
  const archive = await findArchive(source);
  if (archive) return archive;
  throw new PjError("unknown-format", `${source.name} is not an archive; pass a single recording to open`);
}

/** Finds the intervals in which a condition holds, on this thread. Throws if it names what no recording has. */
export async function searchArchive(
  archive: Archive,
  options: SearchOptions & { readonly scripts?: readonly ScriptFile[] | undefined },
): Promise<SearchResult> {
  const { searchArchive: search } = await import("@pj/archive");
  return withScripts(options.scripts, async (scripts) =>
    unwrap(await search(archive, { ...options, derive: [...(options.derive ?? []), ...scripts] })),
  );
}
