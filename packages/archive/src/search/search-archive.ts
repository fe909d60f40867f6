// The public call that searches one archive.
import { fail, ok, type Result } from "@pj/base";
import type { Archive, ArchivedRecording } from "../archive.js";
import { attempt } from "../attempt.js";
import { type SearchResult, summariseSearch } from "./outcome.js";
import { Query, type QueryOptions } from "./query.js";
import { listArchivePaths, scanArchive } from "./scan-archive.js";

/** What to search an archive for, and in which part. */
export interface SearchOptions extends QueryOptions {
  /** Some of its own. Default: all. */
  readonly recordings?: readonly ArchivedRecording[] | undefined;
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/**
 * Finds the intervals in which a condition holds, on this thread. It fails if the condition cannot be understood or
 * names what no recording has, or if the catalog is damaged. Damage to rows fails only the recordings that it touches.
 */
export function searchArchive(archive: Archive, options: SearchOptions): Promise<Result<SearchResult>> {
  return attempt(async () => {
    const foreign = options.recordings?.find((each) => archive.recordings[each.id] !== each);
    if (foreign) return fail("bad-argument", `"${foreign.name}" is not of this archive; pass some of its recordings`);
    const query = Query.parse(options);
    const outcomes = query.ok ? await scanArchive(archive, query.value, options) : query;
    const found = outcomes.ok ? await summariseSearch(outcomes.value, () => listArchivePaths(archive)) : outcomes;
    return found.ok ? ok({ ...found.value, bytesRead: archive.bytesRead }) : found;
  });
}
