// What a runtime is made with.
import type { Plugin } from "@pj/base";
import type { DecodeWorkers } from "@pj/pipeline";
import type { Ability } from "./ability.js";
import type { ScriptLoader } from "./derive/derivation.js";
import type { DecompressWorkers } from "./load/decompress-pool.js";

/** What a runtime can read, write and run. */
export interface RuntimeOptions {
  readonly plugins?: readonly Plugin[] | undefined;
  readonly loadScripts?: ScriptLoader | undefined;
  /** Threads that can decode messages. They start only for a `load` or `connect` that asks for `workers`. */
  readonly decodeWorkers?: DecodeWorkers | undefined;
  /** Threads that can decompress the chunks of MCAP files and bags. They start for a load that spends long on that. */
  readonly decompressWorkers?: DecompressWorkers | undefined;
}

/** What a bare runtime can do besides. */
export interface BareRuntimeOptions extends RuntimeOptions {
  /** Default: none. A call that needs another throws `unsupported`, and names it. */
  readonly abilities?: readonly Ability[] | undefined;
}
