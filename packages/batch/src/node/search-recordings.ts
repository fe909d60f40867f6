// The way into a search of many recordings, whose code is loaded only when one is made.
import type { SearchResult } from "@pj/archive";
import { PjError } from "@pj/base";
import type { FoundRecording } from "@pj/inputs";
import type { Runtime } from "@pj/runtime";
import { withScripts } from "../with-scripts.js";
import { type BatchSearchOptions, chooseTopics } from "./batch-options.js";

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
  const { filter, wantsTopic } = chooseTopics(options);
  const result = await withScripts(options.scripts, (scripts) =>
    new SearchBatch(runtime, { ...options, wantsTopic, derive: [...(options.derive ?? []), ...scripts] }).run(found),
  ).catch((thrown: unknown) => {
    // A misspelt glob hides the series, and is the real cause.
    if (thrown instanceof PjError && thrown.code === "unknown-series") filter?.checkAllMatched();
    throw thrown;
  });
  if (result.failed.length < result.recordings) filter?.checkAllMatched();
  return result;
}
