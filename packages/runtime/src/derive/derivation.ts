// The public types of derived series and scripts.
import type { Problem, Result } from "@pj/base";
import type { TransformSource } from "@pj/derived";

/** The text of a script, and the name of its file, whose extension tells its form. */
export interface ScriptFile {
  readonly name: string;
  readonly text: string;
}

/** A script that is ready to run. */
export interface LoadedScript extends TransformSource {
  /** Releases its interpreter. The runtime calls it when the script's series are removed. */
  free(): void;
}

/** Turns the text of a script file into transforms. `@pj/lua` has one. */
export type ScriptLoader = (text: string, fileName: string) => Promise<Result<LoadedScript[]>>;

/** What goes with some definitions. */
export interface DeriveOptions {
  /** More definitions, as scripts. */
  readonly scripts?: readonly ScriptFile[] | undefined;
  /** The name of the only dataset to look for paths in, so that the same definitions can serve once for each run. */
  readonly dataset?: string | undefined;
}

/** Derived series that were defined together. Once started, they follow their inputs through reloads and new data. */
export interface Derivation {
  /** The names of its series, each after those that it depends on. */
  readonly names: readonly string[];
  /** The paths of the other series that it reads. */
  readonly paths: readonly string[];
  /** Each path that names nothing yet, and each transform that has failed. */
  readonly problems: readonly Problem[];
  /** Computes every series whose paths resolve. The others start when their inputs appear. */
  start(): void;
  /** Removes its series. */
  remove(): void;
}
