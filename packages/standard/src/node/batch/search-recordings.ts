import type { SearchResult } from "@pj/archive";
import { unwrap } from "@pj/base";
import { loadScripts } from "@pj/lua";
import type { LoadedScript, Runtime } from "@pj/runtime";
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
  const scripts: LoadedScript[] = [];
  try {
    for (const { name, text } of options.scripts ?? []) scripts.push(...unwrap(await loadScripts(text, name)));
    return await new SearchBatch(runtime, { ...options, derive: [...(options.derive ?? []), ...scripts] }).run(found);
  } finally {
    for (const script of scripts) script.free();
  }
}
