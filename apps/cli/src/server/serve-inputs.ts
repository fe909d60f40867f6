import { messageOf, PjError, type Warning } from "@pj/base";
import { type RecordingOptions, Runtime } from "@pj/runtime";
import { type FoundRecording, searchRecordings } from "@pj/standard/node";
import { pickRecordings } from "@pj/standard/internal/pick-recordings";
import { findRecordings } from "@pj/standard/internal/find-recordings";
import { type Backend, type Library, libraryOf, type Source } from "@pj/viewer-backend";

/** The recordings of a command line. */
export interface ServedInputs {
  /** Those to load at once. */
  readonly sources: readonly Source[];
  /** Those of archives, which are loaded when a match in them is opened. */
  readonly library: Library | undefined;
}

/** An archive's recordings are loaded at once if there are no more than this, as `--recording` may well leave. */
const FEW_RECORDINGS = 2;

function sourceOf(runtime: Runtime, found: FoundRecording, options: RecordingOptions): Source {
  // A file that was found before has the size that it had then, so a reload must find it anew.
  const findAgain = async (): Promise<FoundRecording> =>
    found.nameInFolder === undefined ? (await findRecordings(runtime, found.address))[0]! : found;
  return { name: found.name, options, open: async () => (await findAgain()).open() };
}

/** Finds what some inputs stand for. It fails on a missing one before any has been read. */
export async function findInputs(
  runtime: Runtime,
  inputs: readonly string[],
  globs: readonly string[] | undefined,
  options: RecordingOptions,
): Promise<ServedInputs> {
  const all: FoundRecording[][] = [];
  for (const input of inputs) all.push(await findRecordings(runtime, input));
  const picked = pickRecordings(all.flat(), globs);
  const archived = picked.filter((found) => found.archived);
  return {
    sources: picked
      .filter((found) => !found.archived || archived.length <= FEW_RECORDINGS)
      .map((found) => sourceOf(runtime, found, options)),
    // The viewer's own runtime would add what it has loaded to the search.
    library:
      archived.length > 0
        ? libraryOf(
            archived.map((found) => sourceOf(runtime, found, options)),
            (question) => searchRecordings(new Runtime({ plugins: runtime.plugins.list() }), archived, question),
          )
        : undefined,
  };
}

/** Loads sources one by one, and gives a warning for each that failed. If all of them did, it throws. */
export async function loadSources(
  backend: Backend,
  sources: readonly Source[],
  signal: AbortSignal,
): Promise<Warning[]> {
  const skipped: Warning[] = [];
  for (const source of sources) {
    if (signal.aborted) break;
    await backend.open(source).catch((thrown: unknown) => {
      if (skipped.length === sources.length - 1 || !(thrown instanceof PjError)) throw thrown;
      skipped.push({ code: "skipped-file", message: messageOf(thrown), count: 1 });
    });
  }
  return skipped;
}
