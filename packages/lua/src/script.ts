// The types that describe a script.
import type { Transform, Warning } from "@pj/base";

/** A Lua transform with what it says about itself. */
export interface Script {
  /** The name of the series that it makes. */
  readonly name: string;
  /** The paths of the series that it reads. Its rows follow the first. */
  readonly inputs: readonly string[];
  readonly join: {
    readonly mode: "exact" | "previous" | "nearest" | "linear";
    readonly maxGapNs?: bigint | undefined;
  };
  /** Throws, with the script's name and line, if the script fails or passes a budget. */
  readonly transform: Transform;
  /** Gives back the script's memory. Its transform cannot run afterwards. */
  free(): void;
}

/** The budgets of each script, and where Lua comes from. */
export interface ScriptOptions {
  /** How long its top-level code, or a run over up to 1024 samples, may take. Each sample adds 1 ms. 2000 by default. */
  readonly timeBudgetMs?: number | undefined;
  /** 64 MiB by default. */
  readonly memoryBudgetBytes?: number | undefined;
  /** Where `wasmoon/dist/glue.wasm` is, for a bundler that does not carry it along by itself. */
  readonly wasmUrl?: string | undefined;
}

/** A piece of Lua, and where in its file it lies. */
export interface Chunk {
  /** What Lua's messages call it. */
  readonly name: "global" | "function" | "script";
  readonly code: string;
  readonly firstLine: number;
  /** Of those that the user wrote. Lua may blame the `end` that was put after them. */
  readonly lineCount: number;
}

/** A script as its file gives it. */
export interface ScriptSource {
  readonly name: string;
  readonly fileName: string;
  /** Run in order. They leave a global function named `calc`. */
  readonly chunks: readonly Chunk[];
  /** Absent if the script sets its own name, inputs and join, as globals. */
  readonly inputs?: readonly string[];
  /** What there is to say about its file. The transform gives them with its first rows. */
  readonly warnings?: readonly Warning[];
}
