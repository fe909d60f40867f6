// The loads that clients see in the status.
import { type LoadOptions, PjError, type Problem, problemOf } from "@pj/base";
import type { LoadStatus } from "@pj/client";
import type { Dataset, LazyRecording, RecordingOptions } from "@pj/runtime";

const MOST_FAILURES = 20;

/** Each change of status repaints a page, which on a small machine takes the processor from the load. */
const PROGRESS_MS = 125;

/** A recording, and how to read it. */
export interface Source extends LazyRecording {
  readonly options?: RecordingOptions | undefined;
}

/** How the caller of a load follows and cancels it. */
export type Watch = Pick<RecordingOptions, "signal" | "onProgress">;

/** How to run a failed load again, with some of its options changed. */
export interface Retry {
  readonly source: Source;
  run(changes: LoadOptions, caller: Watch): Promise<Dataset>;
}

interface Load {
  readonly name: string;
  readonly controller: AbortController;
  progress: number;
  failure?: Problem;
  readonly retry?: Retry | undefined;
}

/** The loads that are running, and the failures that the user has yet to dismiss. */
export class Loads {
  readonly #loads = new Map<number, Load>();
  readonly #onChange: () => void;
  #lastId = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get status(): LoadStatus[] {
    return [...this.#loads].map(([id, { name, progress, failure, retry }]) => ({
      id,
      name,
      progress,
      failure,
      canRetry: retry !== undefined,
    }));
  }

  /** Runs work that any client can watch and cancel. A failure is listed, and thrown. */
  async run<T>(name: string, caller: Watch, work: (watch: Watch) => Promise<T>, retry?: Retry): Promise<T> {
    const id = ++this.#lastId;
    const load: Load = { name, controller: new AbortController(), progress: 0 };
    const { signal } = load.controller;
    const cancel = (): void => load.controller.abort();
    if (caller.signal?.aborted) cancel();
    caller.signal?.addEventListener("abort", cancel);
    let lastTotal = 1;
    let toldAtMs = -Infinity;
    const onProgress = (done: number, total: number): void => {
      if (!(done / total >= load.progress + 0.01)) return;
      load.progress = Math.min(1, done / total);
      caller.onProgress?.(Math.min(done, total), (lastTotal = total));
      if (performance.now() - toldAtMs < PROGRESS_MS) return;
      toldAtMs = performance.now();
      this.#onChange();
    };
    this.#loads.set(id, load);
    this.#onChange();
    try {
      const outcome = await work({ signal, onProgress });
      if (load.progress < 1) caller.onProgress?.(lastTotal, lastTotal);
      return outcome;
    } catch (thrown) {
      if (signal.aborted) throw new PjError("cancelled", `loading ${name} was cancelled`);
      this.report(name, thrown, retry);
      throw thrown;
    } finally {
      caller.signal?.removeEventListener("abort", cancel);
      this.#loads.delete(id);
      this.#onChange();
    }
  }

  /** Gives the id that `cancel` dismisses it by. */
  report(name: string, thrown: unknown, retry?: Retry): number {
    const failure = problemOf(thrown, "internal");
    // Every plot that needs a file that has changed fails in the same way.
    for (const [id, old] of this.#loads)
      if (old.name === name && old.failure?.message === failure.message) this.#loads.delete(id);
    this.#loads.set(++this.#lastId, { name, controller: new AbortController(), progress: 0, failure, retry });
    const failures = [...this.#loads].filter(([, load]) => load.failure !== undefined);
    if (failures.length > MOST_FAILURES) this.#loads.delete(failures[0]![0]);
    this.#onChange();
    return this.#lastId;
  }

  retryOf(id: number): Retry {
    const retry = this.#loads.get(id)?.retry;
    if (!retry) throw new PjError("bad-argument", `no failed load ${id} can be tried again; open its file anew`);
    return retry;
  }

  cancel(id: number): void {
    const load = this.#loads.get(id);
    load?.controller.abort();
    if (load?.failure !== undefined) this.#loads.delete(id);
    this.#onChange();
  }

  cancelAll(): void {
    for (const id of this.#loads.keys()) this.cancel(id);
  }
}
