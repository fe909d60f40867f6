// The options of the calls that change what a server holds.
import type { LoadOptions } from "@pj/base";
import type { CallOptions } from "./connection.js";
import type { DerivedSpec } from "./protocol/names.js";

/** How to open an input. */
export interface OpenOptions extends LoadOptions, CallOptions {
  /** The dataset's name. Bytes need one with an extension if their format has no magic, as CSV has not. */
  readonly name?: string | undefined;
  /** The name of the folder that the files are the contents of. Those of no known format are then passed over. */
  readonly folder?: string | undefined;
  /** A dataset whose contents this replaces. If loading fails, it stays as it was. */
  readonly replaces?: string | undefined;
}

/** Where a page's own rows go. */
export interface AppendOptions extends CallOptions {
  /** It is made on first use. Default: `page`. */
  readonly dataset?: string | undefined;
  /** How much time to keep of the topic, back from its newest row. Default: all. */
  readonly retainNs?: bigint | undefined;
}

/** How to receive a live source. */
export interface ConnectOptions extends LoadOptions, CallOptions {
  /** The dataset's name. Default: the URL, without secrets. */
  readonly name?: string | undefined;
  /** How much time to keep. Default: all. */
  readonly retainNs?: bigint | undefined;
  /** The most that the source's datasets may hold. The oldest data makes room. Default: no bound. */
  readonly maxMemoryBytes?: number | undefined;
  /** How often new rows become visible. Default: 50. */
  readonly commitIntervalMs?: number | undefined;
}

/** How to read a definition. */
export interface DeriveOptions extends CallOptions {
  /** Default: `expression`. */
  readonly language?: DerivedSpec["language"] | undefined;
  /** Keeps a definition whose inputs are missing, and computes it when they appear. */
  readonly wait?: boolean | undefined;
  /** The definition to rename. Those that read it are rewritten to read the new name. */
  readonly replaces?: string | undefined;
}

/** How to read a file again. */
export interface RereadOptions extends CallOptions {
  /** Laid over the options that it was first opened with, in place of any earlier changes. */
  readonly options?: LoadOptions | undefined;
}
