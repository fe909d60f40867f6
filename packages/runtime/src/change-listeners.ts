// Tells a runtime's subscribers that its data has changed.
import type { LiveCommit } from "./live/live-session.js";

/** Hears of a load, a commit or another change. */
type ChangeListener = (change: Pick<LiveCommit, "hasNewCatalog">) => void;

/** The subscribers of one runtime. */
export class ChangeListeners {
  readonly #all = new Set<ChangeListener>();

  /** Gives a function that unsubscribes. */
  add(listener: ChangeListener): () => void {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  /** Calls each in a task of its own, so that a listener sees no change half made, and cannot break one. */
  tell(hasNewCatalog: boolean): void {
    for (const listener of this.#all) queueMicrotask(() => this.#all.has(listener) && listener({ hasNewCatalog }));
  }
}
