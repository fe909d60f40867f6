import type { QueryOptions, SearchResult } from "@pj/archive";
import { unwrap } from "@pj/base";
import { loadScripts } from "@pj/lua";
import type { LoadedScript, Runtime, ScriptFile } from "@pj/runtime";
import type { FoundRecording } from "../find-recordings.js";
import type { BatchOptions } from "./pack-recordings.js";

/** What to search for, and how. */
export interface SearchOptions extends Omit<QueryOptions, "transforms">, BatchOptions {
  readonly scripts?: readonly ScriptFile[] | undefined;
  /** How many threads scan; 0 for only this one. Default: one for each core, if there is enough to do. */
  readonly workers?: number | undefined;
}

/** The answer to a search, and what it cost. */
export interface SearchReport extends SearchResult {
  readonly bytesRead: number;
}

/**
 * Finds the intervals in which a condition holds: in the datasets that a runtime holds, and then in recordings, which
 * are read with its plugins. Throws if the condition cannot be understood, or names what no recording has.
 */
export async function searchRecordings(
  runtime: Runtime,
  found: readonly FoundRecording[],
  options: SearchOptions,
): Promise<SearchReport> {
  const { SearchBatch } = await import("./search-batch.js");
  const scripts: LoadedScript[] = [];
  try {
    for (const { name, text } of options.scripts ?? []) scripts.push(...unwrap(await loadScripts(text, name)));
    return await new SearchBatch(runtime, { ...options, derive: [...(options.derive ?? []), ...scripts] }).run(found);
  } finally {
    for (const script of scripts) script.free();
  }
}
