// Searches the recordings of an archive, also for elements of long arrays, which its catalog does not list.
import type { Archive } from "@pj/archive";
import {
  failureOf,
  listObjectTopics,
  type Outcome,
  type Query,
  scanArchive,
  type ScanOptions,
  searchLoaded,
} from "@pj/archive/internal/search";
import { type ObjectMetadata, PjError } from "@pj/base";
import { Runtime } from "@pj/runtime";

/** Whether a path names an element of an array. */
export const isElement = (path: string): boolean => /\[\d+\]/.test(path);

/**
 * Whether a topic of objects may hold an element that the catalog does not show. The first elements of an array are
 * always fields. Those of a byte string are fields only in the rows in which it is short.
 */
export function mayHoldElement(
  { kind, field }: ObjectMetadata,
  paths: readonly string[],
  missing: readonly string[] = [],
): boolean {
  if (kind === "array") return missing.some(isElement);
  if ((kind !== "bytes" && kind !== "image") || typeof field !== "string") return false;
  return paths.some((path) => path.includes(`${field.split(/[./]/).at(-1)}[`));
}

/** Searches a recording again, in memory, if its objects may hold what the query names. */
async function searchWithArrays(
  archive: Archive,
  id: number,
  scanned: Outcome,
  query: Query,
  { wantsTopic = () => true, signal }: ScanOptions,
): Promise<Outcome> {
  const { recording: name } = scanned;
  try {
    const objectTopics = await listObjectTopics(archive, id, wantsTopic);
    if (!objectTopics.some(({ metadata }) => mayHoldElement(metadata, query.seriesPaths, scanned.missing)))
      return scanned;
    const runtime = new Runtime();
    await runtime.fetch(query.seriesPaths);
    const { topics, metadata, usualRange } = await runtime.load(archive.recordings[id]!, { signal });
    const wanted = topics.filter((topic) => wantsTopic(topic.name));
    return await searchLoaded(query, { name, topics: wanted, metadata, usualRange, warnings: [] }, runtime.reader);
  } catch (thrown) {
    signal?.throwIfAborted();
    return { recording: name, failure: failureOf(thrown) };
  }
}

/** Gives an outcome for each recording, in order. Throws if the catalog cannot be read. */
export async function scanRecordings(archive: Archive, query: Query, options: ScanOptions): Promise<Outcome[]> {
  const scanned = await scanArchive(archive, query, options);
  if (!scanned.ok) throw new PjError(scanned.error.code, `${archive.name}: ${scanned.error.message}`);
  const outcomes = scanned.value;
  if (!query.seriesPaths.some(isElement)) return outcomes;
  for (const [i, { id }] of (options.recordings ?? archive.recordings).entries())
    outcomes[i] = await searchWithArrays(archive, id, outcomes[i]!, query, options);
  return outcomes;
}
