// Waits for the series that a view was asked to show to appear in live data.
import { fail, OK, PjError, type Result } from "@pj/base";
import type { LiveSession, Runtime } from "@pj/runtime";
import { resolveInEach } from "./first-view.js";

/** A sender's topics do not all come with its first message. */
const PATIENCE_MS = 2000;

/** What waiting for paths leads to. */
export interface PathListener {
  /** Hears once of each path, when it is there. */
  onFound(path: string): void;
  /** Hears once of a path that is missing although data has come. What it gives is called if the path then appears. */
  onOverdue(message: string): () => void;
}

/** The paths of `series` on live data, each of which binds when its field appears. */
export class AwaitedPaths {
  readonly #runtime: Runtime;
  readonly #listener: PathListener;
  readonly #missing = new Map<string, PjError>();
  readonly #withdrawals = new Map<string, () => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(runtime: Runtime, sessions: readonly LiveSession[], paths: readonly string[], listener: PathListener) {
    this.#runtime = runtime;
    this.#listener = listener;
    this.#look(paths);
    for (const session of sessions) {
      session.subscribe(({ hasNewCatalog }) => {
        if (hasNewCatalog) this.#look([...this.#missing.keys()]);
      });
    }
  }

  /** Stops waiting, and fails if a path has never appeared. */
  finish(): Result {
    clearTimeout(this.#timer);
    const [error] = this.#missing.values();
    return error ? fail(error.code, error.message) : OK;
  }

  #look(paths: readonly string[]): void {
    for (const path of paths) {
      try {
        resolveInEach(this.#runtime, path);
        this.#missing.delete(path);
        this.#withdrawals.get(path)?.();
        this.#listener.onFound(path);
      } catch (thrown) {
        if (!(thrown instanceof PjError)) throw thrown;
        this.#missing.set(path, thrown);
      }
    }
    if (this.#missing.size > 0 && !this.#timer && this.#runtime.listSeries().length > 0)
      this.#timer = setTimeout(() => this.#tellOverdue(), PATIENCE_MS).unref();
  }

  #tellOverdue(): void {
    for (const [path, { message }] of this.#missing) this.#withdrawals.set(path, this.#listener.onOverdue(message));
  }
}
