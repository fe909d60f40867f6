// Loads what a search or a check needs of one recording.
import type { Query } from "@pj/archive/internal/search";
import { loadNeeded } from "@pj/inputs";
import { loadOptionsOf, type Recording, type RecordingOptions, type Runtime } from "@pj/runtime";
import type { BatchOptions } from "./batch-options.js";

/** Decodes only the topics that the paths spell out, where that is enough. */
export async function loadPaths(
  runtime: Runtime,
  recording: Recording,
  { seriesPaths, needsTimes }: Pick<Query, "seriesPaths" | "needsTimes">,
  options: BatchOptions & Pick<RecordingOptions, "runs">,
): Promise<void> {
  await runtime.fetch(seriesPaths);
  // A recording starts where its first topic does, wanted or not, as it does in an archive.
  const wantsTopic = needsTimes ? undefined : options.wantsTopic;
  const load = { ...loadOptionsOf(options), runs: options.runs, signal: options.signal, wantsTopic };
  await loadNeeded(runtime, [recording], { shownPaths: seriesPaths, needsStart: needsTimes }, load);
}
