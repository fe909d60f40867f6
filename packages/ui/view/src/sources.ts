// Hands the inputs of a view to a server, which can reload them.
import { messageOf, PjError, type Warning } from "@pj/base";
import { findInputs, findRecordings } from "@pj/inputs/node";
import type { RecordingOptions, Runtime } from "@pj/runtime";
import type { ArchiveIndex, Server, Source } from "@pj/server";
import { type FoundRecording, searchRecordings } from "@pj/standard/node";

/** The recordings of some inputs. */
export interface ServedInputs {
  /** Those to load at once. */
  readonly sources: readonly Source[];
  /** Those of archives, which are loaded when a match in them is opened. */
  readonly archives: ArchiveIndex | undefined;
  readonly liveUrls: readonly string[];
}

/** An archive's recordings are loaded at once if there are no more than this, as `recordings` may well leave. */
const FEW_RECORDINGS = 2;

function sourceOf(runtime: Runtime, found: FoundRecording, options: RecordingOptions): Source {
  // A file that was found before has the size that it had then, so a reload must find it anew.
  const findAgain = async (): Promise<FoundRecording> =>
    found.nameInFolder === undefined ? (await findRecordings(runtime, found.address))[0]! : found;
  return { name: found.name, options: { ...options, runs: found.runs }, open: async () => (await findAgain()).open() };
}

/** Finds what some inputs stand for. It fails on a missing one before any has been read. */
export async function findSources(
  runtime: Runtime,
  inputs: readonly string[],
  globs: readonly string[] | undefined,
  options: RecordingOptions,
): Promise<ServedInputs> {
  const { recordings: picked, liveUrls } = await findInputs(runtime, inputs, { recordings: globs });
  const archived = picked.filter((found) => found.archived);
  // A recording has one source, by which the server knows whether it is loaded.
  const sources = new Map(picked.map((found) => [found, sourceOf(runtime, found, options)]));
  const atOnce = picked.filter((found) => !found.archived || archived.length <= FEW_RECORDINGS);
  // The viewer's own runtime would add what it has loaded to the search.
  const archives: ArchiveIndex = {
    recordings: archived.map((found) => sources.get(found)!),
    search: (question) => searchRecordings(runtime.createEmpty(), archived, question),
  };
  return {
    sources: atOnce.map((found) => sources.get(found)!),
    archives: archived.length > 0 ? archives : undefined,
    liveUrls,
  };
}

/** Loads sources one by one, and gives a warning for each that failed. If all of them did, it throws. */
export async function loadSources(server: Server, sources: readonly Source[], signal: AbortSignal): Promise<Warning[]> {
  const skipped: Warning[] = [];
  for (const source of sources) {
    if (signal.aborted) break;
    await server.open(source).catch((thrown: unknown) => {
      if (skipped.length === sources.length - 1 || !(thrown instanceof PjError)) throw thrown;
      skipped.push({ code: "skipped-file", message: messageOf(thrown), count: 1 });
    });
  }
  return skipped;
}
