import { messageOf } from "@pj/base";
import type { RecordingOptions, Recording } from "@pj/runtime";
import type { LoadStatus } from "./protocol/status.js";

const MOST_FAILURES = 20;

/** A recording that can be opened, and opened again for a reload. */
export interface Source {
  readonly name: string;
  readonly options?: RecordingOptions | undefined;
  open(): Promise<Recording>;
}

interface Load {
  readonly name: string;
  readonly controller: AbortController;
  progress: number;
  failure?: string;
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
    return [...this.#loads].map(([id, { name, progress, failure }]) => ({ id, name, progress, failure }));
  }

  /** Runs work that can be watched and cancelled. If it is cancelled it gives nothing; if it fails it also throws. */
  async run<T>(
    name: string,
    work: (watch: Pick<RecordingOptions, "signal" | "onProgress">) => Promise<T>,
  ): Promise<T | undefined> {
    const id = ++this.#lastId;
    const load: Load = { name, controller: new AbortController(), progress: 0 };
    const { signal } = load.controller;
    const onProgress = (done: number, total: number): void => {
      if (!(done / total >= load.progress + 0.01)) return;
      load.progress = Math.min(1, done / total);
      this.#onChange();
    };
    this.#loads.set(id, load);
    this.#onChange();
    try {
      return await work({ signal, onProgress });
    } catch (thrown) {
      if (signal.aborted) return undefined;
      this.report(name, messageOf(thrown));
      throw thrown;
    } finally {
      this.#loads.delete(id);
      this.#onChange();
    }
  }

  /** Gives the id that `cancel` dismisses it by. */
  report(name: string, failure: string): number {
    this.#loads.set(++this.#lastId, { name, controller: new AbortController(), progress: 0, failure });
    const failures = [...this.#loads].filter(([, load]) => load.failure !== undefined);
    if (failures.length > MOST_FAILURES) this.#loads.delete(failures[0]![0]);
    this.#onChange();
    return this.#lastId;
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
