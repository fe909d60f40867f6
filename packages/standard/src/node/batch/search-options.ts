import type { QueryOptions, SearchResult } from "@pj/archive";
import type { ScriptFile } from "@pj/runtime";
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
