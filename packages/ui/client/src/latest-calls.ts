// Drops superseded calls before they are sent. The call that is already at the server is left to finish: cancelling it
// would save nothing, and a plot that is panned without a pause would never get an answer.
import { PjError } from "@pj/base";
import { cancelled } from "./connection.js";

interface Waiting {
  start(): void;
  drop(error: PjError): void;
}

/** For each key, runs one call at a time, and of those that came meanwhile only the last. */
export class LatestCalls {
  /** Has a key for as long as a call with it runs. */
  readonly #waiting = new Map<unknown, Waiting | undefined>();

  run<T>(key: unknown, signal: AbortSignal | undefined, send: () => Promise<T>): Promise<T> {
    if (signal?.aborted) return Promise.reject(cancelled(signal));
    if (!this.#waiting.has(key)) return this.#start(key, send);
    this.#waiting.get(key)?.drop(new PjError("superseded", "a newer call has taken this one's place"));
    return new Promise((resolve, reject) => {
      const onAbort = (): void => waiting.drop(cancelled(signal!));
      const waiting: Waiting = {
        start: () => {
          signal?.removeEventListener("abort", onAbort);
          resolve(this.#start(key, send));
        },
        drop: (error) => {
          signal?.removeEventListener("abort", onAbort);
          this.#waiting.set(key, undefined);
          reject(error);
        },
      };
      signal?.addEventListener("abort", onAbort);
      this.#waiting.set(key, waiting);
    });
  }

  #start<T>(key: unknown, send: () => Promise<T>): Promise<T> {
    this.#waiting.set(key, undefined);
    return send().finally(() => {
      const next = this.#waiting.get(key);
      if (next) next.start();
      else this.#waiting.delete(key);
    });
  }
}
