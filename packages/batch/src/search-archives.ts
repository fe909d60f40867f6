// Searches archives on this thread, in a browser as in Node.
import type { Archive, ArchivedRecording, SearchOptions, SearchResult } from "@pj/archive";
import { PjError, unwrap } from "@pj/base";
import { pickRecordings } from "@pj/inputs";
import type { ScriptFile } from "@pj/runtime";
import { withScripts } from "./with-scripts.js";

/** Options, with the scripts that a condition may name. */
export type WithScripts<T> = T & { readonly scripts?: readonly ScriptFile[] | undefined };

async function search(
  parts: readonly { archive: Archive; recordings: readonly ArchivedRecording[] }[],
  options: WithScripts<SearchOptions>,
): Promise<SearchResult> {
  const { listArchivePaths, Query, summariseSearch } = await import("@pj/archive/internal/search");
  const { scanRecordings } = await import("./scan-recordings.js");
  return withScripts(options.scripts, async (scripts) => {
    const query = unwrap(Query.parse({ ...options, derive: [...(options.derive ?? []), ...scripts] }));
    const outcomes = [];
    for (const { archive, recordings } of parts)
      outcomes.push(await scanRecordings(archive, query, { ...options, recordings }));
    const listPaths = async (): Promise<string[]> =>
      (await Promise.all(parts.map(({ archive }) => listArchivePaths(archive)))).flat();
    const found = unwrap(await summariseSearch(outcomes.flat(), listPaths));
    return { ...found, bytesRead: parts.reduce((sum, { archive }) => sum + archive.bytesRead, 0) };
  });
}

/** Finds the intervals in which a condition holds, on this thread. Throws if it names what no recording has. */
export async function searchArchive(archive: Archive, options: WithScripts<SearchOptions>): Promise<SearchResult> {
  const { recordings = archive.recordings } = options;
  const foreign = recordings.find((each) => archive.recordings[each.id] !== each);
  if (foreign)
    throw new PjError("bad-argument", `"${foreign.name}" is not of this archive; pass some of its recordings`);
  return search([{ archive, recordings }], options);
}

/** The recordings of several archives, in order. A name that is taken gets a suffix. */
export function listArchived(archives: readonly Archive[]): readonly ArchivedRecording[] {
  return pickRecordings(archives.flatMap(({ recordings }) => recordings));
}

/** As `searchArchive`, over all recordings of several archives, under the names that `listArchived` gives them. */
export function searchArchives(
  archives: readonly Archive[],
  options: WithScripts<Omit<SearchOptions, "recordings">>,
): Promise<SearchResult> {
  const named = [...listArchived(archives)];
  return search(
    archives.map((archive) => ({ archive, recordings: named.splice(0, archive.recordings.length) })),
    options,
  );
}
