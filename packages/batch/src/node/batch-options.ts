// The options of a search or a packing of many recordings, and the choice of topics that they make.
import type { QueryOptions } from "@pj/archive";
import type { LoadOptions } from "@pj/base";
import type { DecodeWorkers } from "@pj/pipeline";
import type { FoundRecording } from "@pj/inputs";
import { GlobFilter, type ScriptFile } from "@pj/runtime";

/** How to go through many recordings. */
export interface BatchOptions extends LoadOptions {
  /** Globs for the topics to read, each of which must match one in some recording. */
  readonly topics?: readonly string[] | undefined;
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** How to pack them. */
export interface BatchPackOptions extends BatchOptions {
  /** Leaves the files as a plain folder, and not in a ZIP. */
  readonly asFolder?: boolean | undefined;
  /** Whether to keep images, long arrays and other objects. Default: true. */
  readonly objects?: boolean | undefined;
  /** How many workers decode each recording's messages. Default: 0. */
  readonly workers?: number | undefined;
}

/** What to search them for. Transforms come from the runtime's plugins. */
export interface BatchSearchOptions extends Omit<QueryOptions, "transforms">, BatchOptions {
  readonly scripts?: readonly ScriptFile[] | undefined;
  /** Lists every recording in `unjudged` if none has a series of the condition, which otherwise throws. */
  readonly allowUnknown?: boolean | undefined;
  /** How many threads scan; 0 for only this one. Default: one for each core, if there is enough to do. */
  readonly workers?: number | undefined;
  /** Threads whose module calls `serveSearches`, and the plugins that they have. With none, this thread does it all. */
  readonly searchWorkers?: DecodeWorkers | undefined;
}

/** Both `topics` and `wantsTopic` as one test, and the filter that knows which globs have matched. */
export function chooseTopics({
  topics,
  wantsTopic,
}: BatchOptions): Pick<BatchOptions, "wantsTopic"> & { filter?: GlobFilter } {
  if (!topics) return { wantsTopic };
  const filter = new GlobFilter(topics);
  return { filter, wantsTopic: (name) => wantsTopic?.(name) !== false && filter.matches(name) };
}

/** Where a recording lies in an archive, if the catalog has its topics as the options make them. */
export function inCatalog({ archived }: FoundRecording, { splitBy }: BatchOptions): FoundRecording["archived"] {
  return splitBy === undefined ? archived : undefined;
}
