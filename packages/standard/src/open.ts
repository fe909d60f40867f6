import type { RecordingOptions, Recording, Runtime } from "@pj/runtime";
import { createRuntime } from "./create-runtime.js";
import { findArchive } from "./find-archive.js";
import { pickRecordings } from "./pick-recordings.js";
import { type Input, toRecording } from "./to-recording.js";

/** How to open an input. With several recordings, each keeps its own name, and progress counts recordings. */
export interface OpenOptions extends RecordingOptions {
  /** Globs that pick among the recordings of an archive or a folder by name. Default: all. */
  readonly recordings?: readonly string[] | undefined;
}

/** A recording, under the name that its dataset is to have. */
interface Named {
  readonly name: string;
  open(): Promise<Recording>;
}

/** Loads each recording that the options pick as a dataset. */
export async function loadAll(
  runtime: Runtime,
  all: readonly Named[],
  { recordings, ...options }: OpenOptions,
): Promise<Runtime> {
  const picked = pickRecordings(all, recordings);
  for (const [i, each] of picked.entries()) {
    const own = picked.length === 1 ? { name: options.name ?? each.name } : { name: each.name, onProgress: undefined };
    await runtime.load(await each.open(), { ...options, ...own });
    if (picked.length > 1) options.onProgress?.(i + 1, picked.length);
  }
  return runtime;
}

/** The recordings of an archive, or else the input itself. */
export async function recordingsOf(input: Input, { name, signal }: RecordingOptions): Promise<Named[]> {
  const recording = await toRecording(input, name, signal);
  const all = (await findArchive(recording))?.recordings ?? [recording];
  return all.map((each) => ({ name: each.name, open: () => Promise.resolve(each) }));
}

/**
 * Loads a recording, or those of an archive, into a new runtime. A string is a URL; for paths, use `open` from
 * `@pj/standard/node`.
 */
export async function open(input: Input, options: OpenOptions = {}): Promise<Runtime> {
  return loadAll(createRuntime(), await recordingsOf(input, options), options);
}
