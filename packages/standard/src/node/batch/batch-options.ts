import type { QueryOptions } from "@pj/archive";
import type { LoadOptions } from "@pj/base";
import type { ScriptFile } from "@pj/runtime";

/** How to go through many recordings. */
export interface BatchOptions extends LoadOptions {
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** How to pack them. */
export interface BatchPackOptions extends BatchOptions {
  /** Leaves the files as a plain folder, and not in a ZIP. */
  readonly asFolder?: boolean | undefined;
  /** How many workers decode each recording's messages. Default: 0. */
  readonly workers?: number | undefined;
  /** @internal Runs when all are packed, and can throw to keep the archive from being published. */
  readonly check?: (() => void) | undefined;
}

/** What to search them for. Transforms come from the runtime's plugins. */
export interface BatchSearchOptions extends Omit<QueryOptions, "transforms">, BatchOptions {
  readonly scripts?: readonly ScriptFile[] | undefined;
  /** How many threads scan; 0 for only this one. Default: one for each core, if there is enough to do. */
  readonly workers?: number | undefined;
}
