// What a handler knows of the client that it answers, and what the owner lets that client do.
import { PjError } from "@pj/base";
import type { Recording, Runtime } from "@pj/runtime";
import type { ArchiveIndex } from "../state/archive-search.js";
import type { ServerState } from "../state/server-state.js";
import type { Exports } from "./exports.js";

/** The exports of `@pj/server/abilities`. Each loads its code on first use. */
export interface Abilities {
  readonly analyses: () => Promise<unknown>;
  readonly rules: () => Promise<unknown>;
  readonly layouts: () => Promise<unknown>;
  readonly depthImages: () => Promise<unknown>;
}

interface AbilityModules {
  readonly analyses: typeof import("../queries/analyses.js");
  readonly rules: typeof import("../queries/check.js");
  readonly layouts: typeof import("./layouts.js");
  readonly depthImages: typeof import("../queries/compressed-depth.js");
}

/** What clients may do. With none of these they can read, derive, and add files and rows that they send themselves. */
export interface ServeOptions {
  /** Some or all of `@pj/server/abilities`. Default: all on a socket, and else none, which keeps a worker small. */
  readonly abilities?: Partial<Abilities> | undefined;
  /** Opens a path or URL that a client names, or gives nothing to refuse it. Default: all are refused. */
  readonly openAddress?: ((address: string) => Recording | undefined | Promise<Recording | undefined>) | undefined;
  /** Whether a client may have the runtime connect to, or listen at, a live URL. Default: never. */
  readonly mayConnect?: ((url: string) => boolean | Promise<boolean>) | undefined;
  /** For an archive that a client opens, gives all that is to be searched from then on; for any other recording, nothing. */
  readonly openArchive?: ((recording: Recording) => Promise<ArchiveIndex | undefined>) | undefined;
  /** Refuses every call that would change what other clients see, or run a script. */
  readonly readOnly?: boolean | undefined;
  /** Once the datasets that clients have added hold this much, they can add no more. Default: 1 GiB on a socket, else no bound. */
  readonly maxAddedBytes?: number | undefined;
}

/** One call of one client. */
export interface Caller {
  readonly runtime: Runtime;
  readonly state: ServerState;
  readonly options: ServeOptions;
  readonly exports: Exports;
  /** Aborted when the client cancels the call, or goes. */
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
  /** Aborts the client's running calls of this kind, apart from this one. */
  readonly cancelEarlier: () => void;
}

/** The code of an ability. It throws if the owner has not handed that in. */
export function abilityOf<Name extends keyof Abilities>(
  { options }: Caller,
  name: Name,
): Promise<AbilityModules[Name]> {
  const load = options.abilities?.[name];
  if (load) return load() as Promise<AbilityModules[Name]>;
  const advice = "import it from @pj/server/abilities, and pass it to `serve` among the `abilities`";
  throw new PjError("unsupported", `the server lacks the ability "${name}"; ${advice}`);
}
