import type { SearchResult } from "@pj/archive";
import type { Runtime } from "@pj/runtime";
import { withScripts } from "../../with-scripts.js";
import type { FoundRecording } from "../find-recordings.js";
import type { BatchSearchOptions } from "./batch-options.js";

/**
 * Finds the intervals in which a condition holds: in the datasets that a runtime holds, and then in recordings, which
 * are read with its plugins. Throws if the condition cannot be understood, or names what no recording has.
 */
export async function searchRecordings(
  runtime: Runtime,
  found: readonly FoundRecording[],
  options: BatchSearchOptions,
): Promise<SearchResult> {
  const { SearchBatch } = await import("./search-batch.js");
  return withScripts(options.scripts, (scripts) =>
    new SearchBatch(runtime, { ...options, derive: [...(options.derive ?? []), ...scripts] }).run(found),
  );
}
